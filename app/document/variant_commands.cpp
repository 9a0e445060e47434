#include "app/document/variant_commands.h"

#include "core/base/text.h"
#include "core/edits/variant_edits.h"

namespace arcsketch {

void addEmptyVariant(Document& document, const QString& name) {
    document.edit(Text::tr("Add variant"),
                  [&](Project& project, Selection& /*selection*/) { addVariant(project, name); });
}

void copyShownVariant(Document& document, const QString& name) {
    document.edit(Text::tr("Copy variant"), [&](Project& project, Selection& /*selection*/) {
        addVariant(project, name, document.project().shownVariant);
    });
}

void renameShownVariant(Document& document, const QString& name) {
    document.edit(Text::tr("Rename variant"), [&](Project& project, Selection& /*selection*/) {
        renameVariant(project, document.project().shownVariant, name);
    });
}

void deleteShownVariant(Document& document) {
    document.edit(Text::tr("Delete variant"),
                  [](Project& project, Selection& /*selection*/) { removeVariant(project, project.shownVariant); });
}

void resetClips(Document& document, const QStringList& clips, const QString& label,
                const std::function<bool(const Clip&, const ValueChange&)>& which) {
    document.edit(label, [&](Project& project, Selection& /*selection*/) {
        for (const QString& name : clips)
            for (const ValueChange& change : shownChanges(project, name))
                if (!which || which(*document.project().find(name), change))
                    resetValue(project, name, change.path);
    });
}

} // namespace arcsketch
