#include "app/render/scene_painter.h"

#include "app/render/draw_list.h"

#include <unordered_map>

namespace arcsketch {

namespace {

/// Pixels that one core samples smoothly in about a third of a 60 Hz frame.
constexpr double mostSmoothPixels = 2'000'000;

bool isStampable(const PlacedFrame& placed) {
    return placed.radius <= largestStampRadius;
}

PaintQuality qualityFor(const std::vector<PlacedFrame>& frames) {
    constexpr double setUpPixels = 200; // what a body costs however small it is
    double pixels = 0;
    for (const PlacedFrame& placed : frames) {
        pixels += isStampable(placed) ? 2 * placed.radius * placed.radius + setUpPixels : 0;
        if (pixels > mostSmoothPixels)
            return PaintQuality::Fast;
    }
    return PaintQuality::Smooth;
}

void placeAll(std::vector<PlacedFrame>& frames, std::span<const Body> bodies, const SpriteSet& sprites,
              const PaintView& view, QSize target) {
    frames.clear();
    std::unordered_map<const BakedClip*, const SpriteArt*> artOfClip;
    for (const Body& body : bodies) {
        const SpriteArt*& art = artOfClip[body.clip];
        if (!art)
            art = &sprites.find(body.clip->sprite);
        if (const std::optional<PlacedFrame> placed = place(body, *art, view, target))
            frames.push_back(*placed);
    }
}

} // namespace

struct ScenePainter::State {
    std::vector<PlacedFrame> frames;
    StampCache stamps{cacheLimit};
    DrawList list;
};

ScenePainter::ScenePainter() : state_(std::make_unique<State>()) {}

ScenePainter::~ScenePainter() = default;

PaintQuality ScenePainter::paint(QImage& target, const PaintView& view, std::span<const Body> bodies,
                                 const SpriteSet& sprites, PaintQuality quality) {
    Q_ASSERT(target.isNull() || target.depth() == 32);
    auto& [frames, stamps, list] = *state_;
    placeAll(frames, bodies, sprites, view, target.size());
    if (quality == PaintQuality::Automatic)
        quality = qualityFor(frames);

    stamps.startFrame();
    list.start(target.size());
    for (PlacedFrame& placed : frames) {
        const Stamp* stamp = quality == PaintQuality::Fast && isStampable(placed) ? stamps.snap(placed) : nullptr;
        if (stamp)
            list.add(*stamp, originOf(placed), placed.ink);
        else
            list.add(Projection(placed), placed.ink);
    }
    list.draw(target);
    return quality;
}

std::size_t ScenePainter::cacheBytes() const {
    return state_->stamps.bytes();
}

} // namespace arcsketch
