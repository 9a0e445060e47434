#pragma once

#include "core/project_file/record.h"

namespace arcsketch {

/// The variants under a project's `record`, whose clips have been read into `project`. A change that names nothing is
/// refused.
std::vector<Variant> readVariants(Record& record, const Project& project);

} // namespace arcsketch
