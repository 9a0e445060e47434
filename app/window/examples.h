#pragma once

#include "core/model/project.h"

namespace arcsketch {

/// A small project that is built into the program.
struct Example {
    QString file;
    QString title;
    QString about;
    bool isOnWelcome = false; ///< the first screen has room for two rows

    Project load() const;
};

std::vector<Example> examples();

} // namespace arcsketch
