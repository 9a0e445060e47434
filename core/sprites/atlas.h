#pragma once

#include "core/base/error.h"

#include <QPainter>
#include <QRect>

#include <vector>

// The JSON that Aseprite, TexturePacker and the like write beside a sheet, to say where its frames are.
namespace arcsketch {

struct AtlasPage {
    QString image; ///< as the file names it; may be empty
    QSize size;    ///< invalid where the file gives none
};

/// A rectangle of a page: a frame, or one layer of a frame.
struct AtlasRegion {
    QString name;
    std::size_t page = 0;
    QRect inSheet;
    bool rotated = false; ///< a quarter turn clockwise, as TexturePacker may store it
    QSize size;           ///< before it was trimmed
    QPoint offset;        ///< of what trimming left
    QPoint cell;          ///< its column and row, where Aseprite split the canvas by its grid
    double time = 0;      ///< ms, or 0 where the file gives none
    QPainter::CompositionMode blend = QPainter::CompositionMode_SourceOver;
};

/// At least one layer, the lowest first.
using AtlasFrame = std::vector<AtlasRegion>;

/// As the file has it. It is checked only once it is chosen, so that a bad tag does not spoil the others.
struct AtlasTag {
    QString name;
    int from = 0;
    int to = 0;
    QString direction;
};

struct Atlas {
    std::vector<AtlasPage> pages;
    std::vector<AtlasFrame> frames; ///< at least one, in playing order
    std::vector<AtlasTag> tags;
    Warnings warnings;
};

/// Takes `frames` as a hash or an array, or Phaser's list of `textures`. Errors and warnings name `file`.
Atlas parseAtlas(const QByteArray& json, const QString& file);

/// Whether the file is JSON with frames where an atlas has them. Never throws.
bool isAtlas(const QString& path);

} // namespace arcsketch
