#pragma once

#include <QRect>
#include <QString>

#include <vector>

namespace arcsketch {

struct AsepriteFrame {
    QRect inSheet;
    bool rotated = false; ///< a quarter turn clockwise, as TexturePacker may store it
    QSize size;           ///< before it was trimmed
    QPoint offset;        ///< of what trimming left
    double time = 0;      ///< ms, or 0 where the file gives none
};

struct AsepriteSheet {
    QString image;
    std::vector<AsepriteFrame> frames; ///< at least one
};

/// Reads the JSON that Aseprite writes beside a sheet, in its hash or array form. Throws Error.
AsepriteSheet readAseprite(const QString& path);

/// Whether the file is JSON with `frames` at its top. Never throws.
bool isAseprite(const QString& path);

} // namespace arcsketch
