#include "core/edits/names.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/edits/folder_edits.h"
#include "core/model/references.h"
#include "core/model/variants.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <iterator>

namespace arcsketch {

namespace {

using Renames = QHash<QString, QString>;

/// Hands out names that are not yet taken.
class NamePool {
public:
    void addClips(const Project& project) {
        for (const Shared<Clip>& clip : project.clips)
            taken_ << clip->name;
    }
    void addSprites(const Project& project) {
        for (const Sprite& sprite : project.sprites)
            taken_ << sprite.name;
    }
    void addFolders(const Project& project) {
        for (const Shared<Clip>& clip : project.clips)
            taken_ << clip->folder;
    }
    bool has(const QString& name) const { return taken_.contains(name); }

    QString take(const QString& wish) {
        static const QRegularExpression numbered(R"(^(.+)-([1-9]\d{0,8})$)");
        QString name = wish;
        if (has(name)) {
            const QRegularExpressionMatch match = numbered.match(wish);
            const QString stem = match.hasMatch() ? match.captured(1) : wish;
            int& number = lastNumbers_[stem];
            number = std::max({number, match.captured(2).toInt(), 1});
            while (has(name))
                name = stem + '-' + QString::number(++number);
        }
        taken_ << name;
        return name;
    }

private:
    QSet<QString> taken_;
    QHash<QString, int> lastNumbers_; ///< so that many collisions on one stem do not each count from 2
};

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

} // namespace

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

QStringList addProject(Project& project, const Project& other) {
    Project added = withVariant(other, other.findVariant(project.shownVariant) ? project.shownVariant : QString());
    std::erase_if(added.sprites, [&](const Sprite& sprite) {
        const Sprite* own = project.findSprite(sprite.name);
        return own && *own == sprite;
    });

    // New names avoid both projects, so that a name which does not collide is kept.
    NamePool ownClips;
    ownClips.addClips(project);
    NamePool clipNames = ownClips, spriteNames;
    clipNames.addClips(added);
    spriteNames.addSprites(project);
    spriteNames.addSprites(added);

    Renames clips, sprites;
    for (const Shared<Clip>& clip : added.clips)
        if (ownClips.has(clip->name))
            clips.insert(clip->name, clipNames.take(clip->name));
    for (const Sprite& sprite : added.sprites)
        if (project.findSprite(sprite.name))
            sprites.insert(sprite.name, spriteNames.take(sprite.name));
    applyRenames(added, clips, sprites);

    project.clips.insert(project.clips.end(), added.clips.begin(), added.clips.end());
    project.sprites.insert(project.sprites.end(), added.sprites.begin(), added.sprites.end());
    for (const Variant& variant : added.variants) {
        if (const auto own = std::ranges::find(project.variants, variant.name, &Variant::name);
            own != project.variants.end())
            own->changes.insert(own->changes.end(), variant.changes.begin(), variant.changes.end());
        else if (!variant.changes.empty())
            project.variants.push_back(variant);
    }
    return added.clipNames();
}

QStringList duplicateClips(Project& project, const QStringList& names) {
    NamePool clipNames, folderNames;
    clipNames.addClips(project);
    folderNames.addFolders(project);
    Renames clips, folders;
    QStringList given;
    for (const QString& name : names)
        given << *clips.insert(name, clipNames.take(name));
    for (const QString& folder : foldersFilledBy(project, names))
        if (clipsInFolder(project, folder).size() > 1)
            folders.insert(folder, folderNames.take(folder));

    Project copies = project;
    std::erase_if(copies.clips, [&](const Shared<Clip>& clip) { return !clips.contains(clip->name); });
    for (Variant& variant : copies.variants)
        std::erase_if(variant.changes, [&](const ValueChange& change) { return !clips.contains(change.clip); });
    applyRenames(copies, clips, {});
    for (Shared<Clip>& copy : copies.clips) {
        copy.edit().folder = folders.value(copy->folder, copy->folder);
        project.clips.push_back(copy);
    }
    for (std::size_t index = 0; index < copies.variants.size(); ++index)
        std::ranges::copy(copies.variants[index].changes, std::back_inserter(project.variants[index].changes));
    return given;
}

} // namespace arcsketch
