#pragma once

#include "core/base/error.h"
#include "core/model/project.h"

#include <QImage>

#include <map>
#include <optional>

namespace arcsketch {

/// One decoded frame. Its images are all ARGB32_Premultiplied, and show the same picture.
struct Frame {
    Frame(const QImage& picture, double ownTime = 0);

    QImage image;                ///< one pixel for each pixel of the stage
    std::vector<QImage> smaller; ///< halved again and again, so that a shrunken sprite does not shimmer
    std::vector<QImage> sharper; ///< built-in art only: doubled again and again, for a magnified view
    double time;                 ///< ms, or 0 where the file gives none
};
using Frames = std::vector<Frame>;

std::size_t bytesOf(const Frames& frames);

/// What a sprite's source tells, besides its frames.
struct SourceNotes {
    QStringList tags;
    bool isStillImage = false; ///< so it can be cut into cells
    Warnings warnings;
};

/// A sprite ready to draw. Cheap to copy, and safe to share between threads.
struct SpriteArt {
    BakedSprite baked;                    ///< name, style, and each frame's size and time
    std::shared_ptr<const Frames> frames; ///< as many as `baked` has: at least one
    std::optional<Error> problem;         ///< why this is a placeholder
    bool pastLimit = false;               ///< the problem is a limit, for which an export or a picture is refused
    SourceNotes notes;                    ///< a placeholder has them too
};

/// Gives the frames a sprite's name, style and times.
SpriteArt artOf(const Sprite& sprite, std::shared_ptr<const Frames> frames);
/// What is shown for a sprite that could not be loaded.
SpriteArt placeholderArt(const QString& name, const Error& problem);

/// The sprites of a project or an export, by name.
class SpriteSet {
public:
    void add(SpriteArt art);
    /// The built-in dart for an empty name, and a placeholder for an unknown one.
    const SpriteArt& find(const std::string& name) const;
    /// One for each sprite that shows a placeholder, and those of the sources.
    Warnings warnings() const;
    /// Throws the problem of the first sprite that is past a limit.
    void requireWithinLimits() const;

private:
    std::map<std::string, SpriteArt> sprites_;
};

} // namespace arcsketch
