#pragma once

#include "core/model/project.h"

namespace arcsketch {

/// Throws Error where an edit has made a project that would not open again: a point past the limits, a cycle, or
/// clips nested too deep. Only what differs from `before` is looked at.
void requireSavable(const Project& after, const Project& before);

} // namespace arcsketch
