#pragma once

#include "../geometry/vec2.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// What an export holds. Units: px with y down, ms, degrees clockwise from +x, px/s.
// Games initialise these structs in order, so a new member goes last. export_fields.h gives each member its key.
namespace arcsketch {

enum class After { Stop, Continue, Loop, Chain, PingPong };
enum class Fit { Scale, Stretch, Turn, Move };
enum class Keep { Duration, Speed };
enum class SpawnAim { Drawn, Target, Heading, Root, Once, Actor };
enum class SpawnOrigin { Parent, Target };
enum class DatumType { Number, Text, Flag };
enum class SpritePlay { Loop, Once, Order, Random };

constexpr double endlessLife = -1;
/// As a hit radius: 6 px for a visible clip whose keys move, and otherwise 0.
constexpr double usualRadius = -1;

struct Key {
    double t = 0;
    double x = 0;
    double y = 0;
    double angle = 0; ///< unwrapped

    Vec2 position() const { return {x, y}; }
    bool operator==(const Key&) const = default;
};

struct Look {
    double t = 0;
    double size = 1;
    double alpha = 1;
    double r = 1, g = 1, b = 1; ///< multiplied into the sprite

    bool operator==(const Look&) const = default;
};

/// How far a body is above the ground, and what turns its nose with that.
struct Height {
    double t = 0;
    double z = 0;
    double pitch = 0;    ///< of its climb against its travel over the ground; 0 unless it faces its travel
    double rotation = 0; ///< the part of the keys' angle that is not its direction of travel

    bool operator==(const Height&) const = default;
};

/// Each channel from 0 to 1, not premultiplied.
struct Rgba {
    double r = 1, g = 1, b = 1, a = 1;

    bool operator==(const Rgba&) const = default;
};

/// A ribbon through the places where a body has been. Widths are times its size, and colours times its tint and alpha.
struct Trail {
    double length = 300; ///< ms
    double width = 8;    ///< at the head
    double endWidth = 0; ///< at the tail, which for a beam is the caster
    Rgba color;
    Rgba endColor{1, 1, 1, 0};
    bool additive = true;
    bool head = true;  ///< whether the body's sprite is drawn
    bool beam = false; ///< it is the whole first pass so far
    double jag = 0;
    double jagTime = 50;
    bool hits = false;
    double core = 0; ///< the share of the width that is white
    int strands = 1;
    double weave = 0;         ///< how far the strands swing to each side
    double weaveLength = 160; ///< of one whole twist
    double flow = 0;          ///< px/s of the motes, from the tail to the head
    double moteSpacing = 0;   ///< between copies of the sprite along it; 0 for none
    double moteSize = 1;

    static constexpr double longest = 60'000; ///< ms
    static constexpr int mostStrands = 8;

    bool operator==(const Trail&) const = default;
};

struct BakedEvent {
    double t = 0;
    std::string name;

    bool operator==(const BakedEvent&) const = default;
};

struct BakedSpawn {
    double t = 0;
    std::string clip;
    SpawnAim aim = SpawnAim::Drawn;
    double turn = 0;
    double bend = 1;
    Vec2 offset;
    bool attach = false;
    double rate = 1;  ///< of the child's clock
    double reach = 1; ///< multiplies the child's kx and ky
    double size = 1;
    double r = 1, g = 1, b = 1;
    bool inherit = true; ///< the child also takes the rate, size and tint that its parent was launched with
    SpawnOrigin origin = SpawnOrigin::Parent; ///< what the offset is measured from; Target is the root target
    bool turnWith = false;                    ///< an attached child turns as its parent's angle does
    double out = 0;        ///< once it is aimed and turned, the child starts this far along its own direction
    bool alongAim = false; ///< the offset lies along and across the aim before `turn`, and nothing is mirrored
    double aimLag = 0;     ///< for Once: how long ago, in the parent's clip time, the root target's place was taken
    bool mirror = false;   ///< the child and all that it launches are mirrored left to right
    double until = -1;     ///< the child is killed after this much of the parent's clip time; never, if negative

    bool operator==(const BakedSpawn&) const = default;
};

/// One of the game's own values.
struct BakedDatum {
    std::string name;
    DatumType type = DatumType::Number;
    double number = 0; ///< 1 or 0 for a flag
    std::string text;

    bool operator==(const BakedDatum&) const = default;
};

struct BakedClip {
    std::string name;
    std::string sprite; ///< empty where the game brings its own art
    bool visible = true;
    double duration = 0;
    After after = After::Stop;
    double loopStart = 0;
    double life = 0; ///< or endlessLife
    Vec2 exitVelocity;
    Vec2 from;
    Vec2 to;
    Fit fit = Fit::Scale;
    Keep keep = Keep::Duration;
    bool upright = true;
    bool homing = false;
    bool facesTravel = true;
    std::vector<Key> keys;          ///< times rise strictly from 0 to the duration
    std::vector<Look> looks;        ///< at least one
    std::vector<BakedEvent> events; ///< in order of time
    std::vector<BakedSpawn> spawns; ///< in order of time
    bool leavesStage = false;       ///< it ends before its `life` once it has left the stage
    bool seeks = false;
    double turnRate = 180; ///< degrees a second
    double seekStart = 0;
    double seekEnd = -1; ///< never, if negative
    double hitRadius = usualRadius;
    double hitFrom = 0;
    std::string onHit;
    std::vector<BakedDatum> data;
    std::vector<Height> heights; ///< empty for one that stays at the height of its launch
    bool shadow = false;
    std::optional<Trail> trail;

    bool operator==(const BakedClip&) const = default;
};

struct SpriteFrame {
    int x = 0, y = 0, w = 0, h = 0; ///< in the sheet
    double time = 50;

    bool operator==(const SpriteFrame&) const = default;
};

/// How a sprite's frames are shown.
struct SpriteStyle {
    SpritePlay play = SpritePlay::Loop;
    bool additive = false;
    bool crisp = false;
    bool flip = false;    ///< mirror across the forward axis when the side is -1
    double forward = 0;   ///< the way the art points
    Vec2 pivot{0.5, 0.5}; ///< as a fraction of the frame

    bool operator==(const SpriteStyle&) const = default;
};

struct BakedSprite {
    std::string name;
    std::string image; ///< the sheet's file, beside the export
    SpriteStyle style;
    std::vector<SpriteFrame> frames;

    bool operator==(const BakedSprite&) const = default;
};

/// Clips are shared, so that an editor can replace one without copying the rest.
struct Export {
    std::vector<BakedSprite> sprites;
    std::vector<std::shared_ptr<const BakedClip>> clips;
    Vec2 stage{1280, 720}; ///< its size
    Vec2 target{640, 612}; ///< the root target of a launch with no aim
    double targetRadius = 3;
    double scale = 1; ///< what lengths were multiplied by; the art and the frames were not
};

} // namespace arcsketch
