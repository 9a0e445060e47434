#pragma once

#include "core/sprites/sprite_art.h"

#include <functional>

namespace arcsketch {

/// Told of each file and folder just before it is read, whether or not it is there.
using FileNotice = std::function<void(const QString& path)>;

/// The frames of a sprite's source: at least one. Throws Error.
Frames decodeFrames(const Sprite& sprite, const FileNotice& notice);

/// One image or GIF, rather than a file for each frame or an Aseprite export.
bool isImageSource(const QString& source);

bool hasImageSuffix(const QString& path);
bool hasJsonSuffix(const QString& path);

} // namespace arcsketch
