#include "app/stage/stage_view.h"

#include "app/document/path_commands.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace arcsketch {

StageView::StageView(Document& document, Preview& preview, const Artwork& artwork, QWidget* parent)
    : QWidget(parent), document_(document), preview_(preview), tools_({document, view_, options_}, preview),
      picture_({document, view_, options_}, preview, artwork) {
    // Or Qt would merge moves while the window is busy, and a stroke would lose points.
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    QCoreApplication::setAttribute(Qt::AA_CompressTabletEvents, false);
    setObjectName("stage");
    setAccessibleName(tr("Stage"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 180);
    connect(&picture_, &StagePicture::stale, this, qOverload<>(&QWidget::update));
    connect(&view_, &Viewport::changed, this, [this] { framesStage_ = false; });
    connect(&tools_, &Toolbox::changed, this, &StageView::showToolState);
    connect(&document, &Document::wasReset, this, &StageView::frameStage);
    connect(&document, &Document::settled, this, [this] {
        showToolState();
        if (framesStage_)
            frameStage(); // its size may have changed
    });
    showToolState();
}

void StageView::setOptions(const StageOptions& options) {
    options_ = options;
    picture_.invalidate();
}

void StageView::frameStage() {
    const Stage& stage = document_.project().stage;
    view_.frame({{}, {static_cast<double>(stage.width), static_cast<double>(stage.height)}}, size(), 12);
    framesStage_ = true;
}

void StageView::frameSelection() {
    const std::vector<Route> routes = preview_.routes();
    const std::optional<Bounds> drawn = preview_.mode() == Mode::Edit ? selectedBounds(document_) : std::nullopt;
    if (drawn || !routes.empty())
        view_.frame(drawn.value_or(boundsOf(routes)), size(), 48);
    else
        frameStage();
}

void StageView::revealSelection() {
    if (const auto box = selectedBounds(document_); box && !QRectF(rect()).contains(view_.toScreen(box->centre())))
        frameSelection();
}

void StageView::holdSpace() {
    spaceDown_ = true;
    spacePanned_ = false;
    showToolState();
}

bool StageView::releaseSpace() {
    const bool tapped = std::exchange(spaceDown_, false) && !spacePanned_;
    showToolState();
    return tapped;
}

void StageView::showToolState() {
    const Tool& tool = state_ == State::Pressed || state_ == State::Dragging ? *held_ : tools_.at(hovered_);
    setCursor(state_ == State::Panning ? Qt::ClosedHandCursor : spaceDown_ ? Qt::OpenHandCursor : tool.cursor());
    emit toolHeld(state_ == State::Dragging);
    emit hintChanged(tool.hint());
    update();
}

bool StageView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && state_ != State::Idle) {
        event->accept(); // no other edit may cut into a drag
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            view_.zoomBy(1 + gesture.value(), gesture.position());
        return true;
    }
    return QWidget::event(event);
}

void StageView::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawImage(0, 0, picture_.compose(*this, tools_.current()));
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    if (framesStage_ && state_ == State::Idle)
        frameStage();
}

Pointer StageView::pointerOf(const QSinglePointEvent& event) const {
    return {view_.toStage(event.position()), event.position(), event.modifiers(),
            static_cast<double>(event.timestamp())};
}

void StageView::press(const QSinglePointEvent& event) {
    if (state_ != State::Idle)
        return;
    pressed_ = pointerOf(event);
    doubleClicked_ = false;
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && spaceDown_)) {
        state_ = State::Panning;
        spacePanned_ = true;
    } else if (event.button() == Qt::LeftButton) {
        state_ = State::Pressed;
        held_ = &tools_.at(pressed_);
        held_->press(pressed_);
    }
    showToolState();
}

void StageView::mouseDoubleClickEvent(QMouseEvent* event) {
    press(*event);
    doubleClicked_ = true; // it counts on release, as the second press may yet become a drag
}

void StageView::move(const QSinglePointEvent& event) {
    constexpr double leastDrag = 4; // screen px
    const Pointer pointer = pointerOf(event);
    hovered_ = pointer;
    if (state_ != State::Idle && event.buttons() == Qt::NoButton)
        cancel(); // a dialog took the release
    if (state_ == State::Idle) {
        tools_.current().hover(pointer);
    } else if (state_ == State::Panning) {
        view_.panBy(pointer.screen - std::exchange(pressed_, pointer).screen);
    } else {
        held_->track(pointer);
        if (state_ == State::Pressed && QLineF(pressed_.screen, pointer.screen).length() >= leastDrag) {
            state_ = State::Dragging;
            document_.beginDrag();
        }
        if (state_ == State::Dragging)
            held_->drag(pressed_, pointer);
    }
    emit pointerMoved(pointer.position);
    showToolState();
}

void StageView::release(const QSinglePointEvent& event) {
    if (event.buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
        return;
    const Pointer pointer = pointerOf(event);
    const State ended = std::exchange(state_, State::Idle);
    if (ended == State::Dragging) {
        held_->drop(pointer);
        document_.endDrag();
    } else if (ended == State::Pressed && doubleClicked_) {
        held_->doubleClick(pointer);
    } else if (ended == State::Pressed) {
        held_->click(pointer);
    }
    tools_.current().hover(pointer);
    showToolState();
}

void StageView::cancel() {
    if (std::exchange(state_, State::Idle) == State::Dragging) {
        held_->cancel();
        document_.cancelDrag();
    }
    showToolState();
}

void StageView::tabletEvent(QTabletEvent* event) {
    // For the other tools Qt turns the pen into a mouse, which can also double-click.
    event->setAccepted(tools_.isCurrent(tools_.draw) && event->button() != Qt::RightButton);
    if (!event->isAccepted())
        return;
    if (event->type() == QEvent::TabletPress) {
        setFocus();
        press(*event);
    } else if (event->type() == QEvent::TabletRelease) {
        release(*event);
    } else {
        move(*event);
    }
}

void StageView::wheelEvent(QWheelEvent* event) {
    const bool trackpad = !event->pixelDelta().isNull() && (event->phase() != Qt::NoScrollPhase ||
                                                            event->deviceType() == QInputDevice::DeviceType::TouchPad);
    if (trackpad && !event->modifiers().testFlag(Qt::ControlModifier))
        view_.panBy(event->pixelDelta());
    else if (event->angleDelta().y() == 0)
        view_.panBy(event->angleDelta() / 3);
    else
        view_.zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void StageView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Vec2 arrow{key == Qt::Key_Left    ? -1.0
                     : key == Qt::Key_Right ? 1.0
                                            : 0.0,
                     key == Qt::Key_Up     ? -1.0
                     : key == Qt::Key_Down ? 1.0
                                           : 0.0};
    if (key == Qt::Key_Escape && state_ != State::Idle)
        cancel();
    else if (arrow != Vec2() && state_ == State::Idle && preview_.mode() == Mode::Edit)
        nudgeSelected(document_, arrow * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    else
        QWidget::keyPressEvent(event);
}

void StageView::contextMenuEvent(QContextMenuEvent* event) {
    if (state_ != State::Idle)
        return;
    if (event->reason() == QContextMenuEvent::Mouse)
        tools_.current().prepareMenu({view_.toStage(event->pos()), event->pos()});
    emit menuRequested(event->globalPos());
}

} // namespace arcsketch
