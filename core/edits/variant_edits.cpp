#include "core/edits/variant_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/names.h"
#include "core/model/clip_values.h"
#include "core/model/references.h"
#include "core/model/variants.h"

#include <iterator>

namespace arcsketch {

void addVariant(Project& project, const QString& name, const QString& copied) {
    requireFreeName(name, project.findVariant(name) != nullptr);
    if (project.variants.size() >= limits::variants)
        throw Error(Text::tr("a project cannot have more than the limit of %1 variants").arg(limits::variants));
    showVariant(project, {});
    const Variant* original = project.findVariant(copied);
    project.variants.push_back({name, original ? original->changes : std::vector<ValueChange>()});
    showVariant(project, name);
}

void renameVariant(Project& project, const QString& from, const QString& to) {
    if (from == to || !project.findVariant(from))
        return;
    requireFreeName(to, project.findVariant(to) != nullptr);
    const auto rename = [old = from, &to](QString& name) { name = name == old ? to : name; };
    for (Variant& variant : project.variants)
        rename(variant.name);
    for (ExportTarget& target : project.exports)
        rename(target.variant);
    rename(project.shownVariant);
}

void removeVariant(Project& project, const QString& name) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `name` may belong to the project
    const QString removed = name;
    if (!project.findVariant(removed))
        return;
    if (project.shownVariant == removed)
        showVariant(project, {});
    std::erase_if(project.variants, [&](const Variant& variant) { return variant.name == removed; });
    std::erase_if(project.exports, [&](const ExportTarget& target) { return target.variant == removed; });
}

void keepOnlyShownVariant(Project& project) {
    std::erase_if(project.exports, [&](const ExportTarget& target) { return target.variant != project.shownVariant; });
    for (ExportTarget& target : project.exports)
        target.variant.clear();
    project.variants.clear();
    project.shownVariant.clear();
}

void resetValue(Project& project, const QString& clipName, const QString& path) {
    if (const ValueChange* change = shownChange(project, clipName, path)) {
        QHash<QString, QVariant> usual{{path, change->value}};
        swapValues(project.edit(clipName), usual);
    }
}

std::vector<ValueChange> shownChanges(const Project& project, const QString& clipName) {
    std::vector<ValueChange> changes;
    if (const Variant* shown = project.findVariant(project.shownVariant))
        std::ranges::copy_if(shown->changes, std::back_inserter(changes),
                             [&](const ValueChange& change) { return change.clip == clipName; });
    return changes;
}

Clip withUsualValues(Clip clip, const std::vector<ValueChange>& changes) {
    QHash<QString, QVariant> usual;
    for (const ValueChange& change : changes)
        usual.insert(change.path, change.value);
    swapValues(clip, usual);
    return clip;
}

Project extractWithVariants(const Project& project, const QStringList& names) {
    Project part = extractClips(project, names);
    QStringList missing;
    forEachNameInVariants(part, FieldType::ClipName, [&](QVariant& name) {
        if (!part.find(name.toString()) && project.find(name.toString()))
            missing << name.toString();
    });
    if (!missing.isEmpty())
        return extractWithVariants(project, names + missing);
    forEachNameInVariants(part, FieldType::SpriteName, [&](QVariant& name) {
        if (const Sprite* sprite = project.findSprite(name.toString()); sprite && !part.findSprite(sprite->name))
            part.sprites.push_back(*sprite);
    });
    return part;
}

} // namespace arcsketch
