#pragma once

#include <QToolButton>

namespace arcsketch {

/// One row of examples as pictures, as many as there is room for, and a button that shows them all.
class ExampleShelf : public QWidget {
    Q_OBJECT
public:
    /// Each action's icon is its picture.
    ExampleShelf(const QList<QAction*>& featured, const QList<QAction*>& all);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QToolButton*> cards_;
    QToolButton* more_;
};

} // namespace arcsketch
