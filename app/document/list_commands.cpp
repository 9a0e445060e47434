#include "app/document/list_commands.h"

#include "core/base/text.h"
#include "core/edits/names.h"
#include "core/edits/variant_edits.h"

namespace arcsketch {

void moveInList(Document& document, const QStringList& names, const ListPlace& place) {
    document.edit(Text::tr("Move in the list"),
                  [&](Project& project, Selection& /*selection*/) { moveClips(project, names, place); });
}

void putSelectedInFolder(Document& document) {
    document.edit(Text::tr("New folder"), [](Project& project, Selection& selection) {
        setFolder(project, selection.allClips(), freeFolderName(project, selection.clip));
    });
}

void takeSelectedOutOfFolders(Document& document) {
    document.edit(Text::tr("Take out of folder"),
                  [](Project& project, Selection& selection) { setFolder(project, selection.allClips(), {}); });
}

void changeFolderName(Document& document, const QString& from, const QString& to) {
    document.edit(Text::tr("Rename folder"),
                  [&](Project& project, Selection& /*selection*/) { renameFolder(project, from, to); });
}

void setSelectedHidden(Document& document, bool hidden) {
    document.edit(hidden ? Text::tr("Hide") : Text::tr("Show"), [hidden](Project& project, Selection& selection) {
        for (const QString& name : selection.allClips())
            if (project.find(name)->hasBody())
                project.edit(name).hidden = hidden;
    });
}

void selectUsedClips(Document& document) {
    const Selection& selection = document.selection();
    document.select(
        {.clip = selection.clip, .others = extractWithVariants(document.project(), selection.allClips()).clipNames()});
}

} // namespace arcsketch
