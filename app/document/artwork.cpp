#include "app/document/artwork.h"

#include "core/sprites/images.h"

#include <QFileInfo>
#include <QIcon>
#include <QPainter>

namespace arcsketch {

Artwork::Artwork(const Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this] { follow(false); });
    // Polled, as a watcher loses a file that a paint program saves by replacing it.
    connect(&poll_, &QTimer::timeout, this, [this] {
        if (cache_.refresh() || QFileInfo(backdropPath_).lastModified() != backdropDate_)
            follow(true);
    });
    poll_.start(1000);
}

void Artwork::follow(bool filesChanged) {
    const Project& project = document_.project();
    const bool backdropChanged = filesChanged || project.stage.backdrop != backdropPath_;
    if (!backdropChanged && project.sprites == loaded_)
        return;
    loaded_ = project.sprites;
    sprites_ = cache_.load(loaded_);
    icons_.clear();
    if (backdropChanged)
        loadBackdrop();
    emit changed();
}

void Artwork::loadBackdrop() {
    backdropPath_ = document_.project().stage.backdrop;
    backdropDate_ = QFileInfo(backdropPath_).lastModified();
    backdrop_ = {};
    backdropProblem_.clear();
    try {
        if (!backdropPath_.isEmpty())
            backdrop_ = readImage(backdropPath_);
    } catch (const Error& error) {
        backdropProblem_ = error.message();
    }
}

QIcon Artwork::iconOf(const Sprite& sprite) {
    if (const auto known = std::ranges::find(icons_, sprite, &std::pair<Sprite, QIcon>::first); known != icons_.end())
        return known->second;
    constexpr int side = 64;
    const SpriteArt art = cache_.load(sprite);
    const Frame& frame = art.frames->at(art.frames->size() / 3); // an explosion starts and ends nearly empty
    const QImage picture = (frame.sharper.empty() ? frame.image : frame.sharper.front())
                               .scaled(side, side, Qt::KeepAspectRatio,
                                       sprite.style.crisp ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPixmap square(side, side);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    QIcon result(square);
    result.addPixmap(square, QIcon::Selected);
    return icons_.emplace_back(sprite, result).second;
}

} // namespace arcsketch
