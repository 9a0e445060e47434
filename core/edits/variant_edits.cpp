#include "core/edits/variant_edits.h"

#include "core/edits/names.h"
#include "core/model/clip_values.h"
#include "core/model/variants.h"

namespace arcsketch {

void addVariant(Project& project, const QString& name, const QString& copied) {
    requireFreeName(name, project.findVariant(name) != nullptr);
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

} // namespace arcsketch
