#pragma once

#include "app/document/document.h"
#include "app/preview/link_shots.h"
#include "app/preview/routes.h"
#include "app/preview/take.h"
#include "app/preview/transport.h"

namespace arcsketch {

enum class Mode { Edit, Preview };
enum class TargetRule { Stays, FollowsPointer, FollowsClip };

/// What flies on the stage, all moved by the playback library.
///
/// Edit mode plays the selected clip as drawn, and Preview mode fires it from the caster at the target. Once the
/// designer fires a shot, switches clips or lets the target move, the clock runs on and a Take records it.
/// While an edit is being baked, the last result plays on.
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
    std::vector<Route> routes() const { return routesOf(library_, selected_.toStdString(), aim()); }

    const Scene& scene() const { return scene_; }
    /// Fills both for the present moment. False where there are more bodies than the limit.
    bool bodies(std::vector<Body>& bodies, Ribbons& ribbons) const;
    /// The events of the last `flashTime`.
    std::vector<FiredEvent> flashes() const;

    // For the timeline, in ms.
    double duration() const;     ///< of the clip, or of the recording
    double recordedSpan() const; ///< up to where it can be scrubbed
    double span() const;         ///< what the timeline shows; above 0
    double playhead() const;
    std::vector<double> shotTimes() const;

    /// Nothing in Edit mode.
    std::optional<Aim> aim() const;
    Vec2 caster() const;
    /// At the present moment.
    Vec2 target() const;
    void setCaster(Vec2 position);
    void setTarget(Vec2 position);
    TargetRule targetRule() const { return targetRule_; }
    const QString& followedClip() const { return followedClip_; }
    void setTargetRule(TargetRule rule, const QString& followedClip = {});

    /// Launches the selected clip from the caster, now.
    void fireAt(Vec2 point);
    /// Cross-fades one body to another clip, as a game's Animator would.
    void switchTo(const QString& clipName, double fade);
    bool isRecording() const { return take_.has_value(); }
    bool isSwitching() const { return take_ && !take_->switches.empty(); }
    /// The body that `switchTo` moves, at the present moment.
    std::optional<Body> switchedBody() const;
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
    void followDocument();
    /// A name that is gone, with another in its place in the list, was changed. That also covers undo.
    void followRenames();
    bool isSelectionBaked() const;
    void followBaker();
    /// Takes the latest results, whether or not they are current.
    void catchUp();
    void buildScene();
    Take& takeFromNow();
    void recordUpTo(double time);

    Document& document_;
    Transport transport_;
    LinkShots linkShots_;
    Mode mode_ = Mode::Edit;
    Project seen_;
    QString selected_;
    QTimer bakeWait_;            ///< runs from an edit until its result is here, or is overdue
    bool mustStartOver_ = false; ///< once the selected clip has a result
    Library library_;
    Scene scene_;
    TargetMotion targetMotion_;
    double end_ = 0; ///< of the scene; may be infinite

    std::optional<Vec2> caster_; ///< unset, they are where the clip was drawn
    std::optional<Vec2> target_;
    TargetRule targetRule_ = TargetRule::Stays;
    QString followedClip_;
    std::optional<Take> take_;
};

} // namespace arcsketch
