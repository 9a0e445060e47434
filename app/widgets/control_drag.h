#pragma once

#include <QObject>

namespace arcsketch {

/// A drag of the mouse on a control, which makes one edit. While it lasts, Escape cancels it and no other key acts.
class ControlDrag : public QObject {
    Q_OBJECT
public:
    /// It ends by itself when the button is let go.
    void begin();
    bool isActive() const { return active_; }

signals:
    void held(bool down);
    /// Comes before `held(false)`.
    void cancelled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void end();

    bool active_ = false;
};

} // namespace arcsketch
