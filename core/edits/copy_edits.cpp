#include "core/edits/copy_edits.h"

#include "core/edits/folder_edits.h"
#include "core/edits/name_pool.h"
#include "core/edits/names.h"
#include "core/model/variants.h"

#include <algorithm>
#include <iterator>

namespace arcsketch {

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
