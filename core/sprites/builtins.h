#pragma once

#include "core/model/project.h"
#include "core/sprites/sprite_art.h"

namespace arcsketch {

/// The built-in art, ready to add to a project: each is named NAME, with the source "builtin:NAME". The dart is first.
const std::vector<Sprite>& builtinSprites();
/// `name` must be one of theirs.
const Sprite& builtinSprite(const QString& name);

/// Painted when first asked for. Throws Error, listing the names, where `source` is none of them.
std::shared_ptr<const Frames> builtinFrames(const QString& source);

inline bool isBuiltin(const QString& source) {
    return source.startsWith("builtin:");
}

} // namespace arcsketch
