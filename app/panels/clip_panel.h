#pragma once

#include "app/panels/clip_list.h"

#include <QLineEdit>

namespace arcsketch {

/// The clip list, under a search field once it is long, and over the selected clip's links to others once it has any.
class ClipPanel : public QWidget {
    Q_OBJECT
public:
    ClipPanel(Document& document, Artwork& artwork, QWidget* parent = nullptr);

    ClipList& list() { return *list_; }
    void startSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeLinks();
    void showSearchIfUseful();

    Document& document_;
    QLineEdit* search_;
    ClipList* list_;
};

} // namespace arcsketch
