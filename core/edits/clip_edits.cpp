#include "core/edits/clip_edits.h"

#include "core/base/limits.h"
#include "core/edits/names.h"
#include "core/model/clip_values.h"
#include "core/model/references.h"
#include "core/model/variants.h"

namespace arcsketch {

namespace {

void dropReferences(Clip& clip, const QString& name) {
    std::erase_if(clip.spawns, [&](const Spawn& spawn) { return spawn.clip == name; });
    if (clip.onHit == name)
        clip.onHit.clear();
    clip.visit(
        [](Trajectory&) {},
        [&](Volley& volley) {
            for (QString* named : {&volley.clip, &volley.shape})
                if (*named == name)
                    named->clear();
        },
        [&](Storyboard& storyboard) {
            std::erase_if(storyboard.steps, [&](const Step& step) {
                return !step.clips.isEmpty() && step.clips.count(name) == step.clips.size();
            });
            for (Step& step : storyboard.steps)
                step.clips.removeAll(name);
        },
        [&](Blend& blend) { std::erase_if(blend.parts, [&](const BlendPart& part) { return part.clip == name; }); },
        [&](Encounter& encounter) {
            std::erase_if(encounter.actors, [&](const Actor& actor) { return actor.clip == name; });
        });
}

/// Takes back the shown variant's change of a name, where that name or the usual one is removed. A part of a list goes
/// with its usual clip, so the change cannot stay; a field that is left empty can keep it.
bool undoesShownName(Project& project, const ValueChange& change, const QStringList& removed) {
    Clip usual = *project.find(change.clip);
    QHash<QString, QVariant> swapped{{change.path, change.value}};
    swapValues(usual, swapped);
    const bool isInList = change.path.contains('.');
    if (!removed.contains(swapped[change.path].toString()) && !(isInList && removed.contains(change.value.toString())))
        return false;
    project.edit(change.clip) = std::move(usual);
    return true;
}

void forgetInVariants(Project& project, const QStringList& removed) {
    QSet<const QVariant*> names;
    forEachNameInVariants(project, FieldType::ClipName, [&](QVariant& name) { names << &name; });
    for (Variant& variant : project.variants) {
        const bool isShown = variant.name == project.shownVariant;
        std::vector<ValueChange> kept;
        for (const ValueChange& change : variant.changes) {
            const bool isName = names.contains(&change.value);
            if (isName && isShown && undoesShownName(project, change, removed))
                continue;
            if (!isName || !removed.contains(change.value.toString()))
                kept.push_back(change);
            else if (isShown)
                kept.push_back({change.clip, change.path, QString()});
        }
        variant.changes = std::move(kept);
    }
}

} // namespace

QString appendClip(Project& project, Clip clip) {
    clip.name = freeClipName(project, clip.name);
    return project.clips.emplace_back(std::move(clip))->name;
}

QString adoptSprite(Project& project, Sprite sprite) {
    if (const auto same = std::ranges::find(project.sprites, sprite.source, &Sprite::source);
        same != project.sprites.end())
        return same->name;
    sprite.name = freeSpriteName(project, sprite.name);
    return project.sprites.emplace_back(std::move(sprite)).name;
}

void removeClip(Project& project, const QString& name) {
    removeClips(project, {name});
}

void removeClips(Project& project, const QStringList& names) {
    forgetInVariants(project, names); // first, while their paths still hold
    std::erase_if(project.clips, [&](const Shared<Clip>& clip) { return names.contains(clip->name); });
    std::erase_if(project.exports, [&](const ExportTarget& target) { return names.contains(target.clip); });
    for (Shared<Clip>& clip : project.clips)
        for (const QString& used : referencesOf(*clip))
            if (names.contains(used))
                dropReferences(clip.edit(), used);
}

void removeSprite(Project& project, const QString& name) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `name` may belong to the sprite
    const QString removed = name;
    forEachNameInVariants(project, FieldType::SpriteName,
                          [&](QVariant& used) { used = used == removed ? QString() : used; });
    std::erase_if(project.sprites, [&](const Sprite& sprite) { return sprite.name == removed; });
    for (Shared<Clip>& clip : project.clips)
        if (clip->sprite == removed)
            clip.edit().sprite.clear();
    for (QString* worn : {&project.stage.casterSprite, &project.stage.targetSprite})
        if (*worn == removed)
            worn->clear();
}

Clip effectOf(const Stage& stage, const QString& spriteName, const std::vector<SpriteFrame>& frames) {
    Trajectory still{.facing = Facing::Fixed};
    still.path.nodes = {{Vec2{stage.width / 2.0, stage.height / 2.0}}};
    for (const SpriteFrame& frame : frames)
        still.duration += frames.size() > 1 ? frame.time : 0;
    still.duration = std::min(still.duration, limits::duration);
    return {.name = spriteName, .content = still, .sprite = spriteName};
}

Clip storyboardOf(const QString& name, const QStringList& clips) {
    Clip clip = Clip::make(Kind::Storyboard, name);
    for (const QString& each : clips)
        clip.as<Storyboard>()->steps.push_back({.clips = {each}});
    return clip;
}

Clip blendOf(const QString& name, const QStringList& clips) {
    Clip clip = Clip::make(Kind::Blend, name);
    for (const QString& each : clips)
        addPart(*clip.as<Blend>(), each);
    return clip;
}

void addPart(Blend& blend, const QString& clipName) {
    blend.parts.push_back({clipName, newPartWeight});
}

void removePart(Blend& blend, std::size_t index) {
    blend.parts.erase(blend.parts.begin() + static_cast<std::ptrdiff_t>(index));
}

void setSpawnedClip(Spawn& spawn, const QString& clipName, const Clip& parent, const Project& project) {
    const auto onlyLaunches = [&](const QString& name) { return project.find(name) && !project.find(name)->hasBody(); };
    const bool isFiring = parent.hasBody() && (parent.fit == Fit::Move || spawn.at < 1); // rather than bursting
    if (isFiring && spawn.aim == SpawnAim::Drawn && onlyLaunches(clipName) && !onlyLaunches(spawn.clip))
        spawn.aim = SpawnAim::Root;
    spawn.clip = clipName;
}

} // namespace arcsketch
