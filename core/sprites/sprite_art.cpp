#include "core/sprites/sprite_art.h"

#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/sprites/builtins.h"
#include "core/sprites/images.h"

namespace arcsketch {

namespace {

/// The magenta checks that game engines use for a missing texture.
QImage placeholderImage() {
    constexpr int side = 24, square = 6;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixel(x, y, (x / square + y / square) % 2 == 0 ? 0xffff40d0 : 0xff38143c);
    }
    return image;
}

} // namespace

Frame::Frame(const QImage& picture, double ownTime)
    : image(picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)), time(ownTime) {
    constexpr int smallestSide = 4;
    for (QImage level = image; std::max(level.width(), level.height()) >= 2 * smallestSide;) {
        const QSize half((level.width() + 1) / 2, (level.height() + 1) / 2);
        level = level.scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        smaller.push_back(level);
    }
}

std::size_t bytesOf(const Frames& frames) {
    std::size_t bytes = 0;
    for (const Frame& frame : frames)
        bytes += frame.image.sizeInBytes() * 4 / 3; // with its smaller versions
    return bytes;
}

SpriteArt artOf(const Sprite& sprite, std::shared_ptr<const Frames> frames) {
    BakedSprite baked{.name = sprite.name.toStdString(), .style = sprite.style};
    for (const Frame& frame : *frames) {
        const double time = sprite.ownTimes && frame.time > 0 ? frame.time : sprite.frameTime;
        baked.frames.push_back({.w = frame.image.width(), .h = frame.image.height(), .time = time});
    }
    return {.baked = std::move(baked), .frames = std::move(frames)};
}

SpriteArt placeholderArt(const QString& name, const Error& problem) {
    static const auto frames = std::make_shared<const Frames>(Frames{placeholderImage()});
    SpriteArt art = artOf({.name = name, .style = {.crisp = true}}, frames);
    const QString place = placeOfSprite(name);
    art.problem =
        Error(problem.cause(), problem.place().isEmpty() ? place : place + ", " + problem.place(), problem.file());
    art.pastLimit = dynamic_cast<const ImageLimitError*>(&problem) != nullptr;
    return art;
}

void SpriteSet::add(SpriteArt art) {
    const std::string name = art.baked.name;
    sprites_.insert_or_assign(name, std::move(art));
}

const SpriteArt& SpriteSet::find(const std::string& name) const {
    if (name.empty()) {
        static const SpriteArt dart = artOf(builtinSprites().front(), builtinFrames(builtinSprites().front().source));
        return dart;
    }
    static const SpriteArt unknown = placeholderArt({}, Error(Text::tr("there is no such sprite")));
    const auto found = sprites_.find(name);
    return found == sprites_.end() ? unknown : found->second;
}

Warnings SpriteSet::warnings() const {
    Warnings warnings;
    for (const auto& [name, art] : sprites_) {
        if (art.problem)
            warnings << art.problem->message();
        warnings << art.notes.warnings;
    }
    warnings.removeDuplicates(); // sprites may share a source
    return warnings;
}

void SpriteSet::requireWithinLimits() const {
    for (const auto& [name, art] : sprites_) {
        if (art.pastLimit)
            throw Error(*art.problem);
    }
}

} // namespace arcsketch
