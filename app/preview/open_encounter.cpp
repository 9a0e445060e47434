#include "app/preview/open_encounter.h"

#include "app/document/encounter_commands.h"
#include "app/document/remarks.h"
#include "app/preview/frames.h"
#include "core/base/text.h"
#include "core/playback/clock.h"
#include "core/timing/durations.h"

#include <tuple>

namespace arcsketch {

namespace {

bool hasActor(const Clip& encounter, const QString& clipName) {
    const std::vector<Actor>& actors = encounter.as<Encounter>()->actors;
    return std::ranges::find(actors, clipName, &Actor::clip) != actors.end();
}

/// From the encounter that plays down to the open one. Each is an actor of the one before.
std::vector<const Clip*> wayToOpen(const Document& document, const Preview& preview) {
    const Clip* played = document.project().find(preview.played());
    if (!played || !played->as<Encounter>() || preview.mode() != Mode::Edit)
        return {};
    std::vector<const Clip*> way{played};
    const QStringList& breadcrumb = preview.pins().breadcrumb();
    const qsizetype deepest = breadcrumb.value(0) == played->name ? breadcrumb.indexOf(document.selection().clip) : 0;
    for (qsizetype depth = 1; depth <= deepest; ++depth) {
        const Clip* inner = document.project().find(breadcrumb[depth]);
        if (!inner || !inner->as<Encounter>() || !hasActor(*way.back(), inner->name))
            break;
        way.push_back(inner);
    }
    return way;
}

/// The ms for which an actor is not yet on at `time`, or already over.
double timeAway(const Actor& actor, const BakedClip* clip, double time) {
    const bool goesOn = clip && periodOf(*clip) > 0 && !actor.until;
    return std::max({actor.t - time, goesOn ? 0 : time - endOf(actor, clip ? clip->duration : 0), 0.0});
}

/// Of the actors of one clip: one that is on at `time`, then the one that was last selected, then the nearest.
const Actor& likeliestActor(const Clip& encounter, const QString& clipName, const BakedClip* clip, double time,
                            std::optional<std::size_t> lastSelected) {
    const std::vector<Actor>& actors = encounter.as<Encounter>()->actors;
    const auto rank = [&](const Actor& actor) {
        const double away = timeAway(actor, clip, time);
        return std::tuple(actor.clip != clipName, away > 0, &actor - actors.data() != lastSelected, away);
    };
    return *std::ranges::min_element(actors, {}, rank);
}

/// The latest launch and pass that has begun by `time`, within the encounter that has the actor.
EncounterClock clockOf(const Actor& actor, const BakedClip* clip, double time) {
    const double launch =
        actor.interval > 0 ? std::clamp(std::floor((time - actor.t) / actor.interval), 0.0, actor.count - 1.0) : 0;
    EncounterClock clock{actor.t + launch * actor.interval, actor.rate};
    clock.end = clock.start + actor.until.value_or(endless);
    if (const double period = clip ? periodOf(*clip) : 0; period > 0) {
        const double age = clock.toOwn(std::min(time, clock.end - instant));
        clock.start = clock.toPlayed(std::max(std::floor((age - clip->loopStart) / period), 0.0) * period);
    }
    return clock;
}

} // namespace

const Clip* openEncounter(const Document& document, const Preview& preview) {
    const std::vector<const Clip*> way = wayToOpen(document, preview);
    return way.empty() ? nullptr : way.back();
}

const Clip* encounterForStrokes(const Document& document, const Preview& preview) {
    const Clip *open = openEncounter(document, preview), *selected = document.clip();
    return open && (!selected || selected == open || hasActor(*open, selected->name)) ? open : nullptr;
}

EncounterClock openClock(const Document& document, const Preview& preview) {
    const std::vector<const Clip*> way = wayToOpen(document, preview);
    EncounterClock clock;
    for (std::size_t depth = 1; depth < way.size(); ++depth) {
        const Clip& outer = *way[depth - 1];
        const BakedClip* clip = document.baker().snapshot()->library.clip(way[depth]->name.toStdString());
        const double time = clock.toOwn(preview.playhead());
        const EncounterClock inner =
            clockOf(likeliestActor(outer, way[depth]->name, clip, time, preview.lastActorOf(outer.name)), clip, time);
        clock = {clock.toPlayed(inner.start), clock.rate * inner.rate, std::min(clock.end, clock.toPlayed(inner.end))};
    }
    return clock;
}

double entryTime(const Document& document, const Preview& preview) {
    return onFrame(std::max(openClock(document, preview).toOwn(preview.playhead()), 0.0));
}

void showNewActor(Document& document, Preview& preview) {
    const Actor* actor = selectedActor(document);
    if (!actor)
        return;
    const EncounterClock clock = openClock(document, preview);
    if (clock.toPlayed(actor->t) >= clock.end)
        remark(
            document,
            Text::tr(
                "\"%1\" is ended at %L2 s, before this actor enters. Drag the actor earlier, or the phase's end later.")
                .arg(document.selection().clip)
                .arg(clock.end / 1000, 0, 'f', 1));
    else if (preview.playhead() < clock.start)
        preview.transport().seek(clock.start);
}

void openSelectedActor(Document& document, Preview& preview) {
    const Actor* actor = selectedActor(document);
    if (!actor || actor->clip.isEmpty())
        return;
    const std::vector<const Clip*> way = wayToOpen(document, preview);
    if (way.empty() || way.back() != document.clip())
        return document.selectClip(actor->clip);
    if (const EncounterClock clock = openClock(document, preview);
        timeAway(*actor, document.baked(actor->clip).clip.get(), clock.toOwn(preview.playhead())) > 0)
        preview.transport().seek(clock.toPlayed(actor->t));
    QStringList ancestry;
    for (const Clip* encounter : way)
        ancestry << encounter->name;
    preview.selectInside(ancestry << actor->clip);
}

} // namespace arcsketch
