#pragma once

#include "core/base/overloaded.h"
#include "core/base/shared.h"
#include "core/geometry/path.h"
#include "core/geometry/stroke.h"
#include "core/model/derived.h"
#include "core/model/track.h"
#include "core/playback/baked.h"

#include <variant>

// A clip as the designer edits it. fields.h gives each field's unit, range and meaning.
namespace arcsketch {

enum class Motion { Uniform, Accelerate, Decelerate, Eased, Keyed, Drawn };
enum class Facing { Travel, Fixed, Spin };

struct KeptFit;

struct Trajectory {
    Path path;

    Shared<Stroke> stroke; ///< empty unless drawn or imported from points
    double smooth = 2;
    double spacing = 0;
    bool nodesEdited = false; ///< the path is no longer the stroke's fit
    Memo<KeptFit> fit;        ///< for fitOf()

    Motion motion = Motion::Uniform;
    double speed = 400;
    double acceleration = 800;
    Easing easing;
    Track<double> progress; ///< fractions of the length, for keyed motion; with no keys it runs evenly from 0 to 1
    double duration = 0;    ///< 0 leaves it to the motion

    Facing facing = Facing::Travel;
    double angle = 0;
    double spin = 360;
    double turnTime = 50;

    bool operator==(const Trajectory&) const = default;
};

enum class VolleyAim { Target, Root, Once, Drawn };
enum class ShapeUse { Start, Form };
/// Those before Turn are multiplied in, and the rest are added.
enum class RampField { Rate, Reach, Size, Tint, Bend, Turn, Delay, Out, GapAt, X, Y };
enum class RampOver { Shots, Waves, Layers };

/// Varies one thing from shot to shot, wave to wave or layer to layer: an entry of a volley's `vary`.
struct Ramp {
    using Value = std::variant<double, Tint>; ///< a Tint for that field, and a number for the others

    RampField field = RampField::Rate;
    RampOver over = RampOver::Shots;
    Value from = 1.0;
    Value to = 1.0;
    Easing easing;
    double swings = 0;
    bool random = false;
    Identity identity;

    /// One that changes nothing yet.
    static Ramp of(RampField field);

    bool operator==(const Ramp&) const = default;
};

struct Volley {
    QString clip;
    int count = 5;
    double spread = 60;
    double interval = 0;
    int waves = 1;
    double waveInterval = 200;
    double waveTurn = 0;
    double bendFrom = 1;
    double bendTo = 1;
    bool alternate = false;
    double width = 0;
    double jitter = 0;
    int seed = 1;
    VolleyAim aim = VolleyAim::Target;
    SpawnOrigin origin = SpawnOrigin::Parent;
    int layers = 1;
    double out = 0;
    int gap = 0;
    std::optional<double> gapAt; ///< unset is the middle, or the start of a ring
    QString shape;               ///< a trajectory, or empty
    ShapeUse shapeUse = ShapeUse::Start;
    std::vector<Ramp> vary;

    bool isRing() const { return std::abs(spread) >= 360; }

    bool operator==(const Volley&) const = default;
};

struct Step {
    QStringList clips;
    int repeat = 1;
    bool endless = false; ///< "forever" in place of `repeat`, on the last step only
    double rate = 1;
    bool join = true;
    double fade = 0;
    Derived<int> id; ///< what its events and spawns know it by; 0 until there are any
    Identity identity;

    bool operator==(const Step&) const = default;
};

struct Storyboard {
    std::vector<Step> steps;
    double turnTime = 50;

    bool operator==(const Storyboard&) const = default;
};

struct BlendPart {
    QString clip;
    double weight = 1;
    Identity identity;

    bool operator==(const BlendPart&) const = default;
};

struct Blend {
    std::vector<BlendPart> parts;
    double turnTime = 50;

    bool operator==(const Blend&) const = default;
};

/// A clip that an encounter plays against the target.
struct Actor {
    QString clip;
    double t = 0; ///< ms
    double x = 0; ///< moves it, after any mirroring
    double y = 0;
    bool mirror = false;
    int count = 1;
    double interval = 300;
    double rate = 1;
    std::optional<double> until; ///< ms after each launch; unset is never
    Identity identity;

    bool operator==(const Actor&) const = default;
};

/// A whole wave or fight.
struct Encounter {
    std::vector<Actor> actors;
    double duration = 0; ///< 0 leaves it to the actors

    bool operator==(const Encounter&) const = default;
};

/// The step of a storyboard that an event or a spawn belongs to, and its place there. See keepCuesOnSteps().
struct StepAnchor {
    int step = 0;  ///< a Step's id, or 0 for none
    double at = 0; ///< the cue's own when this was noted; once that differs, the cue was moved
    std::size_t pass = 0;
    bool inLastPass = false;
    double intoPass = 0;   ///< as a fraction
    double passLength = 0; ///< ms at a rate of 1
    qsizetype stacked = 0; ///< how many clips the step had
};

struct Event {
    double at = 0; ///< a fraction of the clip's duration
    QString name;
    Derived<StepAnchor> anchor;
    Identity identity;

    bool operator==(const Event&) const = default;
};

struct Spawn {
    double at = 0; ///< a fraction of the clip's duration
    QString clip;
    SpawnAim aim = SpawnAim::Drawn;
    double turn = 0;
    double bend = 1;
    double x = 0;
    double y = 0;
    bool attach = false;
    double every = 0;
    double rate = 1;
    double reach = 1;
    double size = 1;
    Tint tint;
    bool inherit = true;
    SpawnOrigin origin = SpawnOrigin::Parent;
    bool turnWith = false;
    Derived<StepAnchor> anchor;
    Identity identity;

    bool operator==(const Spawn&) const = default;
};

/// How a missile steers.
struct Seek {
    double turnRate = 180;
    double start = 0;
    std::optional<double> end; ///< unset is never

    bool operator==(const Seek&) const = default;
};

/// One of the game's own values, which ArcSketch only passes on.
struct Datum {
    QString name;
    std::variant<double, QString, bool> value;

    bool operator==(const Datum&) const = default;
};

/// In the order of Clip::content's alternatives.
enum class Kind { Trajectory, Volley, Storyboard, Blend, Encounter };

struct Clip {
    QString name;
    std::variant<Trajectory, Volley, Storyboard, Blend, Encounter> content;

    QString sprite;
    After after = After::Stop;
    std::optional<double> life; ///< unset follows `after`
    Fit fit = Fit::Scale;
    Keep keep = Keep::Duration;
    bool upright = true;
    bool homing = false;
    std::optional<Vec2> from; ///< unset follows the motion
    std::optional<Vec2> to;
    Tracks tracks;
    std::vector<Event> events;
    std::vector<Spawn> spawns;
    bool hidden = false;      ///< on the editor's stage only
    bool leavesStage = false; ///< its life is "stage"; a `life` that is set overrides that
    std::optional<Seek> seek;
    // A storyboard or a blend takes each of these that is unset, 0 or empty from its first clip.
    std::optional<double> hitRadius;
    double hitFrom = 0;
    QString onHit;
    std::vector<Datum> data;
    bool shadow = false;
    std::optional<Trail> trail;

    QString folder; ///< in the editor's list; empty for none
    Identity identity;

    /// An empty clip with its kind's defaults.
    static Clip make(Kind kind, const QString& name);

    Kind kind() const { return static_cast<Kind>(content.index()); }

    /// Calls the one of `cases` that takes this clip's content. Give one for each kind and none for `auto`, so that
    /// the compiler lists the places that a new kind needs.
    template <class... Cases>
    decltype(auto) visit(Cases... cases) const {
        return std::visit(Overloaded{std::move(cases)...}, content);
    }
    template <class... Cases>
    decltype(auto) visit(Cases... cases) {
        return std::visit(Overloaded{std::move(cases)...}, content);
    }

    /// For code that concerns one kind alone. Null where the clip is of another.
    template <class Content>
    const Content* as() const {
        return std::get_if<Content>(&content);
    }
    template <class Content>
    Content* as() {
        return std::get_if<Content>(&content);
    }

    /// Whether something is seen where it goes, so that it has a sprite, looks and a route. If not, it only launches.
    bool hasBody() const;
    /// Whether it takes its sprite from the clips in it, unless it has its own.
    bool inheritsSprite() const;
    /// A trajectory is one or the other: it has a segment, or it stays in place.
    bool hasPath() const { return as<Trajectory>() && as<Trajectory>()->path.segmentCount() > 0; }
    bool isEffect() const { return as<Trajectory>() && !hasPath(); }

    bool operator==(const Clip&) const = default;
};

} // namespace arcsketch
