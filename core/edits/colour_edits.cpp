#include "core/edits/colour_edits.h"

#include "core/edits/dive_looks.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

bool hasPlainTint(const Clip& clip) {
    return clip.tracks.tint.size() == 1 && clip.tracks.tint.front().value != Tint();
}

void setTint(Clip& clip, const Tint& colour) {
    clip.tracks.tint = colour == Tint() ? Track<Tint>() : Track<Tint>{{0, colour}};
    leaveColourToTint(clip);
}

void recolourLaunched(Project& project, const QString& name, const Tint& before, const Tint& after) {
    const Clip* dive = diveOf(project, *project.find(name));
    const QStringList own{name, dive ? dive->name : name};
    const auto isOwn = [&](const QString& user) { return own.contains(user); };
    for (const QString& each : referencesOf(*project.find(name))) {
        const Clip* clip = project.find(each);
        if (clip && clip->isEffect() && hasPlainTint(*clip) && colourOf(*clip) == before &&
            std::ranges::all_of(usersOf(project, each), isOwn))
            setTint(project.edit(each), after);
    }
}

} // namespace

Tint colourOf(const Clip& clip) {
    const Tint tint = valueAt(clip.tracks.tint, 0, Tint());
    return tint == Tint() && clip.trail ? Tint{clip.trail->color.r, clip.trail->color.g, clip.trail->color.b} : tint;
}

void leaveColourToTint(Clip& clip) {
    if (!clip.trail || !hasPlainTint(clip))
        return;
    for (Rgba* colour : {&clip.trail->color, &clip.trail->endColor})
        colour->r = colour->g = colour->b = std::max({colour->r, colour->g, colour->b});
}

void setPlainColour(Project& project, const QString& name, const Tint& colour) {
    Clip& clip = project.edit(name);
    const Tint before = colourOf(clip);
    setTint(clip, colour);
    recolourLaunched(project, name, before, colourOf(clip));
}

void setTrailColour(Project& project, const QString& name, const Tint& colour) {
    Clip& clip = project.edit(name);
    if (hasPlainTint(clip) || !clip.trail)
        return setPlainColour(project, name, colour);
    const Tint before = colourOf(clip);
    Rgba &head = clip.trail->color, &tail = clip.trail->endColor;
    const bool wasEven = Tint{tail.r, tail.g, tail.b} == before;
    // Light deepens as it fades.
    const auto atTail = [&, brightest = std::max({colour.r, colour.g, colour.b, 1e-6})](double channel) {
        return wasEven ? channel : std::round(channel * channel / brightest * 255) / 255;
    };
    head = {colour.r, colour.g, colour.b, head.a};
    tail = {atTail(colour.r), atTail(colour.g), atTail(colour.b), tail.a};
    recolourLaunched(project, name, before, colour);
}

} // namespace arcsketch
