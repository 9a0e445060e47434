#include "quads.h"

#include "sprite_frame.h"

namespace arcsketch {

void Quads::fill(const World& world) {
    vertices_.clear();
    batches_.clear();
    shadows_.clear();
    ribbons_.clear();
    for (const LiveBody* live : world.withRibbons()) {
        const std::size_t firstMote = ribbons_.motes.size();
        live->addRibbon(ribbons_);
        const Library& library = live->shot().library();
        for (const Body& mote : std::span(ribbons_.motes).subspan(firstMote)) {
            if (const BakedSprite* sprite = library.sprite(mote.clip->sprite); sprite && !sprite->frames.empty())
                add(mote, *sprite, library.content().scale);
        }
    }
    const BakedClip* lastClip = nullptr;
    const Library* lastLibrary = nullptr;
    const BakedSprite* sprite = nullptr;
    for (const LiveBody* live : world.bodies()) {
        if (!live->alive())
            continue;
        const Body body = live->sample();
        const Library& library = live->shot().library();
        if (body.clip != lastClip || &library != lastLibrary)
            sprite = library.sprite(body.clip->sprite);
        lastClip = body.clip;
        lastLibrary = &library;
        if (!sprite || sprite->frames.empty())
            continue;
        if (const SpriteFrame& frame = sprite->frames.front(); body.clip->shadow)
            shadows_.push_back(shadowOf(body, std::max(frame.w, frame.h), library.content().scale));
        if (showsSprite(*body.clip))
            add(body, *sprite, library.content().scale);
    }
}

void Quads::add(const Body& body, const BakedSprite& sprite, double scale) {
    if (batches_.empty() || batches_.back().sprite != &sprite)
        batches_.push_back({&sprite, vertices_.size() / 4});
    ++batches_.back().count;

    const SpriteFrame& frame = sprite.frames[frameAt(sprite, body.age, body.number)];
    const SpriteStyle& style = sprite.style;
    const Pose& pose = body.pose;
    const double mirror = flipsSprite(body, style) ? -1 : 1;
    const Vec2 ahead = unitAt(pose.angle - style.forward * mirror) * (pose.size * scale);
    const auto single = [](double value) { return static_cast<float>(value); };
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 local = corner - style.pivot;
        const Vec2 place = pose.position() + turnedBy({local.x * frame.w, local.y * frame.h * mirror}, ahead);
        vertices_.push_back({single(place.x), single(place.y), single(frame.x + corner.x * frame.w),
                             single(frame.y + corner.y * frame.h), single(pose.r), single(pose.g), single(pose.b),
                             single(pose.alpha)});
    }
}

} // namespace arcsketch
