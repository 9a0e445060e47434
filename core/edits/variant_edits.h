#pragma once

#include "core/model/project.h"

namespace arcsketch {

/// Adds a variant that changes nothing yet, or what `copied` does, and shows it. Throws Error where the name is empty
/// or taken.
void addVariant(Project& project, const QString& name, const QString& copied = {});
/// Its remembered exports follow. Throws Error where `to` is empty or taken.
void renameVariant(Project& project, const QString& from, const QString& to);
/// With its remembered exports.
void removeVariant(Project& project, const QString& name);
/// The shown values become the usual ones, and all variants go, with the remembered exports of the others.
void keepOnlyShownVariant(Project& project);
/// Puts a value that the shown variant changes back to its usual one.
void resetValue(Project& project, const QString& clipName, const QString& path);

/// Those of the shown variant in this clip. They hold its usual values.
std::vector<ValueChange> shownChanges(const Project& project, const QString& clipName);
/// The clip with these of its `shownChanges` taken back. Its items stay in their places.
Clip withUsualValues(Clip clip, const std::vector<ValueChange>& changes);

/// As extractClips, and with the clips and sprites that they need only in another variant.
Project extractWithVariants(const Project& project, const QStringList& names);

} // namespace arcsketch
