#pragma once

#include "app/document/document.h"

#include <QMimeData>

namespace arcsketch {

/// Puts the selected clips, with all that they need, on the system's clipboard as the text of a project.
void copySelected(const Document& document);
/// Throws Error where the clipboard holds no clips.
void pasteClips(Document& document);

/// For dragging clips within one window.
std::unique_ptr<QMimeData> clipDrag(const QStringList& names);
QStringList draggedClips(const QMimeData& data);

} // namespace arcsketch
