#include "app/render/scene_painter.h"

#include "app/render/draw_list.h"

#include <unordered_map>

namespace arcsketch {

namespace {

/// Pixels that one core samples smoothly in about a third of a 60 Hz frame.
constexpr double mostSmoothPixels = 1'200'000;

/// Places bodies, looking each clip's sprite up by name only once.
class Placer {
public:
    Placer(const SpriteSet& sprites, const PaintView& view, QSize target)
        : sprites_(sprites), view_(view), target_(target) {}

    std::optional<PlacedFrame> operator()(const Body& body) {
        if (body.clip != lastClip_) {
            const auto [entry, isNew] = artOfClip_.try_emplace(body.clip);
            if (isNew)
                entry->second = &sprites_.find(body.clip->sprite);
            lastClip_ = body.clip;
            lastArt_ = entry->second;
        }
        return place(body, *lastArt_, view_, target_);
    }

private:
    const SpriteSet& sprites_;
    PaintView view_;
    QSize target_;
    std::unordered_map<const BakedClip*, const SpriteArt*> artOfClip_;
    const BakedClip* lastClip_ = nullptr;
    const SpriteArt* lastArt_ = nullptr;
};

bool isStampable(const PlacedFrame& placed) {
    return placed.radius <= largestStampRadius;
}

PaintQuality qualityFor(std::span<const Body> bodies, Placer& placer) {
    constexpr double setUpPixels = 200; // what a body costs however small it is
    double pixels = 0;
    for (const Body& body : bodies) {
        if (const std::optional<PlacedFrame> placed = placer(body); placed && isStampable(*placed))
            pixels += 2 * placed->radius * placed->radius + setUpPixels;
        if (pixels > mostSmoothPixels)
            return PaintQuality::Fast;
    }
    return PaintQuality::Smooth;
}

} // namespace

struct ScenePainter::State {
    StampCache stamps{cacheLimit};
    DrawList list;
};

ScenePainter::ScenePainter() : state_(std::make_unique<State>()) {}

ScenePainter::~ScenePainter() = default;

PaintQuality ScenePainter::paint(QImage& target, const PaintView& view, std::span<const Body> bodies,
                                 const SpriteSet& sprites, PaintQuality quality) {
    Q_ASSERT(target.isNull() || target.depth() == 32);
    Placer placer(sprites, view, target.size());
    if (quality == PaintQuality::Automatic)
        quality = qualityFor(bodies, placer);

    auto& [stamps, list] = *state_;
    stamps.startFrame();
    list.start(target.size());
    for (const Body& body : bodies) {
        std::optional<PlacedFrame> placed = placer(body);
        if (!placed)
            continue;
        const Stamp* stamp = quality == PaintQuality::Fast && isStampable(*placed) ? stamps.snap(*placed) : nullptr;
        if (stamp)
            list.add(*stamp, originOf(*placed), placed->ink);
        else
            list.add(Projection(*placed), placed->ink);
    }
    list.draw(target);
    return quality;
}

std::size_t ScenePainter::cacheBytes() const {
    return state_->stamps.bytes();
}

} // namespace arcsketch
