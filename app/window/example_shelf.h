#pragma once

#include <QToolButton>

namespace arcsketch {

/// One row of examples as pictures, as many as there is room for, and a button that shows them all.
/// A drag that starts on a picture goes to the stage below, and draws.
class ExampleShelf : public QWidget {
    Q_OBJECT
public:
    /// Each action's icon is its picture.
    ExampleShelf(const QList<QAction*>& featured, const QList<QAction*>& all);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QToolButton*> cards_;
    QToolButton* more_;
    QPointF pressPlace_; ///< of the last press on a card, in the window
    quint64 pressTime_ = 0;
};

} // namespace arcsketch
