#pragma once

#include "app/document/document.h"

#include <QLabel>

namespace arcsketch {

/// One line of clips' names, each of which selects its clip. Those that do not fit are in a menu at the end.
class ClipLinks : public QLabel {
    Q_OBJECT
public:
    ClipLinks(Document& document, QString caption, QWidget* parent = nullptr);

    void setNames(const QStringList& names);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void follow(const QString& link);

    Document& document_;
    QString caption_;
    QStringList names_;
};

} // namespace arcsketch
