#pragma once

#include "app/document/document.h"

#include <QListWidget>

namespace arcsketch {

/// The project's clips with a picture of each: select, rename, hide, and drag onto a storyboard.
class ClipList : public QListWidget {
    Q_OBJECT
public:
    explicit ClipList(Document& document, QWidget* parent = nullptr);

    void renameSelected();
    QSize sizeHint() const override { return {200, 380}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showDocument();
    void selectInDocument();
    bool toggleEyeAt(QPoint point);

    Document& document_;
    std::optional<QPoint> pressPoint_;
};

} // namespace arcsketch
