#pragma once

#include "app/document/document.h"
#include "core/edits/folder_edits.h"

// Commands that arrange the clip list. Each is one step of undo.
namespace arcsketch {

void moveInList(Document& document, const QStringList& names, const ListPlace& place);
/// A new folder, named after the selected clip.
void putSelectedInFolder(Document& document);
void takeSelectedOutOfFolders(Document& document);
void changeFolderName(Document& document, const QString& from, const QString& to);
void setSelectedHidden(Document& document, bool hidden);

/// Adds to the selection all the clips that it needs. It is no edit.
void selectUsedClips(Document& document);

} // namespace arcsketch
