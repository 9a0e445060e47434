#include "app/widgets/gesture.h"

#include <QCoreApplication>
#include <QLineF>

#include <utility>

namespace arcsketch {

bool Gesture::begin(const QSinglePointEvent& press, double leastDrag) {
    if (isActive())
        return false;
    state_ = leastDrag > 0 ? State::Pressed : State::Dragging;
    button_ = press.button();
    device_ = press.pointingDevice();
    pressPoint_ = press.position();
    leastDrag_ = leastDrag;
    qApp->installEventFilter(this); // keys go to the focus, which need not be the widget
    if (isDragging())
        emit dragBegan();
    return true;
}

void Gesture::move(const QSinglePointEvent& event) {
    if (state_ == State::Pressed && QLineF(pressPoint_, event.position()).length() >= leastDrag_) {
        state_ = State::Dragging;
        emit dragBegan();
    }
    if (isDragging())
        emit dragged(event);
}

void Gesture::release(const QSinglePointEvent& event) {
    if (!isActive() || event.buttons().testFlag(button_))
        return;
    if (isDragging())
        return drop();
    stop();
    emit clicked(event);
    emit ended(true);
}

void Gesture::drop() {
    stop();
    emit dropped();
    emit ended(true);
}

void Gesture::cancel() {
    if (!isActive())
        return;
    if (stop() == State::Dragging)
        emit cancelled();
    emit ended(false);
}

Gesture::State Gesture::stop() {
    qApp->removeEventFilter(this);
    return std::exchange(state_, State::Idle);
}

bool Gesture::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            cancel();
        [[fallthrough]];
    case QEvent::ShortcutOverride:
    case QEvent::ContextMenu:
        event->accept();
        return true;
    case QEvent::WindowBlocked: // a dialog takes the release
        cancel();
        return false;
    case QEvent::MouseMove:
    case QEvent::TabletMove:
    case QEvent::MouseButtonRelease: {
        // A widget that the drag itself has hidden hears no release, and something outside may have taken one.
        const auto& pointer = *static_cast<QSinglePointEvent*>(event);
        if (!watched->isWindowType() || pointer.pointingDevice() != device_ || pointer.buttons().testFlag(button_))
            return false;
        if (!pointer.isEndEvent())
            cancel();
        else if (!widget_->isVisible())
            isDragging() ? drop() : cancel();
        return false;
    }
    default:
        return false;
    }
}

} // namespace arcsketch
