#pragma once

#include "app/document/artwork.h"

#include <QListWidget>
#include <QMenu>

namespace arcsketch {

/// The project's sprites. Selecting one shows its settings in the inspector, while the clip flies on.
class SpriteList : public QListWidget {
    Q_OBJECT
public:
    SpriteList(Document& document, Artwork& artwork, QWidget* parent = nullptr);

    /// Files, folders and the built-in art.
    QMenu* addMenu() const { return addMenu_; }
    QSize sizeHint() const override { return {200, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showDocument();

    Document& document_;
    Artwork& artwork_;
    QMenu* addMenu_;
};

} // namespace arcsketch
