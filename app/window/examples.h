#pragma once

#include "core/model/project.h"

namespace arcsketch {

/// A small project that is built into the program.
struct Example {
    QString file;
    QString title;
    QString about;
    int welcomeRank = 0; ///< its place on the first screen, from 1, or 0 for none

    Project load() const;
    /// Made by resources/scripts/example_pictures.sh.
    QString picturePath() const;
};

std::vector<Example> examples();

} // namespace arcsketch
