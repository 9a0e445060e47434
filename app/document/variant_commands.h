#pragma once

#include "app/document/document.h"

// Commands on the variant that is shown. Each is one step of undo.
namespace arcsketch {

/// It changes nothing yet, and is shown.
void addEmptyVariant(Document& document, const QString& name);
void copyShownVariant(Document& document, const QString& name);
void renameShownVariant(Document& document, const QString& name);
void deleteShownVariant(Document& document);

/// Takes back those of its changes in these clips that `which` picks, or else all.
void resetClips(Document& document, const QStringList& clips, const QString& label,
                const std::function<bool(const Clip&, const ValueChange&)>& which = {});

} // namespace arcsketch
