#include "app/document/artwork.h"

#include "core/sprites/backdrop.h"

#include <QFileInfo>
#include <QIconEngine>
#include <QPainter>

namespace arcsketch {

namespace {

/// Loads its sprite only when it is first drawn, as a list of choices is mostly never opened.
class SpriteIcon : public QIconEngine {
public:
    explicit SpriteIcon(std::function<SpriteArt()> load) : load_(std::move(load)) {}

    QIconEngine* clone() const override { return new SpriteIcon(load_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (drawn_.size() == size)
            return drawn_;
        const SpriteArt art = load_();
        const Frame& frame = art.frames->at(art.frames->size() / 3); // an explosion starts and ends nearly empty
        const bool crisp = art.baked.style.crisp && frame.image.width() <= size.width();
        const QImage picture =
            (frame.sharper.empty() ? frame.image : frame.sharper.front())
                .scaled(size, Qt::KeepAspectRatio, crisp ? Qt::FastTransformation : Qt::SmoothTransformation);
        drawn_ = QPixmap(size);
        drawn_.fill(Qt::transparent);
        QPainter(&drawn_).drawImage((size.width() - picture.width()) / 2, (size.height() - picture.height()) / 2,
                                    picture);
        return drawn_;
    }

private:
    std::function<SpriteArt()> load_;
    QPixmap drawn_;
};

} // namespace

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
    if (filesChanged)
        wholeImage_.reset();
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
            backdrop_ = readBackdrop(backdropPath_);
    } catch (const Error& error) {
        backdropProblem_ = error.message();
    }
}

const Frame& Artwork::wholeImageOf(const Sprite& sprite) {
    if (!wholeImage_ || wholeImage_->first != sprite.source)
        wholeImage_.emplace(sprite.source, cache_.load(Sprite{.source = sprite.source}).frames->front());
    return wholeImage_->second;
}

QIcon Artwork::iconOf(const Sprite& sprite) {
    if (const auto known = std::ranges::find(icons_, sprite, &std::pair<Sprite, QIcon>::first); known != icons_.end())
        return known->second;
    const QIcon result(new SpriteIcon([this, sprite] { return cache_.load(sprite); }));
    return icons_.emplace_back(sprite, result).second;
}

} // namespace arcsketch
