#pragma once

#include "app/timeline/lane_view.h"

#include <QBoxLayout>
#include <QLabel>

namespace arcsketch {

class DodgeCheck;

/// The transport's buttons over the rows that the selected clip needs.
class Timeline : public QWidget {
    Q_OBJECT
public:
    Timeline(Document& document, Preview& preview, DodgeCheck& dodge, QWidget* parent = nullptr);

    /// Play, step, loop and so on.
    QMenu* playMenu() const { return playMenu_; }
    /// Adds a key, an event or a spawn at the playhead.
    QMenu* addMenu() const { return addMenu_; }

    TimeView& view() { return view_; }

    /// Beside the transport, once there is a clip.
    void addStagingButton(QMenu* menu);

    /// Above the transport.
    void addBar(QWidget* bar);

    QSize sizeHint() const override;

signals:
    /// By the menu or its shortcut, so that its name is the next thing to type.
    void eventAdded();
    /// Rows that had pushed it taller are gone, or Playtest mode has begun or ended.
    void heightWanted(int height);
    void actorMenuRequested(QPoint globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTransportBar();
    QWidget* makeSpeedButton();
    QList<QAction*> makeZoomActions();
    QWidget* makeScrollBar();
    void fillAddMenu();
    void showNeededLanes();
    void showTime();

    Document& document_;
    Preview& preview_;
    TimeView view_;
    QMenu* playMenu_;
    QMenu* addMenu_;
    QLabel* time_;
    QHBoxLayout* bar_ = nullptr;
    std::vector<LaneView*> lanes_;
    std::optional<int> heightBeforePlaytest_; ///< px, while that lasts: there the stage needs the room
    int neededWhilePinned_ = 0; ///< px. It keeps that height, or the stage would be framed again at each selection
};

} // namespace arcsketch
