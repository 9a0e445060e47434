#pragma once

#include "core/model/field.h"

namespace arcsketch {

/// The languages that there is a player for.
const std::vector<Choice>& playerLanguages();

/// Writes that player's files into `folder`, which is made if need be, and returns their paths. Throws Error.
QStringList writePlayer(const QString& language, const QString& folder);

} // namespace arcsketch
