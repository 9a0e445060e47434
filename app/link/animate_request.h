#pragma once

#include "core/geometry/vec2.h"

#include <QSet>
#include <QString>

#include <optional>

namespace arcsketch {

/// A game's wish to see a clip played.
struct AnimateRequest {
    QString clip;
    std::optional<Vec2> caster; ///< in the game's units: stage pixels times the project's scale
    std::optional<Vec2> target; ///< only with a caster
};

/// Reads `animate NAME[:X,Y[:X,Y]]`, without its line end. Throws an Error for any other line, or an unknown name.
AnimateRequest parseAnimate(const QByteArray& line, const QSet<QString>& clipNames);

} // namespace arcsketch
