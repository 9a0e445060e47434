#include "app/document/clip_commands.h"

#include "core/base/text.h"
#include "core/edits/clip_edits.h"
#include "core/edits/copy_edits.h"
#include "core/edits/folder_edits.h"
#include "core/edits/motion_edits.h"
#include "core/edits/names.h"
#include "core/model/references.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

namespace {

const Clip* lastMover(const Document& document) {
    const Clip* last = nullptr;
    for (const Shared<Clip>& clip : document.project().clips)
        last = clip->hasPath() ? &*clip : last;
    return document.clip() && document.clip()->hasPath() ? document.clip() : last;
}

QStringList selectedMixable(const Document& document) {
    QStringList names = document.selection().allClips();
    names.removeIf([&](const QString& name) { return document.project().find(name)->as<Encounter>() != nullptr; });
    return names;
}

/// `sprite` is one of the project's.
QString appendEffect(Project& project, const Sprite& sprite, SpriteCache& cache) {
    return appendClip(project, effectOf(project.stage, sprite.name, cache.load(sprite).baked.frames));
}

} // namespace

void addClip(Document& document, const QString& label, const Clip& clip) {
    document.edit(label,
                  [&](Project& project, Selection& selection) { selection = {.clip = appendClip(project, clip)}; });
}

void addTrajectory(Document& document, const QString& label, const QString& name, Trajectory trajectory,
                   bool inheritsMotion) {
    const Clip* model = lastMover(document);
    if (model)
        inheritFacing(trajectory, *model->as<Trajectory>());
    if (model && inheritsMotion)
        inheritMotion(trajectory, *model->as<Trajectory>());
    addClip(document, label,
            {.name = name, .content = std::move(trajectory), .sprite = model ? model->sprite : QString()});
}

QString addExplosion(Project& project) {
    SpriteCache cache;
    const QString name = adoptSprite(project, builtinSprite("explosion"));
    return appendEffect(project, *project.findSprite(name), cache);
}

void addEffectClip(Document& document, SpriteCache& sprites) {
    document.edit(Text::tr("New effect"), [&](Project& project, Selection& selection) {
        const Sprite* selected = project.findSprite(selection.sprite);
        selection = {.clip = selected ? appendEffect(project, *selected, sprites) : addExplosion(project)};
    });
}

void addStoryboard(Document& document) {
    addClip(document, Text::tr("New storyboard"), storyboardOf(Text::tr("storyboard"), selectedMixable(document)));
}

void addBlend(Document& document) {
    addClip(document, Text::tr("New blend"), blendOf(Text::tr("blend"), selectedMixable(document)));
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
        const QStringList copies = duplicateClips(project, selection.allClips());
        selection = {.clip = copies.value(0), .others = copies.mid(1)};
    });
}

void deleteClips(Document& document, const QStringList& names) {
    document.edit(Text::tr("Delete clip"), [&](Project& project, Selection& selection) {
        const int place = project.indexOf(selection.clip);
        removeClips(project, names);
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
        shiftClips(project, selection.allClips(), places);
    });
}

void useSprite(Document& document, const Sprite& sprite, SpriteUse use) {
    document.edit(Text::tr("Add sprite"), [&](Project& project, Selection& selection) {
        const QString name = adoptSprite(project, sprite);
        const Clip* clip = project.find(selection.clip);
        const bool hasNone = clip && clip->sprite.isEmpty() && clip->hasBody() && !clip->inheritsSprite();
        if (hasNone || (use == SpriteUse::Always && clip && clip->hasBody()))
            project.edit(selection.clip).sprite = name;
        else
            selection.sprite = name;
        for (const QString& other : std::as_const(selection.others))
            if (use == SpriteUse::Always && project.find(other)->hasBody())
                project.edit(other).sprite = name;
    });
}

void showSelectedSprite(Document& document) {
    if (!document.selection().sprite.isEmpty() && document.clip() && document.clip()->hasBody())
        document.editClip(Text::tr("Change sprite"),
                          [](Clip& clip, Selection& selection) { clip.sprite = selection.sprite; });
}

void changeSpriteName(Document& document, const QString& to) {
    document.edit(Text::tr("Rename"), [&](Project& project, Selection& selection) {
        renameSprite(project, selection.sprite, to);
        selection.sprite = to;
    });
}

QStringList usableClips(const Document& document) {
    return usableBy(document.project(), document.selection().clip);
}

QStringList usableParts(const Document& document) {
    return document.content<Encounter>() ? usableClips(document)
                                         : mixableInto(document.project(), document.selection().clip);
}

} // namespace arcsketch
