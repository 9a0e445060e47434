#pragma once

#include "core/model/field.h"
#include "core/model/project.h"

// A project shows one variant at a time, or none. Showing one swaps its values with those in the clips, so everything
// else edits, bakes and plays a plain project.
namespace arcsketch {

/// An empty name shows none. Throws Error where there is no such variant.
void showVariant(Project& project, const QString& name);
Project withVariant(Project project, const QString& name);

/// Call it after each edit. Changes follow their items through the lists, go with those that were deleted, and are
/// copied with those that were copied.
///
/// While a variant is shown, an edit that only sets values is noted in that variant. One that adds, removes, reorders
/// or reshapes is for all of them, except for the values that the variant has changed already.
void keepVariants(Project& after, const Project& before);

/// What the shown variant changes at this path of the clip, with the usual value. Null where it changes nothing.
const ValueChange* shownChange(const Project& project, const QString& clipName, const QString& path);

/// Calls `rename` with each value of a variant that is the name of a clip or a sprite, as `type` says.
void forEachNameInVariants(Project& project, FieldType type, const std::function<void(QVariant& name)>& rename);

} // namespace arcsketch
