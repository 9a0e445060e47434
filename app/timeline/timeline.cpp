#include "app/timeline/timeline.h"

#include "app/document/lane_commands.h"
#include "app/preview/frames.h"
#include "app/style/icons.h"
#include "app/timeline/actors_lane.h"
#include "app/timeline/bullets_lane.h"
#include "app/timeline/hits_lane.h"
#include "app/timeline/marker_lane.h"
#include "app/timeline/ramps_lane.h"
#include "app/timeline/room_lane.h"
#include "app/timeline/ruler.h"
#include "app/timeline/shots_lane.h"
#include "app/timeline/speed_lane.h"
#include "app/timeline/steps_lane.h"
#include "app/widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QScrollBar>

namespace arcsketch {

namespace {

constexpr QSize usualSize{600, 170};

} // namespace

Timeline::Timeline(Document& document, Preview& preview, DodgeCheck& dodge, QWidget* parent)
    : QWidget(parent), document_(document), preview_(preview), view_(document, preview),
      playMenu_(new QMenu(tr("&Play"), this)), addMenu_(new QMenu(tr("Add at the Playhead"), this)),
      time_(makeLabel({}, "dim")) {
    const LaneContext context{document, preview, view_};
    auto* ruler = new Ruler(context);
    auto* actors = new ActorsLane(context);
    connect(actors, &ActorsLane::menuRequested, this, &Timeline::actorMenuRequested);
    lanes_ = {ruler,
              actors,
              new BulletsLane(context),
              new HitsLane(context),
              new RoomLane(context, dodge),
              new OwnRuler(context),
              new SpeedLane(context),
              new StepsLane(context),
              new ShotsLane(context),
              new RampsLane(context)};
    for (const Lane lane :
         {Lane::Size, Lane::Alpha, Lane::Tint, Lane::Rotation, Lane::Height, Lane::Events, Lane::Spawns})
        lanes_.push_back(new MarkerLane(context, lane));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 3);
    layout->setSpacing(0);
    layout->addLayout(makeTransportBar());
    for (LaneView* lane : lanes_)
        layout->addWidget(lane, 1);
    layout->addWidget(makeScrollBar());
    ruler->addButtons(makeZoomActions());
    fillAddMenu();

    connect(&preview, &Preview::changed, this, &Timeline::showNeededLanes);
    connect(&dodge, &DodgeCheck::changed, this, &Timeline::showNeededLanes);
    connect(&preview, &Preview::moved, this, &Timeline::showTime);
    showNeededLanes();
}

QLayout* Timeline::makeTransportBar() {
    Transport* transport = &preview_.transport();
    QAction* play =
        makeAction(this, {"play", tr("Play or Pause") + '\t' + tr("Space"), "play", {}, tr("Play or pause  (Space)")},
                   [transport] { transport->setPlaying(!transport->isPlaying()); });
    const QList<QAction*> actions{makeAction(this, {"rewind", tr("Go to the Start"), "rewind", {Qt::Key_Home}},
                                             [transport] { transport->seek(0); }),
                                  makeAction(this, {"stepBack", tr("Previous Frame"), "step-back", {Qt::Key_Comma}},
                                             [transport] { transport->step(-1); }),
                                  play,
                                  makeAction(this, {"stepForward", tr("Next Frame"), "step-forward", {Qt::Key_Period}},
                                             [transport] { transport->step(1); }),
                                  makeToggle(this, {"loop", tr("Loop"), "loop", {Qt::Key_L}}, transport->isLooping(),
                                             [transport](bool on) { transport->setLooping(on); })};
    connect(transport, &Transport::stateChanged, play,
            [=] { play->setIcon(icon(transport->isPlaying() ? "pause" : "play")); });
    playMenu_->addActions(actions);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 0, 8, 0);
    bar->setSpacing(1);
    for (QAction* action : actions)
        bar->addWidget(makeButton(action));
    bar->addWidget(makeSpeedButton());
    bar->addSpacing(10);
    time_->setObjectName("time");
    time_->setFixedWidth(208); // so that a new time lays nothing out again
    bar->addWidget(time_);
    bar->addStretch();
    QToolButton* add =
        makeMenuButton("add", tr("Key, event or spawn"), tr("Adds to the selected clip at the playhead."), addMenu_);
    connect(&preview_, &Preview::changed, add,
            [=, this] { add->setEnabled(document_.clip() && preview_.mode() == Mode::Edit); });
    add->setEnabled(false);
    bar->addWidget(add);
    bar_ = bar;
    return bar;
}

void Timeline::addBar(QWidget* bar) {
    static_cast<QBoxLayout*>(layout())->insertWidget(0, bar);
    bar->installEventFilter(this);
}

// Gives back the height that a bar had taken, as it goes.
bool Timeline::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::HideToParent && !heightBeforePlaytest_) {
        const int without = height() - static_cast<QWidget*>(watched)->height();
        emit heightWanted(std::max(without, usualSize.height()));
    }
    return false;
}

void Timeline::addStagingButton(QMenu* menu) {
    QToolButton* button = makeMenuButton("staging", tr("Staging"), tr("Dresses the caster and the target."), menu);
    button->setObjectName("stagingButton");
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(30); // it gives way in a narrow window
    bar_->insertWidget(bar_->count() - 1, button);
    button->hide();
    connect(&document_, &Document::settled, button,
            [=, this] { button->setHidden(document_.project().clips.empty()); });
}

QWidget* Timeline::makeSpeedButton() {
    QMenu* menu = playMenu_->addMenu(tr("Speed"));
    auto* group = new QActionGroup(menu);
    QToolButton* button = makeMenuButton({}, tr("%L1×").arg(1), tr("Playback speed"), menu);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        const QString label = tr("%L1×").arg(speed);
        menu->addAction(
            group->addAction(makeToggle(this, {QString("speed%1").arg(speed), label}, speed == 1, [=, this](bool) {
                preview_.transport().setSpeed(speed);
                button->setText(label);
            })));
    }
    return button;
}

QList<QAction*> Timeline::makeZoomActions() {
    constexpr double step = 2;
    const QList<QAction*> actions{
        makeAction(this, {"timeZoomOut", tr("Zoom the Timeline Out"), "zoom-out", {Qt::Key_Minus}},
                   [this] { view_.zoomBy(1 / step); }),
        makeAction(this, {"timeZoomIn", tr("Zoom the Timeline In"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal}},
                   [this] { view_.zoomBy(step); }),
        makeAction(this, {"timeZoomAll", tr("Show the Whole Timeline"), "zoom-all", {Qt::Key_0}},
                   [this] { view_.showAll(); })};
    const auto enable = [this, actions] {
        actions[0]->setEnabled(view_.isZoomed());
        actions[1]->setEnabled(view_.canZoomIn());
        actions[2]->setEnabled(view_.isZoomed());
    };
    connect(&view_, &TimeView::changed, this, enable);
    enable();
    playMenu_->addSeparator();
    playMenu_->addActions(actions);
    return actions;
}

QWidget* Timeline::makeScrollBar() {
    auto* bar = new QScrollBar(Qt::Horizontal); // in ms
    bar->setObjectName("timeScrollBar");
    bar->setAccessibleName(tr("Time"));
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // so that zooming moves no row
    bar->setSizePolicy(policy);
    bar->hide();
    connect(bar, &QScrollBar::valueChanged, &view_, &TimeView::scrollTo);
    connect(&view_, &TimeView::changed, bar, [this, bar] {
        const auto whole = [](double ms) { return static_cast<int>(std::min(std::ceil(ms), 1e9)); };
        const QSignalBlocker quiet(bar);
        bar->setRange(0, whole(view_.whole() - view_.length()));
        bar->setPageStep(whole(view_.length()));
        bar->setSingleStep(whole(view_.length() / 20));
        bar->setValue(whole(view_.start()));
        bar->setVisible(view_.isZoomed());
    });
    return bar;
}

void Timeline::fillAddMenu() {
    const auto moment = [this] {
        return view_.hasOwnTime() ? view_.ownMoment()
                                  : momentOf(view_.clock().toOwn(preview_.playhead()), preview_.duration());
    };
    const auto offer = [this](Lane lane, const ActionSpec& spec, const std::function<void()>& run) {
        QAction* action = makeAction(this, spec, run);
        const auto enable = [=, this] {
            action->setEnabled(preview_.mode() == Mode::Edit && canAddToLane(document_, lane));
        };
        connect(&preview_, &Preview::changed, action, enable);
        enable();
        addMenu_->addAction(action);
    };
    const auto offerItem = [&](Lane lane, const ActionSpec& spec) {
        offer(lane, spec, [=, this] { addToLane(document_, lane, moment()); });
    };
    offerItem(Lane::Progress, {"addStage", tr("Speed Stage"), {}, {Qt::Key_K}});
    offer(Lane::Progress, {"addHold", tr("Hold")}, [=, this] { addHoldAt(document_, moment()); });
    addMenu_->addSeparator();
    offerItem(Lane::Size, {"addSize", tr("Size Key")});
    offerItem(Lane::Alpha, {"addAlpha", tr("Opacity Key")});
    offerItem(Lane::Tint, {"addTint", tr("Tint Key")});
    offerItem(Lane::Rotation, {"addRotation", tr("Rotation Key")});
    offerItem(Lane::Height, {"addHeight", tr("Height Key")});
    addMenu_->addSeparator();
    offer(Lane::Events, {"addEvent", tr("Event"), {}, {Qt::Key_E}}, [=, this] {
        addToLane(document_, Lane::Events, moment());
        emit eventAdded();
    });
    offerItem(Lane::Spawns, {"addSpawn", tr("Spawn")});
}

QSize Timeline::sizeHint() const {
    return usualSize.expandedTo(minimumSizeHint());
}

void Timeline::showNeededLanes() {
    const int needed = std::max(minimumSizeHint().height(), std::exchange(neededWhilePinned_, 0));
    // Those that go come first, or for a moment it would need room for both, and grow.
    for (const bool shown : {false, true})
        for (LaneView* lane : lanes_)
            if (lane->isNeeded() == shown)
                lane->setHidden(!shown);
    if (const bool isPlaytest = preview_.mode() == Mode::Playtest; isPlaytest != heightBeforePlaytest_.has_value()) {
        emit heightWanted(heightBeforePlaytest_.value_or(0));
        heightBeforePlaytest_ = isPlaytest ? std::optional(height()) : std::nullopt;
    } else if (!preview_.pinned().isEmpty() && !isPlaytest) {
        neededWhilePinned_ = needed;
    } else if (height() <= needed && minimumSizeHint().height() < needed) {
        emit heightWanted(isPlaytest ? 0 : sizeHint().height());
    }
    showTime();
}

void Timeline::showTime() {
    const double time = preview_.playhead();
    time_->setText(tr("%L1 / %L2 s     frame %3")
                       .arg(time / 1000, 0, 'f', 2)
                       .arg(preview_.recordedSpan() / 1000, 0, 'f', 2)
                       .arg(qRound64(time / Transport::frame)));
}

} // namespace arcsketch
