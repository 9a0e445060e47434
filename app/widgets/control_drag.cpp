#include "app/widgets/control_drag.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace arcsketch {

// These controls never take the focus from the stage, so their keys have to be caught on the way to it.
void ControlDrag::begin() {
    active_ = true;
    qApp->installEventFilter(this);
    emit held(true);
}

void ControlDrag::end() {
    active_ = false;
    qApp->removeEventFilter(this);
    emit held(false);
}

bool ControlDrag::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        emit cancelled();
        end();
    }
    if (type == QEvent::WindowBlocked ||
        (type == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton))
        end();
    if (type != QEvent::KeyPress && type != QEvent::ShortcutOverride)
        return false;
    event->accept();
    return true;
}

} // namespace arcsketch
