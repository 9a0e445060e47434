#pragma once

#include "app/document/document.h"
#include "app/preview/link_shots.h"
#include "app/preview/pins.h"
#include "app/preview/playtest.h"
#include "app/preview/routes.h"
#include "app/preview/take.h"
#include "app/preview/transport.h"

namespace arcsketch {

enum class Mode { Edit, Preview, Playtest };
enum class TargetRule { Stays, FollowsPointer, FollowsClip };

/// What flies on the stage, all moved by the playback library.
///
/// The clip that plays is the pinned one, or else the selected one. Edit mode plays it as drawn, and Preview mode fires
/// it from the caster at the target. Once the designer fires a shot, switches clips or lets the target move, the clock
/// runs on and a Take records it. Playtest mode plays it against a target that is steered. While an edit is being
/// baked, the last result plays on.
class Preview : public QObject {
    Q_OBJECT
public:
    static constexpr double flashTime = 450; ///< ms for which an event shows

    explicit Preview(Document& document);

    Transport& transport() { return transport_; }
    LinkShots& linkShots() { return linkShots_; }
    Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// The selected clip's keyframes, or null.
    const BakedClip* clip() const { return library_.clip(selected_.toStdString()); }
    /// The clip whose routes are on show: the selected one in Edit mode, and otherwise the one that plays.
    const QString& routed() const { return mode_ == Mode::Edit ? selected_ : played_; }
    std::vector<Route> routes() const { return routesOf(library_, routed().toStdString(), aim()); }

    /// The clip that plays whatever is selected. Empty for none.
    QString pinned() const { return pins_.clips().value(0); }
    /// A second pinned clip, on the same clock. Empty for none.
    QString compared() const { return pins_.clips().value(1); }
    const Pins& pins() const { return pins_; }
    /// One clip, two to compare, or none to play the selection again.
    void pin(const QStringList& clips);
    /// Selects the last of these clips, each of which launches the next, and keeps the first one playing.
    void selectInside(const QStringList& ancestry);
    /// Which of an encounter's actors was last selected.
    std::optional<std::size_t> lastActorOf(const QString& encounter) const { return lastActors_.value(encounter); }
    const QString& played() const { return played_; }
    /// Its keyframes, or null.
    const BakedClip* playedClip() const { return library_.clip(played_.toStdString()); }

    const Scene& scene() const { return scene_; }
    const Scene& comparedScene() const { return comparedScene_; }
    /// What `stagedScene` makes the scene of: the recording, or else one launch.
    std::vector<Launch> launches() const;
    /// Fills both for the present moment. False where there are more bodies than the limit.
    bool bodies(std::vector<Body>& bodies, Ribbons& ribbons) const;
    /// The events of the last `flashTime`.
    std::vector<FiredEvent> flashes() const;

    // For the timeline, in ms.
    double duration() const;     ///< of the selected clip, or of the recording
    double recordedSpan() const; ///< up to where it can be scrubbed
    double span() const;         ///< what the timeline shows; above 0
    double playhead() const;
    std::vector<double> shotTimes() const;

    /// Of the `routed` clip.
    std::optional<Aim> aim() const { return aimOf(routed()); }
    /// An encounter has none: it stays on the stage, and is not fired.
    bool hasCaster() const;
    Vec2 caster() const;
    /// Whether the target stands at the project's own, so that moving it is an edit.
    bool isAtProjectTarget() const { return hasOneTarget_ && targetRule_ == TargetRule::Stays; }
    /// At the present moment.
    Vec2 target() const;
    void setCaster(Vec2 position);
    void setTarget(Vec2 position);
    TargetRule targetRule() const { return targetRule_; }
    const QString& followedClip() const { return followedClip_; }
    void setTargetRule(TargetRule rule, const QString& followedClip = {});

    /// Launches the clip that plays from the caster, now.
    void fireAt(Vec2 point);
    /// Cross-fades one body to another clip, as a game's Animator would.
    void switchTo(const QString& clipName, double fade);
    bool isRecording() const { return take_.has_value(); }
    bool isSwitching() const { return take_ && !take_->switches.empty(); }
    /// The body that `switchTo` moves, at the present moment.
    std::optional<Body> switchedBody() const;

    const Playtest& playtest() const { return playtest_; }
    /// Steering that takes the target over also starts the clock, unless all is over.
    void steer(const std::function<void(Steering&)>& change);
    void setGhost(const std::vector<Key>& route, double end);
    /// Forgets the playtest's take, and plays from where that began, or from the playhead if that is earlier.
    void tryAgain();

    /// Whether `changed` is still to come for the last edit.
    bool isBehind() const { return bakeWait_.isActive(); }
    /// Forgets the recording.
    void startOver();

signals:
    /// What there is to play is different.
    void changed();
    /// Time has moved.
    void moved();

private:
    static constexpr double longestTake =
        10 * 60'000;                           ///< ms; then it starts over, so that a forgotten window stays small
    static constexpr double takeGrowth = 5000; ///< ms at a time, so that the ruler does not crawl

    void followDocument();
    /// A name that is gone, with another in its place in the list, was changed. That also covers undo.
    void followRenames();
    /// After a change to the selection, the pins or the project.
    void followPlayed();
    /// Whether the selected and the pinned clips have their results.
    bool isBaked() const;
    void followBaker();
    /// Takes the latest results, whether or not they are current.
    void catchUp();
    void takeLibrary();
    /// In Edit mode there is none, unless the clip's own target must give way to the project's.
    std::optional<Aim> aimOf(const QString& clipName) const;
    Launch launchAt(double time) const;
    void buildScene();
    void buildComparedScene(std::vector<Launch> launches);
    /// Infinite where the clock should run on.
    double findEnd() const;
    /// The ms that pass for each of the played clip's own.
    double slowness() const;
    Take& takeFromNow();
    void recordUpTo(double time);
    void buildPlaytestScene();
    void playOn(double since, double until);

    Document& document_;
    Transport transport_;
    LinkShots linkShots_;
    Mode mode_ = Mode::Edit;
    Project seen_;
    QString selected_;
    Pins pins_;
    QHash<QString, std::optional<std::size_t>> lastActors_;
    QString played_;
    QTimer bakeWait_;            ///< runs from an edit until its result is here, or is overdue
    bool mustStartOver_ = false; ///< once the clip that plays has a result
    Library library_;
    bool hasOneTarget_ = false;
    Scene scene_;
    Scene comparedScene_;
    TargetMotion targetMotion_;
    double end_ = 0; ///< of the scenes; may be infinite
    bool mustFindEnd_ = true;

    std::optional<Vec2> caster_; ///< unset, they are where the clip was drawn
    std::optional<Vec2> target_;
    bool isCasterBorrowed_ = false; ///< it was dragged while another clip played
    TargetRule targetRule_ = TargetRule::Stays;
    QString followedClip_;
    std::optional<Take> take_;
    Playtest playtest_;
};

} // namespace arcsketch
