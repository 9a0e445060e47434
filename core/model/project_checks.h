#pragma once

#include "core/model/project.h"

// What makes a project sound as a whole. Each check throws an Error that names the clip and the cause.
namespace arcsketch {

/// For too many values, a name that is empty or used twice, or a text that is too long.
void checkData(const std::vector<Datum>& data);

/// For a clip that cannot be in the storyboard or blend named `outer`.
void checkMixable(const QString& outer, const Clip& inner);

/// For an empty name, or one used twice among clips, sprites or variants.
void checkNames(const Project& project);

/// As checkNames, and for a reference to a missing clip, a cycle, or nesting deeper than limits::clipDepth.
void checkReferences(const Project& project);

/// For what an edit has made wrong: a value that a file cannot hold, or a clip whose references were sound and no
/// longer are. Faults that `before` had are left for the designer to mend one by one.
void checkEdit(const Project& before, const Project& after);

} // namespace arcsketch
