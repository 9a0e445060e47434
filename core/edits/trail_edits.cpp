#include "core/edits/trail_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edits/clip_edits.h"
#include "core/edits/colour_edits.h"
#include "core/edits/dive_looks.h"
#include "core/edits/lane_edits.h"
#include "core/edits/motion_edits.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

Easing easing(const char* name) {
    return Easing::parse(name).value_or(Easing());
}

bool isBeam(const Clip& clip) {
    return clip.trail && clip.trail->beam;
}

/// Takes away what makeBeam() sets. A beam whose motion is not keyed was not made by it, and is left alone.
void makeShot(Clip& clip) {
    auto* trajectory = clip.as<Trajectory>();
    if (!trajectory || trajectory->motion != Motion::Keyed)
        return;
    trajectory->motion = Motion::Uniform;
    trajectory->progress.clear();
    trajectory->duration = 0;
    trajectory->speed = trajectory->speed > 0 ? trajectory->speed : Trajectory().speed;
    clip.tracks.size.clear();
    clip.tracks.alpha.clear();
    clip.fit = Fit::Scale;
    clip.homing = false;
    clip.hitFrom = 0;
}

void makeBeam(Clip& clip, const TrailPreset& preset) {
    constexpr double thin = 0.12, flare = 1.35;    // of its size
    constexpr double flaring = 50, settling = 200; // ms after the warning
    const auto [reaching, warning, firing, fading] = preset.times;
    const double duration = warning + firing;
    Trajectory& trajectory = *clip.as<Trajectory>();
    trajectory.motion = Motion::Keyed;
    trajectory.duration = duration;
    trajectory.progress = {{0, 0, easing("outQuad")}, {reaching / duration, 1}, {1, 1}};
    clip.tracks.size = {{1 - fading / duration, 1, easing("inQuad")}, {1, 0}};
    clip.tracks.alpha.clear();
    if (warning > 0) {
        clip.tracks.size.insert(clip.tracks.size.begin(), {{warning / duration, thin},
                                                           {(warning + flaring) / duration, flare, easing("outQuad")},
                                                           {(warning + settling) / duration, 1}});
        clip.tracks.alpha = {{0, 0.25}, {warning / duration, 0.6}, {(warning + flaring) / duration, 1}};
    }
    clip.hitFrom = warning;
    clip.homing = preset.follows;
    clip.fit = Fit::Scale;
    clip.keep = Keep::Duration;
    clip.after = After::Stop;
    clip.life.reset();
    clip.leavesStage = false;
    clip.seek.reset();
}

/// It glows at the caster, and holds still during the warning.
Clip pivotOf(const Clip& beam, const TrailPreset& preset) {
    const Trajectory& line = *beam.as<Trajectory>();
    const double fires = preset.times.warning / line.duration, fades = 1 - preset.times.fading / line.duration;
    Trajectory still{.duration = line.duration, .facing = Facing::Fixed};
    still.path.nodes = {{beam.from.value_or(line.path.nodes.front().position)}};
    Clip pivot{.name = Text::tr("%1-sweep").arg(beam.name),
               .content = still,
               .sprite = beam.sprite,
               .fit = Fit::Turn,
               .upright = false, // or the beam's first turn would be mirrored, but not the sweep
               .to = beam.to.value_or(line.path.nodes.back().position),
               .tracks = {.size = {{0, 0.3, easing("inQuad")}, {fires, 2}, {fades, 2}, {1, 0}},
                          .rotation = {{fires, 0}, {1, 0}}},
               .spawns = {{.clip = beam.name, .aim = SpawnAim::Target, .attach = true, .turnWith = true}}};
    setSweep(pivot, preset.sweep);
    return pivot;
}

/// For a beam that rests on its target, the fraction of its duration from which it does harm there.
std::optional<double> burnsFrom(const Clip& clip) {
    const auto* trajectory = clip.as<Trajectory>();
    if (!isBeam(clip) || !trajectory || trajectory->motion != Motion::Keyed || trajectory->duration <= 0)
        return std::nullopt;
    const auto arrival = std::ranges::find(trajectory->progress, 1.0, &TrackKey<double>::value);
    if (arrival == trajectory->progress.end())
        return std::nullopt;
    return std::clamp(clip.hitFrom / trajectory->duration, arrival->at, 1.0);
}

} // namespace

bool isPivot(const Project& project, const Clip& clip) {
    if (!clip.isEffect() || clip.trail || clip.spawns.empty() || clip.tracks.rotation.size() != 2)
        return false;
    const Spawn& spawn = clip.spawns.front();
    const Clip* beam = project.find(spawn.clip);
    return spawn.attach && spawn.turnWith && beam && beam->hasPath() && isBeam(*beam);
}

const Clip* trailOwner(const Project& project, const Clip& clip) {
    if (isPivot(project, clip))
        return project.find(clip.spawns.front().clip);
    return clip.trail && clip.hasBody() ? &clip : nullptr;
}

QString removeTrail(Project& project, const QString& name) {
    const Clip* owner = trailOwner(project, *project.find(name));
    if (!owner)
        return name;
    const QString ownerName = owner->name;
    QStringList pivots = usersOf(project, ownerName);
    pivots.removeIf([&](const QString& user) { return !isPivot(project, *project.find(user)); });
    Clip& clip = project.edit(ownerName);
    if (isBeam(clip))
        makeShot(clip);
    clip.trail.reset();
    if (const Sprite* sprite = project.findSprite(clip.sprite); sprite && sprite->source == "builtin:glow")
        clip.sprite.clear(); // a preset gave it
    for (const QString& pivot : std::as_const(pivots))
        if (usersOf(project, pivot).isEmpty())
            removeClip(project, pivot);
    return ownerName;
}

QString applyTrail(Project& project, const QString& name, const TrailPreset& preset, const Sprite& glow) {
    QString ownerName = removeTrail(project, name);
    Clip& clip = project.edit(ownerName);
    const Trail& trail = preset.trail;
    if (trail.beam && !clip.hasPath())
        throw Error(Text::tr("Only a drawn path can be a beam."));
    clip.trail = trail;
    leaveColourToTint(clip);
    if (trail.beam || (trail.additive && trail.head && clip.sprite.isEmpty() && !clip.inheritsSprite()))
        clip.sprite = adoptSprite(project, glow);
    if (trail.beam)
        makeBeam(clip, preset);
    if (preset.sweep == 0)
        return ownerName;
    clip.fit = Fit::Turn; // as long as it was drawn, so that a step back is no escape
    return appendClip(project, pivotOf(clip, preset));
}

double sweepOf(const Clip& pivot) {
    return pivot.tracks.rotation.back().value - pivot.tracks.rotation.front().value;
}

void setSweep(Clip& pivot, double degrees) {
    const double widening = degrees - sweepOf(pivot);
    pivot.tracks.rotation.back().value = pivot.tracks.rotation.front().value + degrees;
    for (Spawn& spawn : pivot.spawns)
        spawn.turn -= spawn.attach && spawn.turnWith ? widening / 2 : 0;
}

bool hasWarning(const Clip& clip) {
    return isBeam(clip) && clip.hasPath() && clip.hitFrom > 0 && clip.hitFrom < clip.as<Trajectory>()->duration;
}

void retimeBeam(Project& project, const QString& name, double warning, double firing) {
    Clip& beam = project.edit(trailOwner(project, *project.find(name))->name);
    const double duration = warning + firing, oldDuration = beam.as<Trajectory>()->duration;
    const double before = beam.hitFrom / oldDuration, after = warning / duration;
    const auto moved = [=](double at) {
        return at <= before ? at / before * after : after + (at - before) / (1 - before) * (1 - after);
    };
    beam.hitFrom = warning;
    QString launcher = name;
    for (const QString& user : usersOf(project, name))
        launcher = name == beam.name && trailOwner(project, *project.find(user)) == &beam ? user : launcher;
    QStringList together{launcher, beam.name};
    for (const Spawn& spawn : project.find(launcher)->spawns) {
        const Clip* other = project.find(spawn.clip);
        if (other && isBeam(*other) && other->hasPath() && other->as<Trajectory>()->duration == oldDuration)
            together << spawn.clip;
    }
    together.removeDuplicates();
    for (const QString& each : together)
        retime(project.edit(each), moved, duration);
}

bool hasImpact(const Project& project, const Clip& clip, const Sprite& flash) {
    return std::ranges::any_of(referencesOf(clip), [&](const QString& name) {
        const Clip* effect = project.find(name);
        const Sprite* sprite = effect && effect->isEffect() ? project.findSprite(effect->sprite) : nullptr;
        return sprite && sprite->source == flash.source;
    });
}

void addImpact(Project& project, const QString& name, const Sprite& flash) {
    Clip impact = effectOf(project.stage, adoptSprite(project, flash), {});
    impact.name = Text::tr("impact");
    impact.as<Trajectory>()->duration = 300;
    impact.tracks = {.size = {{0, 1.5, easing("outCubic")}, {1, 4.5}}, .alpha = {{0, 1, easing("inQuad")}, {1, 0}}};
    if (const Tint colour = colourOf(*project.find(name)); colour != Tint())
        impact.tracks.tint = {{0, colour}};
    impact.hidden = true;
    const QString impactName = appendClip(project, std::move(impact));
    Clip& clip = project.edit(name);
    if (clip.seek || diveOf(project, clip)) {
        clip.onHit = impactName;
        return;
    }
    const std::optional<double> burning = burnsFrom(clip);
    clip.spawns[addItem(clip, Lane::Spawns, burning.value_or(1), impactName).index].every = burning ? 150 : 0;
}

} // namespace arcsketch
