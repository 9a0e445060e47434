#pragma once

#include "app/document/document.h"
#include "core/sprites/sprite_cache.h"

#include <QDateTime>
#include <QTimer>

namespace arcsketch {

/// The project's sprites and backdrop, decoded, and kept up to date with their files.
class Artwork : public QObject {
    Q_OBJECT
public:
    explicit Artwork(const Document& document);

    const SpriteSet& sprites() const { return sprites_; }
    SpriteCache& cache() { return cache_; }
    /// Null where there is none, or it cannot be read.
    const QImage& backdrop() const { return backdrop_; }
    const QString& backdropProblem() const { return backdropProblem_; }

    /// A sprite's most telling frame, as an icon that must not outlive this.
    QIcon iconOf(const Sprite& sprite);

    /// The still image that one of the project's sprites is cut from.
    const Frame& wholeImageOf(const Sprite& sprite);

signals:
    void changed();

private:
    void follow(bool filesChanged);
    void loadBackdrop();

    const Document& document_;
    SpriteCache cache_;
    SpriteSet sprites_;
    std::vector<Sprite> loaded_;
    std::vector<std::pair<Sprite, QIcon>> icons_;
    std::optional<std::pair<QString, Frame>> wholeImage_; ///< the last that was asked for, by its source
    QString backdropPath_;
    QDateTime backdropDate_;
    QImage backdrop_;
    QString backdropProblem_;
    QTimer poll_;
};

} // namespace arcsketch
