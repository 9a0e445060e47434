#pragma once

#include <QSinglePointEvent>
#include <QWidget>

namespace arcsketch {

/// One press of a button or a pen on a widget, until it is let go or cancelled. The widget passes its events on, and
/// acts on the signals:
///
///     begin -> clicked, or
///     begin -> dragBegan -> dragged... -> dropped or cancelled
///
/// and then `ended`. Meanwhile Escape cancels it and no other key acts anywhere, so what it holds cannot vanish.
class Gesture : public QObject {
    Q_OBJECT
public:
    explicit Gesture(QWidget* widget) : widget_(widget) {}

    /// It becomes a drag once the pointer is `leastDrag` px from the press; with 0, at once. It does nothing during
    /// another, and returns whether it began.
    bool begin(const QSinglePointEvent& press, double leastDrag = 0);
    void move(const QSinglePointEvent& event);
    void release(const QSinglePointEvent& event);
    void cancel();

    bool isActive() const { return state_ != State::Idle; }
    bool isDragging() const { return state_ == State::Dragging; }
    /// In the widget.
    QPointF pressPoint() const { return pressPoint_; }

signals:
    void clicked(const QSinglePointEvent& release);
    void dragBegan();
    void dragged(const QSinglePointEvent& move);
    void dropped();
    void cancelled();
    /// `kept` is false after a cancel.
    void ended(bool kept);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class State { Idle, Pressed, Dragging };

    /// Returns the state that it was in.
    State stop();
    void drop();

    QWidget* widget_;
    State state_ = State::Idle;
    Qt::MouseButton button_ = Qt::NoButton;
    const QPointingDevice* device_ = nullptr;
    QPointF pressPoint_;
    double leastDrag_ = 0;
};

} // namespace arcsketch
