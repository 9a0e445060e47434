#include "app/document/clip_commands.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/names.h"
#include "core/model/references.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

namespace {

QString append(Project& project, Clip clip) {
    clip.name = freeClipName(project, clip.name);
    project.clips.emplace_back(clip);
    return clip.name;
}

/// The sprite's name in the project.
QString adopt(Project& project, Sprite sprite) {
    if (const auto same = std::ranges::find(project.sprites, sprite.source, &Sprite::source);
        same != project.sprites.end())
        return same->name;
    sprite.name = freeSpriteName(project, sprite.name);
    project.sprites.push_back(sprite);
    return sprite.name;
}

const Clip* lastMover(const Document& document) {

    const Clip* last = nullptr;
    for (const Shared<Clip>& clip : document.project().clips)
        last = clip->hasPath() ? &*clip : last;
    return document.clip() && document.clip()->hasPath() ? document.clip() : last;
}

/// It suits the sprite: a ship stays upright, and a grenade spins.
void inheritFacingOf(const Trajectory& model, Trajectory& trajectory) {
    trajectory.facing = model.facing;
    trajectory.angle = model.angle;
    trajectory.spin = model.spin;
}

void inheritMotionOf(const Trajectory& model, Trajectory& trajectory) {
    // Keyed stages belong to their own path, and a shape has no hand's timing.
    if (model.motion == Motion::Keyed || (model.motion == Motion::Drawn && trajectory.stroke->empty()))
        return;
    trajectory.motion = model.motion;
    trajectory.speed = model.speed;
    trajectory.acceleration = model.acceleration;
    trajectory.easing = model.easing;
}

/// `sprite` is one of the project's. The clip lasts as long as its frames.
Clip effectOf(const Project& project, const Sprite& sprite, SpriteCache& cache) {
    Trajectory still{.facing = Facing::Fixed};
    still.path.nodes = {{Vec2{project.stage.width / 2.0, project.stage.height / 2.0}}};
    const std::vector<SpriteFrame> frames = cache.load(sprite).baked.frames;
    for (const SpriteFrame& frame : frames)
        still.duration += frames.size() > 1 ? frame.time : 0;
    still.duration = std::min(still.duration, limits::duration);
    return {.name = sprite.name, .content = still, .sprite = sprite.name};
}

} // namespace

void addClip(Document& document, const QString& label, const Clip& clip) {
    document.edit(label, [&](Project& project, Selection& selection) { selection = {.clip = append(project, clip)}; });
}

void addTrajectory(Document& document, const QString& label, const QString& name, const Trajectory& trajectory,
                   bool inheritMotion) {
    Clip clip{.name = name, .content = trajectory};
    if (const Clip* model = lastMover(document)) {
        clip.sprite = model->sprite;
        inheritFacingOf(*model->as<Trajectory>(), *clip.as<Trajectory>());
        if (inheritMotion)
            inheritMotionOf(*model->as<Trajectory>(), *clip.as<Trajectory>());
    }
    addClip(document, label, clip);
}

QString addExplosion(Project& project) {
    SpriteCache cache;
    const QString name = adopt(project, *std::ranges::find(builtinSprites(), "explosion", &Sprite::name));
    return append(project, effectOf(project, *project.findSprite(name), cache));
}

void addStillClip(Document& document, SpriteCache& sprites) {
    document.edit(Text::tr("New effect"), [&](Project& project, Selection& selection) {
        const Sprite* selected = project.findSprite(selection.sprite);
        selection = {.clip = selected ? append(project, effectOf(project, *selected, sprites)) : addExplosion(project)};
    });
}

void addStoryboard(Document& document) {
    Clip clip = Clip::make(Kind::Storyboard, Text::tr("storyboard"));
    for (const QString& name : document.selection().allClips())
        clip.as<Storyboard>()->steps.push_back({.clips = {name}});
    addClip(document, Text::tr("New storyboard"), clip);
}

void addBlend(Document& document) {
    Clip clip = Clip::make(Kind::Blend, Text::tr("blend"));
    for (const QString& name : document.selection().allClips())
        clip.as<Blend>()->parts.push_back({name, newPartWeight});
    addClip(document, Text::tr("New blend"), clip);
}

void mergeProject(Document& document, const QString& label, const Project& other) {
    document.edit(label, [&](Project& project, Selection& selection) {
        const QStringList names = addProject(project, other);
        const auto root =
            std::ranges::find_if(names, [&](const QString& name) { return usersOf(project, name).isEmpty(); });
        if (root != names.end())
            selection = {.clip = *root};
    });
}

void duplicateSelected(Document& document) {
    document.edit(Text::tr("Duplicate"), [](Project& project, Selection& selection) {
        QStringList copies;
        for (const QString& name : selection.allClips())
            copies << append(project, *project.find(name));
        selection = {.clip = copies.value(0), .others = copies.mid(1)};
    });
}

void deleteClips(Document& document, const QStringList& names) {
    document.edit(Text::tr("Delete clip"), [&](Project& project, Selection& selection) {
        const int place = project.indexOf(selection.clip);
        for (const QString& name : names)
            removeClip(project, name);
        if (place >= 0 && !project.find(selection.clip) && !project.clips.empty())
            selection = {.clip = project.clips[std::min<std::size_t>(place, project.clips.size() - 1)]->name};
    });
}

void changeClipName(Document& document, const QString& from, const QString& to) {
    if (from == to)
        return;
    document.edit(Text::tr("Rename"), [&](Project& project, Selection& selection) {
        renameClip(project, from, to);
        if (selection.clip == from)
            selection.clip = to;
    });
}

void setClipHidden(Document& document, const QString& name, bool hidden) {
    document.edit(hidden ? Text::tr("Hide") : Text::tr("Show"),
                  [&](Project& project, Selection& /*selection*/) { project.edit(name).hidden = hidden; });
}

void shiftSelectedClip(Document& document, int places) {
    document.edit(Text::tr("Reorder clips"), [places](Project& project, Selection& selection) {
        const int from = project.indexOf(selection.clip), to = from + places;
        if (from >= 0 && to >= 0 && to < std::ssize(project.clips))
            std::swap(project.clips[from], project.clips[to]);
    });
}

void useSprite(Document& document, const Sprite& sprite, SpriteUse use) {
    document.edit(Text::tr("Add sprite"), [&](Project& project, Selection& selection) {
        const QString name = adopt(project, sprite);
        const Clip* clip = project.find(selection.clip);
        const bool hasNone = clip && clip->sprite.isEmpty() && clip->kind() == Kind::Trajectory;
        if (hasNone || (use == SpriteUse::Always && clip && clip->kind() != Kind::Volley))
            project.edit(selection.clip).sprite = name;
        else
            selection.sprite = name;
    });
}

void showSelectedSprite(Document& document) {
    if (!document.selection().sprite.isEmpty() && !document.content<Volley>())
        document.editClip(Text::tr("Change sprite"),
                          [](Clip& clip, Selection& selection) { clip.sprite = selection.sprite; });
}

QStringList usableClips(const Document& document) {
    return usableBy(document.project(), document.selection().clip);
}

} // namespace arcsketch
