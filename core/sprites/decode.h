#pragma once

#include "core/sprites/sprite_art.h"

#include <functional>

namespace arcsketch {

/// Told of each file and folder just before it is read, whether or not it is there.
using FileNotice = std::function<void(const QString& path)>;

/// The frames of a sprite's source: at least one. Throws Error, by when `notes` has what was found so far.
Frames decodeFrames(const Sprite& sprite, const FileNotice& notice, SourceNotes* notes = nullptr);

/// The frames of a sprite whose source is this still image. Throws Error.
Frames cutFrames(const Sprite& sprite, const QImage& image, Warnings& warnings);

bool hasJsonSuffix(const QString& path);

} // namespace arcsketch
