#include "core/edits/volley_edits.h"

#include "core/base/text.h"
#include "core/edits/body_edits.h"
#include "core/edits/clip_edits.h"
#include "core/edits/dive_looks.h"
#include "core/edits/motion_edits.h"
#include "core/edits/path_likeness.h"
#include "core/edits/trajectory_edits.h"
#include "core/geometry/path_query.h"
#include "core/model/fields.h"
#include "core/model/references.h"
#include "core/sketch/shapes.h"

#include <tuple>

namespace arcsketch {

namespace {

/// From the start of a trajectory to its end; nothing for other kinds.
Vec2 chordOf(const Clip& clip) {
    if (!clip.hasPath())
        return {};
    const std::vector<Node>& nodes = clip.as<Trajectory>()->path.nodes;
    return clip.to.value_or(nodes.back().position) - clip.from.value_or(nodes.front().position);
}

/// Makes a bullet of a stroke: it keeps its speed at any distance, and flies on off the stage. One that is in use, or
/// whose ending or aim the designer has set, stays as it is.
void prepareBullet(Project& project, const QString& name) {
    const Clip& clip = *project.find(name);
    const bool isFresh = clip.hasPath() && clip.after == After::Stop && clip.fit == Fit::Scale && !clip.life &&
                         !clip.homing && clip.spawns.empty() && clip.events.empty();
    if (!isFresh || !usersOf(project, name).isEmpty())
        return;
    Clip& bullet = project.edit(name);
    bullet.fit = Fit::Turn;
    setEnding(bullet, After::Continue);
}

/// `shot` on another path, with its looks and what it launches.
Clip onPath(Clip shot, const QString& name, const Path& path) {
    Trajectory& trajectory = *shot.as<Trajectory>();
    if (trajectory.motion == Motion::Drawn)
        setMotion(trajectory, Motion::Uniform);
    replacePath(trajectory, {.path = path});
    shot.name = name;
    shot.from = shot.to = std::nullopt;
    shot.identity = {};
    return shot;
}

/// One wave between the same ends.
Clip curvedCopy(const Clip& shot) {
    const std::vector<Node>& nodes = shot.as<Trajectory>()->path.nodes;
    const Vec2 from = nodes.front().position, to = nodes.back().position;
    const Shape& wave = *std::ranges::find(shapes(), "wave", &Shape::key);
    return onPath(shot, Text::tr("%1-curved").arg(shot.name),
                  makeShape(wave, from, to, std::array{1.0, distance(from, to) / 6}).path);
}

/// It lands on the target, from so high that it starts out of sight wherever on the stage that is.
Clip fallingCopy(const Project& project, const Clip& shot) {
    constexpr double headroom = 200;   // px: for its sprite, and for the scatter of the rain
    constexpr double slant = 15;       // degrees, the way that it was drawn
    constexpr double leastSpeed = 600; // px/s
    const Vec2 landing = project.target.positionOn(project.stage);
    const Vec2 down = unitAt(chordOf(shot).x < 0 ? 90 + slant : 90 - slant);
    const double fall = std::ceil((project.stage.height + headroom) / down.y);
    Clip meteor = onPath(shot, Text::tr("%1-meteor").arg(shot.name), {{{landing - down * fall}, {landing}}});
    if (const Clip* dive = diveOf(project, shot))
        std::erase_if(meteor.spawns, [dive](const Spawn& spawn) { return spawn.clip == dive->name; });
    if (Trajectory& line = *meteor.as<Trajectory>(); !meteor.trail || !meteor.trail->beam) {
        line.motion = Motion::Uniform;
        line.speed = std::max(line.speed, leastSpeed);
        line.duration = 0;
        line.progress.clear();
    }
    meteor.tracks.height.clear();
    meteor.life.reset();
    meteor.fit = Fit::Turn;
    setEnding(meteor, After::Stop);
    return meteor;
}

} // namespace

QString addVolley(Project& project, const VolleyPreset& preset, const QString& shot) {
    Clip clip = preset.make(preset.key, shot);
    Volley& volley = *clip.as<Volley>();
    const Clip source = *project.find(shot);
    const bool isCurved = source.hasPath() && !isStraight(source.as<Trajectory>()->path);
    const bool aims = volley.aim == VolleyAim::Root || volley.aim == VolleyAim::Once;
    if (preset.shots == PresetShots::FlyOn && !(aims && isCurved)) // a curve that flew on would swerve past the target
        prepareBullet(project, shot);
    if (preset.shots == PresetShots::Curve && source.hasPath() && !isCurved)
        volley.clip = appendClip(project, curvedCopy(source));
    if (preset.shots == PresetShots::Fall && source.hasPath()) {
        volley.clip = appendClip(project, fallingCopy(project, source));
        volley.out = -std::min(std::round(length(chordOf(*project.find(volley.clip)))), findField<Volley>("out")->max);
    }
    if (diveOf(project, *project.find(volley.clip)))
        spreadStops(volley);
    return appendClip(project, std::move(clip));
}

bool stopsOnOneSpot(const Volley& volley) {
    return std::ranges::count(volley.vary, RampField::Rate, &Ramp::field) > 0 &&
           std::ranges::count(volley.vary, RampField::Reach, &Ramp::field) == 0;
}

void spreadStops(Volley& volley) {
    if (!stopsOnOneSpot(volley))
        return;
    for (Ramp& ramp : volley.vary)
        if (ramp.field == RampField::Rate)
            ramp.field = RampField::Reach;
}

const Clip* spritelessShotOf(const Project& project, const Volley& volley) {
    const Clip* clip = project.find(volley.clip);
    // A project that was opened may have a cycle.
    for (std::size_t depth = 0; clip && clip->as<Volley>() && depth < project.clips.size(); ++depth)
        clip = project.find(clip->as<Volley>()->clip);
    return clip && clip->as<Trajectory>() && clip->sprite.isEmpty() ? clip : nullptr;
}

QString addBurst(Project& project, const QString& shot, const Trajectory& drawn) {
    prepareBullet(project, shot);
    const Vec2 centre = boundsOf(drawn.path).centre();
    const QString name = appendClip(project, {.name = Text::tr("burst"),
                                              .content = Volley{.clip = shot, .spread = 0, .aim = VolleyAim::Drawn},
                                              .from = centre,
                                              .to = centre + chordOf(*project.find(shot))});
    addShape(project, name, drawn);
    return name;
}

void addShape(Project& project, const QString& volleyName, const Trajectory& drawn) {
    const QString shape = appendClip(project, {.name = Text::tr("shape"), .content = drawn});
    setShape(*project.edit(volleyName).as<Volley>(), shape);
}

void setShape(Volley& volley, const QString& shapeName) {
    constexpr int enoughShots = 48;
    if (volley.shape.isEmpty() && !shapeName.isEmpty()) {
        volley.count = std::max(volley.count, enoughShots);
        volley.shapeUse = ShapeUse::Form;
    }
    volley.shape = shapeName;
    if (shapeName.isEmpty())
        volley.shapeUse = Volley().shapeUse;
}

Clip plainBullet(Vec2 start, const QString& spriteName) {
    Trajectory line{.speed = 180};
    line.path.nodes = {{start}, {start + Vec2{0, 240}}};
    return {.name = Text::tr("bullet"), .content = line, .sprite = spriteName, .tracks = {.size = {{0, 0.6}}}};
}

void setRampField(Ramp& ramp, RampField field) {
    const auto ends = [field]() -> std::pair<Ramp::Value, Ramp::Value> {
        switch (field) {
        case RampField::Rate:
        case RampField::Reach:
        case RampField::Size:
            return {0.7, 1.3};
        case RampField::Tint:
            return {coolTint, warmTint};
        case RampField::Bend:
            return {-1.0, 1.0};
        case RampField::Turn:
            return {-20.0, 20.0};
        case RampField::Delay:
            return {0.0, 400.0};
        case RampField::GapAt:
            return {-0.25, 0.25};
        case RampField::Y:
            return {-100.0, 100.0};
        case RampField::Out:
        case RampField::X:
            break;
        }
        return {0.0, 100.0};
    };
    ramp.field = field;
    std::tie(ramp.from, ramp.to) = ends();
}

std::size_t addRamp(Volley& volley, RampField field) {
    const bool movesWholeWaves = field == RampField::Turn || field == RampField::GapAt;
    Ramp& ramp = volley.vary.emplace_back();
    setRampField(ramp, field);
    if (volley.waves > 1 && (movesWholeWaves || (volley.count == 1 && volley.layers == 1)))
        ramp.over = RampOver::Waves;
    else if (volley.layers > 1)
        ramp.over = RampOver::Layers;
    if (field == RampField::GapAt && volley.gap == 0 && volley.count > 1)
        volley.gap = std::max(volley.count / 6, 1);
    return volley.vary.size() - 1;
}

} // namespace arcsketch
