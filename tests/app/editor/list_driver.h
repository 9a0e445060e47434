#pragma once

#include "tests/app/editor/editor.h"

#include <QDrag>
#include <QListWidget>
#include <QMimeData>

namespace arcsketch::test {

/// The mouse on the clip list, by the names of its rows.
class ListDriver {
public:
    explicit ListDriver(Editor& editor) : editor_(editor), list_(editor.find<QListWidget>("clipList")) {}

    QListWidget* widget() const { return list_; }

    /// With a space between them.
    QString rows() const {
        QStringList names;
        for (int row = 0; row < list_->count(); ++row)
            names << list_->item(row)->text();
        return names.join(' ');
    }

    /// Scrolls to the first row of that name.
    QRect rectOf(const QString& name) const {
        const QListWidgetItem* item = list_->findItems(name, Qt::MatchFixedString | Qt::MatchCaseSensitive).value(0);
        if (!item)
            qFatal("%s is not among %s", qPrintable(name), qPrintable(rows()));
        list_->scrollToItem(item);
        return list_->visualItemRect(item);
    }
    QPoint topOf(const QString& name) const { return {100, rectOf(name).top() + 2}; }
    QPoint middleOf(const QString& name) const { return {100, rectOf(name).center().y()}; }
    QPoint bottomOf(const QString& name) const { return {100, rectOf(name).bottom() - 2}; }

    void click(const QString& name, Qt::KeyboardModifiers modifiers = {}) const {
        editor_.mouse(QTest::MouseClick, list_->viewport(), middleOf(name), modifiers);
    }
    void clickArrow(const QString& folder) const {
        editor_.mouse(QTest::MouseClick, list_->viewport(), QPoint(14, rectOf(folder).center().y()));
    }

    /// Pulls a row away, and returns what the drag carries. Without a display, the drag itself ends at once.
    std::unique_ptr<QMimeData> pull(const QString& name) const {
        const QPoint start = middleOf(name);
        DragCatcher catcher;
        qApp->installEventFilter(&catcher);
        editor_.mouse(QTest::MousePress, list_->viewport(), start);
        editor_.mouse(QTest::MouseMove, list_->viewport(), start + QPoint(30, 0));
        editor_.mouse(QTest::MouseRelease, list_->viewport(), start + QPoint(30, 0));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return std::move(catcher.carried);
    }
    void drag(const QString& name, QPoint to) const {
        dropOn(list_->viewport(), to, *pull(name));
        editor_.settle();
    }

    /// Into whatever has the focus, and then Enter.
    void typeAndEnter(const QString& text) const {
        QTest::keyClicks(QApplication::focusWidget(), text);
        editor_.key(Qt::Key_Return);
    }

private:
    /// Copies a drag's data just before the drag is deleted.
    struct DragCatcher : QObject {
        std::unique_ptr<QMimeData> carried = std::make_unique<QMimeData>();

        bool eventFilter(QObject* watched, QEvent* event) override {
            if (const auto* drag = qobject_cast<QDrag*>(watched); drag && event->type() == QEvent::DeferredDelete)
                for (const QString& format : drag->mimeData()->formats())
                    carried->setData(format, drag->mimeData()->data(format));
            return false;
        }
    };

    Editor& editor_;
    QListWidget* list_;
};

} // namespace arcsketch::test
