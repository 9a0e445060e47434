#include "app/render/scene_painter.h"

#include "app/render/draw_list.h"
#include "app/render/placed_strip.h"
#include "core/playback/sprite_frame.h"

#include <algorithm>
#include <unordered_map>

namespace arcsketch {

namespace {

/// Pixels that one core samples smoothly in about a third of a 60 Hz frame.
constexpr double mostSmoothPixels = 4'800'000;

/// Places bodies, looking each clip's sprite up by name only once.
class Placer {
public:
    Placer(const SpriteSet& sprites, const PaintView& view, QSize target)
        : sprites_(sprites), view_(view), target_(target) {}

    std::optional<PlacedFrame> sprite(const Body& body) { return place(body, artOf(body), view_, target_); }

    std::optional<StripSegment> shadow(const Body& body) {
        const BakedSprite& sprite = artOf(body).baked;
        const auto& frame = sprite.frames[frameAt(sprite, body.age, body.number)];
        return placeShadow(shadowOf(body, std::max(frame.w, frame.h)), view_, target_);
    }

private:
    const SpriteArt& artOf(const Body& body) {
        if (body.clip != lastClip_) {
            const auto [entry, isNew] = artOfClip_.try_emplace(body.clip);
            if (isNew)
                entry->second = &sprites_.find(body.clip->sprite);
            lastClip_ = body.clip;
            lastArt_ = entry->second;
        }
        return *lastArt_;
    }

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

/// Gives `visit` the frames that show, in drawing order, for as long as it returns true. Returns whether it always did.
bool visitFrames(std::span<const Body> motes, std::span<const Body> bodies, Placer& placer, const auto& visit) {
    const auto goesOn = [&](const Body& body) {
        std::optional<PlacedFrame> placed = placer.sprite(body);
        return !placed || visit(*placed);
    };
    return std::ranges::all_of(motes, goesOn) &&
           std::ranges::all_of(bodies, [&](const Body& body) { return !showsSprite(*body.clip) || goesOn(body); });
}

PaintQuality qualityFor(std::span<const Body> motes, std::span<const Body> bodies, Placer& placer) {
    constexpr double setUpPixels = 200; // what a body costs however small it is
    double pixels = 0;
    const bool keepsUp = visitFrames(motes, bodies, placer, [&](const PlacedFrame& placed) {
        pixels += isStampable(placed) ? 2 * placed.radius * placed.radius + setUpPixels : 0;
        return pixels <= mostSmoothPixels;
    });
    return keepsUp ? PaintQuality::Smooth : PaintQuality::Fast;
}

} // namespace

struct ScenePainter::State {
    StampCache stamps{cacheLimit};
    TextureCache textures{cacheLimit};
    DrawList list;
    std::vector<StripSegment> segments; ///< of one strip
};

ScenePainter::ScenePainter() : state_(std::make_unique<State>()) {}

ScenePainter::~ScenePainter() = default;

PaintQuality ScenePainter::paint(QImage& target, const PaintView& view, std::span<const Body> bodies,
                                 const Ribbons& ribbons, const SpriteSet& sprites, PaintQuality quality) {
    Q_ASSERT(target.isNull() || target.depth() == 32);
    State& state = *state_;
    state.stamps.startFrame();
    state.textures.startFrame();
    state.list.start(target.size());

    Placer placer(sprites, view, target.size());
    for (const Body& body : bodies) {
        if (const std::optional<StripSegment> shadow = body.clip->shadow ? placer.shadow(body) : std::nullopt)
            state.list.add({&*shadow, 1}, false);
    }
    for (const Ribbons::Strip& strip : ribbons.strips) {
        placeStrip(ribbons.pointsOf(strip), view, target.size(), state.segments);
        state.list.add(state.segments, strip.additive);
    }

    if (quality == PaintQuality::Automatic)
        quality = qualityFor(ribbons.motes, bodies, placer);
    visitFrames(ribbons.motes, bodies, placer, [&](PlacedFrame& placed) {
        const bool snaps = quality == PaintQuality::Fast && isStampable(placed);
        if (const Stamp* stamp = snaps ? state.stamps.snap(placed, state.textures) : nullptr)
            state.list.add(*stamp, originOf(placed), placed.ink);
        else
            state.list.add(Projection(placed, state.textures), placed.ink);
        return true;
    });
    state.list.draw(target);
    return quality;
}

std::size_t ScenePainter::cacheBytes() const {
    return state_->stamps.bytes();
}

} // namespace arcsketch
