#include "core/edits/names.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/edits/name_pool.h"
#include "core/model/references.h"
#include "core/model/variants.h"

namespace arcsketch {

namespace {

void applyRenames(Shared<Clip>& clip, const Renames& clips, const Renames& sprites) {
    bool affected = clips.contains(clip->name) || sprites.contains(clip->sprite);
    forEachReference(*clip, [&](const QString& name) { affected = affected || clips.contains(name); });
    if (!affected)
        return;
    Clip& edited = clip.edit();
    edited.name = clips.value(edited.name, edited.name);
    edited.sprite = sprites.value(edited.sprite, edited.sprite);
    forEachReference(edited, [&](QString& name) { name = clips.value(name, name); });
}

} // namespace

void applyRenames(Project& project, const Renames& clips, const Renames& sprites) {
    forEachNameInVariants(project, FieldType::ClipName,
                          [&](QVariant& name) { name = clips.value(name.toString(), name.toString()); });
    forEachNameInVariants(project, FieldType::SpriteName,
                          [&](QVariant& name) { name = sprites.value(name.toString(), name.toString()); });
    for (Variant& variant : project.variants)
        for (ValueChange& change : variant.changes)
            change.clip = clips.value(change.clip, change.clip);
    for (Shared<Clip>& clip : project.clips)
        applyRenames(clip, clips, sprites);
    for (Sprite& sprite : project.sprites)
        sprite.name = sprites.value(sprite.name, sprite.name);
    for (QString* worn : {&project.stage.casterSprite, &project.stage.targetSprite})
        *worn = sprites.value(*worn, *worn);
    for (ExportTarget& target : project.exports)
        target.clip = clips.value(target.clip, target.clip);
}

void requireFreeName(const QString& name, bool taken) {
    if (name.isEmpty())
        throw Error(Text::tr("a name cannot be empty"));
    if (taken)
        throw Error(Text::tr("the name \"%1\" is taken").arg(name));
}

QString freeClipName(const Project& project, const QString& wish) {
    NamePool pool;
    pool.addClips(project);
    return pool.take(wish.isEmpty() ? "clip" : wish);
}

QString freeSpriteName(const Project& project, const QString& wish) {
    NamePool pool;
    pool.addSprites(project);
    return pool.take(wish.isEmpty() ? "sprite" : wish);
}

QString freeFolderName(const Project& project, const QString& wish) {
    NamePool pool;
    pool.addFolders(project);
    return pool.take(wish);
}

void renameClip(Project& project, const QString& from, const QString& to) {
    if (!project.find(from))
        throw Error(noClipNamed(from));
    if (from == to)
        return;
    requireFreeName(to, project.find(to) != nullptr);
    applyRenames(project, {{from, to}}, {});
}

void renameSprite(Project& project, const QString& from, const QString& to) {
    if (!project.findSprite(from))
        throw Error(Text::tr("there is no sprite named \"%1\"").arg(from));
    if (from == to)
        return;
    requireFreeName(to, project.findSprite(to) != nullptr);
    applyRenames(project, {}, {{from, to}});
}

} // namespace arcsketch
