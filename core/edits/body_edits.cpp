#include "core/edits/body_edits.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/clip_edits.h"
#include "core/edits/dive_looks.h"
#include "core/edits/lane_edits.h"
#include "core/timing/timing.h"

#include <QLocale>

namespace arcsketch {

namespace {

/// So that its speed and size do not follow the distance to the target.
void stopLanding(Clip& clip) {
    if (clip.fit == Fit::Scale || clip.fit == Fit::Stretch)
        clip.fit = Fit::Turn;
}

/// It looks and hits as `bullet` does at its end.
Clip diveAfter(const Clip& bullet, Vec2 target) {
    constexpr double runUp = 240; // px, over which it gathers speed
    const Trajectory& first = *bullet.as<Trajectory>();
    const Vec2 start = (first.path.closed ? first.path.nodes.front() : first.path.nodes.back()).position;
    Trajectory run{.motion = Motion::Accelerate, .speed = 60, .acceleration = 500};
    run.path.nodes = {{start}, {start + unitAt(angleOf(target - start)) * runUp}};
    Clip dive{.name = Text::tr("%1-dive").arg(bullet.name),
              .content = run,
              .after = After::Continue,
              .fit = Fit::Turn,
              .hidden = true,
              .leavesStage = true};
    takeLooks(dive, bullet);
    return dive;
}

Spawn& addSpawn(Clip& clip, double at, const QString& spawned) {
    return clip.spawns[addItem(clip, Lane::Spawns, at, spawned).index];
}

} // namespace

bool canLeaveStage(const Clip& clip) {
    return clip.hasBody() && (clip.after == After::Continue || clip.after == After::Chain || clip.seek);
}

void setLeavesStage(Clip& clip, bool leaves) {
    clip.leavesStage = leaves;
    if (leaves)
        clip.life.reset();
}

void setEnding(Clip& clip, After after) {
    const bool comesToFlyOn = std::exchange(clip.after, after) != after && after == After::Continue;
    clip.leavesStage = canLeaveStage(clip) && !clip.life && (clip.leavesStage || (comesToFlyOn && !clip.isEffect()));
}

void addSteering(Clip& clip, double duration) {
    constexpr double step = 50; // ms
    clip.seek = Seek{.start = std::floor(duration / 3 / step) * step};
    stopLanding(clip);
}

void removeSteering(Clip& clip) {
    clip.seek.reset();
    clip.leavesStage = clip.leavesStage && canLeaveStage(clip);
}

void addDive(Project& project, const QString& clipName) {
    constexpr double wait = 400; // ms
    const QString dive =
        appendClip(project, diveAfter(*project.find(clipName), project.target.positionOn(project.stage)));
    Clip& bullet = project.edit(clipName);
    Trajectory& trajectory = *bullet.as<Trajectory>();
    // Braking evenly from its mean speed takes twice as long.
    const double braking = std::min(std::round(2 * Timing(trajectory).duration()), limits::duration - wait);
    trajectory.motion = Motion::Keyed;
    trajectory.duration = braking + wait;
    trajectory.progress = {{0, 0, *Easing::parse("outQuad")}, {braking / trajectory.duration, 1}, {1, 1}};
    bullet.life.reset();
    setEnding(bullet, After::Stop);
    stopLanding(bullet);
    addSpawn(bullet, 1, dive).aim = SpawnAim::Root;
}

void addFlame(Project& project, const QString& clipName, const QString& flameSprite, double behind) {
    Clip flame = effectOf(project.stage, flameSprite, {});
    flame.after = After::Loop;
    flame.hidden = true;
    const QString name = appendClip(project, std::move(flame));
    Spawn& spawn = addSpawn(project.edit(clipName), 0, name);
    spawn.aim = SpawnAim::Heading;
    spawn.x = -behind;
    spawn.attach = true;
    spawn.turnWith = true;
}

bool hasFlame(const Project& project, const Clip& clip) {
    return std::ranges::any_of(clip.spawns, [&](const Spawn& spawn) {
        const Clip* carried = spawn.attach && spawn.turnWith ? project.find(spawn.clip) : nullptr;
        return carried && carried->isEffect();
    });
}

bool hasHits(const Clip& clip) {
    return clip.hasBody() &&
           (clip.hitRadius || clip.hitFrom > 0 || !clip.onHit.isEmpty() || (clip.trail && clip.trail->hits));
}

void removeHits(Clip& clip) {
    clip.hitRadius.reset();
    clip.hitFrom = 0;
    clip.onHit.clear();
    if (clip.trail)
        clip.trail->hits = false;
}

void addDatum(Clip& clip) {
    QString name = "damage";
    for (int number = 2; std::ranges::count(clip.data, name, &Datum::name) > 0; ++number)
        name = QString("value%1").arg(number);
    clip.data.push_back({name, 1.0});
}

void removeDatum(Clip& clip, std::size_t index) {
    clip.data.erase(clip.data.begin() + static_cast<std::ptrdiff_t>(index));
}

void setDatumValue(Datum& datum, const QString& typed) {
    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    if (isNumber && std::isfinite(number))
        datum.value = number;
    else if (typed == "true" || typed == "false")
        datum.value = typed == "true";
    else if (typed.size() >= 2 && typed.startsWith('"') && typed.endsWith('"'))
        datum.value = typed.mid(1, typed.size() - 2);
    else
        datum.value = typed;
}

QString typedValueOf(const Datum& datum) {
    return std::visit(
        Overloaded{[](double number) { return QString::number(number, 'g', QLocale::FloatingPointShortest); },
                   [](bool flag) { return QString(flag ? "true" : "false"); },
                   [&](const QString& text) {
                       Datum bare;
                       setDatumValue(bare, text.trimmed());
                       return bare.value == datum.value ? text : QString('"' + text + '"');
                   }},
        datum.value);
}

} // namespace arcsketch
