#include "core/edits/encounter_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/body_edits.h"
#include "core/edits/clip_edits.h"
#include "core/edits/lane_edits.h"
#include "core/edits/volley_edits.h"
#include "core/timing/durations.h"

namespace arcsketch {

namespace {

/// 0 for a clip that cannot be played, which may be mended later.
double durationOrZero(Durations& durations, const QString& name) {
    try {
        return durations.of(name);
    } catch (const Error&) {
        return 0;
    }
}

double storableTime(double time) {
    return std::min(std::round(time * 1000) / 1000, limits::duration);
}

} // namespace

Affine placeOf(const Actor& actor, const Stage& stage) {
    Affine place = Affine::scaling({actor.mirror ? -1.0 : 1.0, 1}, {stage.width / 2.0, 0});
    place.offset += Vec2{actor.x, actor.y};
    return place;
}

void mirrorActor(Actor& actor) {
    actor.mirror = !actor.mirror;
    actor.x = 0 - actor.x; // never -0
}

void moveActor(Actor& actor, const Stage& stage, Vec2 drawn, Vec2 place) {
    const auto tidy = [](double px) {
        return std::clamp(std::round(px * 100) / 100, -limits::coordinate, limits::coordinate) + 0.0;
    };
    const Vec2 shift = place - placeOf(actor, stage).map(drawn);
    actor.x = tidy(actor.x + shift.x);
    actor.y = tidy(actor.y + shift.y);
}

void endActorAt(Actor& actor, double end) {
    actor.until = storableTime(std::max(end - actor.t - (actor.count - 1) * actor.interval, 1.0));
}

std::vector<Actor> actorsInTurn(const Project& project, const QStringList& clips, double t) {
    Durations durations(project);
    std::vector<Actor> actors;
    for (const QString& name : clips) {
        actors.push_back({.clip = name, .t = storableTime(t)});
        t += durationOrZero(durations, name);
    }
    return actors;
}

std::size_t duplicateActor(Encounter& encounter, std::size_t index) {
    encounter.actors.push_back(encounter.actors.at(index));
    return encounter.actors.size() - 1;
}

void moveActorToRow(Encounter& encounter, std::size_t from, std::size_t to) {
    const auto row = [&](std::size_t index) { return encounter.actors.begin() + static_cast<std::ptrdiff_t>(index); };
    if (from < to)
        std::rotate(row(from), row(from + 1), row(to + 1));
    else
        std::rotate(row(to), row(from), row(from + 1));
}

Actor actorAfter(const Actor& before, const QString& clip, double age) {
    return {.clip = clip, .t = storableTime(before.t + age), .count = before.count, .interval = before.interval};
}

void keepLastLooks(Clip& clip, const Clip& model) {
    const auto keepLast = [](auto& track, const auto& keys) {
        if (!keys.empty())
            track = {{.value = keys.back().value}};
    };
    keepLast(clip.tracks.size, model.tracks.size);
    keepLast(clip.tracks.tint, model.tracks.tint);
}

Clip enemyOn(Trajectory route, const QString& spriteName) {
    const After after = route.path.closed ? After::Loop : After::Stop;
    return {
        .name = Text::tr("enemy"), .content = std::move(route), .sprite = spriteName, .after = after, .fit = Fit::Move};
}

bool showsIdleBody(const Project& project, const Storyboard& storyboard) {
    const auto hasBody = [&](const Step& step) {
        return std::ranges::any_of(
            step.clips, [&](const QString& name) { return project.find(name) && project.find(name)->hasBody(); });
    };
    const std::vector<Step>& steps = storyboard.steps;
    return !steps.empty() && !steps.front().clips.isEmpty() && !hasBody(steps.front()) &&
           std::ranges::any_of(steps, hasBody);
}

Clip encounterFrom(const Project& project, const Clip& storyboard, const QString& name) {
    const std::vector<Step>& steps = storyboard.as<Storyboard>()->steps;
    const std::vector<StepTime> times = Durations(project).stepTimes(*storyboard.as<Storyboard>());
    Clip clip = Clip::make(Kind::Encounter, name);
    clip.folder = storyboard.folder;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const StepTime& time = times[index];
        for (const QString& each : steps[index].clips) {
            Actor actor{.clip = each, .t = storableTime(time.start), .rate = steps[index].rate};
            // A step plays one pass of a clip, whatever its ending.
            const bool goesOn = project.find(each)->after != After::Stop;
            if (!steps[index].endless || !goesOn)
                actor.count = static_cast<int>(std::min(time.passes, limits::spawns));
            if (actor.count > 1)
                actor.interval = storableTime(time.pass);
            if (goesOn && !steps[index].endless && (index + 1 < steps.size() || actor.count > 1))
                actor.until = std::max(storableTime(time.pass), 1.0);
            clip.as<Encounter>()->actors.push_back(actor);
        }
    }
    Durations durations(project);
    const double duration = durationOf(*clip.as<Encounter>(), [&](const QString& each) { return durations.of(each); });
    for (const Event& event : storyboard.events)
        clip.events.push_back({duration > 0 ? std::min(event.at * times.back().end() / duration, 1.0) : 0, event.name});
    return clip;
}

const Spawn* gunOf(const Clip& shooter) {
    const auto found = std::ranges::find(shooter.spawns, SpawnAim::Root, &Spawn::aim);
    return found == shooter.spawns.end() ? nullptr : &*found;
}

Spawn* gunOf(Clip& shooter) {
    return const_cast<Spawn*>(gunOf(std::as_const(shooter)));
}

void setGun(Project& project, const QString& shooter, const QString& fired) {
    constexpr double firstShot = 0.15, usualPause = 1000, step = 100; // a fraction of the route; ms; ms
    const Clip* shot = project.find(fired);
    const bool goesOn = shot && !shot->hasBody() && shot->after != After::Stop && !shot->life;
    if (const After ending = project.find(shooter)->after; goesOn && ending != After::Stop && ending != After::Continue)
        throw Error(Text::tr("\"%1\" never ends, and \"%2\" would launch one more each time round. Set its \"At the "
                             "end\" to Stop, and it is fired again and again.")
                        .arg(fired, shooter));
    Durations durations(project);
    const double busy = shot && !shot->hasBody() ? durationOrZero(durations, fired) : 0;
    Clip& clip = project.edit(shooter);
    Spawn* gun = gunOf(clip);
    if (fired.isEmpty()) {
        if (gun)
            removeItem(clip, {Lane::Spawns, static_cast<std::size_t>(gun - clip.spawns.data())});
        return;
    }
    if (!gun)
        gun = &clip.spawns[addItem(clip, Lane::Spawns, firstShot).index];
    gun->clip = fired;
    gun->aim = SpawnAim::Root;
    gun->every = goesOn ? 0 : storableTime(std::max(std::ceil(busy / step) * step, usualPause));
    gun->attach = goesOn || busy > 0;
}

void giveNewGun(Project& project, const QString& shooter, const QString& spriteName, const VolleyPreset* preset) {
    Clip bullet = plainBullet({project.stage.width / 2.0, project.stage.height / 4.0}, spriteName);
    bullet.fit = Fit::Turn;
    setEnding(bullet, After::Continue);
    QString fired = appendClip(project, std::move(bullet));
    if (preset) {
        fired = addVolley(project, *preset, fired);
        project.edit(fired).after = After::Stop;
    }
    setGun(project, shooter, fired);
    if (preset &&
        preset->after == After::Loop) { // it is fired back to back instead, which also suits a shooter that loops
        Clip& clip = project.edit(shooter);
        gunOf(clip)->every = durationOf(preset->volley);
        moveItem(clip, {Lane::Spawns, static_cast<std::size_t>(gunOf(clip) - clip.spawns.data())}, 0);
    }
}

} // namespace arcsketch
