#include "quads.h"

#include "sprite_frame.h"

namespace arcsketch {
namespace {

const BakedSprite& artOf(const BakedSprite* sprite) {
    static const BakedSprite dart{.style = {.pivot = Quads::dartPivot}, .frames = {Quads::dartFrame}};
    return sprite ? *sprite : dart;
}

/// A frame, ready to be placed.
class Cutout {
public:
    Cutout() = default;
    Cutout(const SpriteFrame& frame, const SpriteStyle& style) {
        const Vec2 unturn = style.forward == 0 ? Vec2{1, 0} : unitAt(-style.forward);
        const auto terms = [&](Vec2 inArt, Vec2 inSheet) {
            const Vec2 place = turnedBy(inArt, unturn);
            return Terms{Float4::of(place.x, place.x, 0, 0), Float4::of(-place.y, place.y, 0, 0),
                         Float4::of({}, inSheet)};
        };
        const Vec2 width{1.0 * frame.w, 0}, height{0, 1.0 * frame.h};
        topLeft_ = terms(-width * style.pivot.x - height * style.pivot.y, {1.0 * frame.x, 1.0 * frame.y});
        width_ = terms(width, width);
        height_ = terms(height, height);
    }

    /// The pose's heading is as long as a pixel of the art is to be. `mirror` is -1 to flip it, and otherwise 1.
    ARCSKETCH_ALWAYS_INLINE void write(Quads::Vertex* quad, const DrawSampler::Sample& body, float mirror) const {
        const Float4 pose = body.pose, colour = body.colour;
        const Float4 ahead{pose.z, pose.w, pose.z, pose.w}, aside = Float4{pose.w, pose.z, pose.w, pose.z} * mirror;
        const auto sum = [&](const Terms& terms) { return terms.sheet + ahead * terms.along + aside * terms.across; };
        const Float4 first = pose * positionOnly_ + sum(topLeft_), right = sum(width_), down = sum(height_);
        const auto vertex = [&](const Float4& at) {
            return Quads::Vertex{at.x, at.y, at.z, at.w, colour.x, colour.y, colour.z, colour.w};
        };
        quad[0] = vertex(first);
        quad[1] = vertex(first + right);
        quad[2] = vertex(first + right + down);
        quad[3] = vertex(first + down);
    }

private:
    /// What adds up to the x, y, u and v of a corner or a side.
    struct Terms {
        Float4 along, across; ///< the shares of the heading, and of the heading with its x and y swapped
        Float4 sheet;
    };

    Terms topLeft_, width_, height_;
    Float4 positionOnly_{1, 1, 0, 0}; ///< as a constant, it would stop GCC from using vector instructions
};

/// Writes quads over those of the last frame.
class QuadWriter {
public:
    QuadWriter(std::vector<Quads::Vertex>& vertices, std::vector<Quads::Batch>& batches)
        : vertices_(vertices), batches_(batches) {
        batches.clear();
    }

    void add(const Body& body, const BakedSprite* sprite, double scale) {
        const Pose& pose = body.pose;
        const DrawSampler::Sample sample{Float4::of(pose.position(), unitAt(pose.angle) * (pose.size * scale)),
                                         Float4::of(pose.r, pose.g, pose.b, pose.alpha)};
        makeRoom(1);
        choose(sprite, frameAt(artOf(sprite), body.age, body.number));
        cutout_.write(&vertices_[4 * count_++], sample, flipsSprite(body, artOf(sprite).style) ? -1 : 1);
        ++batches_.back().count;
    }

    void add(std::span<const PlainBody> plainBodies, double time) {
        makeRoom(plainBodies.size());
        for (std::size_t first = 0; first < plainBodies.size(); first += groupSize)
            addGroup(plainBodies.subspan(first, std::min(groupSize, plainBodies.size() - first)), time);
    }

    void finish() { vertices_.resize(4 * count_); }

private:
    static constexpr std::size_t groupSize = 8;

    void makeRoom(std::size_t more) { vertices_.resize(std::max(vertices_.size(), 4 * (count_ + more))); }
    void choose(const BakedSprite* sprite, std::size_t frame);
    void addGroup(std::span<const PlainBody> plainBodies, double time);

    std::vector<Quads::Vertex>& vertices_;
    std::vector<Quads::Batch>& batches_;
    std::size_t count_ = 0;
    std::size_t frame_ = 0; ///< of the last batch's sprite
    Cutout cutout_;         ///< of that frame
    std::array<DrawSampler::Sample, groupSize> samples_;
};

void QuadWriter::choose(const BakedSprite* sprite, std::size_t frame) {
    if (batches_.empty() || batches_.back().sprite != sprite)
        batches_.push_back({sprite, count_});
    else if (frame == frame_)
        return;
    frame_ = frame;
    cutout_ = {artOf(sprite).frames[frame], artOf(sprite).style};
}

/// Each stage has a short loop of its own, so that the processor can overlap the work on several bodies.
void QuadWriter::addGroup(std::span<const PlainBody> plainBodies, double time) {
    const std::size_t size = plainBodies.size();
    for (std::size_t i = 0; i < size; ++i)
        samples_[i] = plainBodies[i].drawSampler->at(plainBodies[i].clipTime(time));
    for (std::size_t i = 0; i < size; ++i) {
        if (plainBodies[i].stretchedSize > 0) [[unlikely]]
            plainBodies[i].unstretch(samples_[i].pose);
        samples_[i] = {plainBodies[i].place(samples_[i].pose), samples_[i].colour * plainBodies[i].tint};
    }
    for (std::size_t first = 0, end = 0; first < size; first = end) {
        const DrawSampler* drawSampler = plainBodies[first].drawSampler;
        const BakedSprite& art = artOf(drawSampler->sprite());
        const auto frameOf = [&](const PlainBody& plainBody) {
            return frameAt(art, std::max(0.0, time - plainBody.start) * plainBody.rate, plainBody.number);
        };
        const bool isStill = art.frames.size() == 1;
        const std::size_t frame = isStill ? 0 : frameOf(plainBodies[first]);
        choose(drawSampler->sprite(), frame);
        Quads::Vertex* quads = &vertices_[4 * count_];
        do {
            cutout_.write(quads + 4 * (end - first), samples_[end], plainBodies[end].mirror);
            ++end;
        } while (end < size && plainBodies[end].drawSampler == drawSampler &&
                 (isStill || frameOf(plainBodies[end]) == frame));
        count_ += end - first;
        batches_.back().count += end - first;
    }
}

} // namespace

void Quads::fill(const World& world) {
    QuadWriter writer(vertices_, batches_);
    shadows_.clear();
    ribbons_.clear();
    for (const LiveBody* live : world.withRibbons()) {
        const std::size_t firstMote = ribbons_.motes.size();
        live->addRibbon(ribbons_);
        for (const Body& mote : std::span(ribbons_.motes).subspan(firstMote))
            writer.add(mote, live->drawSampler_->sprite(), live->shot().library().content().scale);
    }
    const double time = world.time();
    const auto addPlain = [&](std::span<const PlainBody> plainBodies) { writer.add(plainBodies, time); };
    world.members_.forEach(time, addPlain, [&](const LiveBody& live) {
        if (!live.visible_ || !live.alive())
            return;
        const Body body = live.sample();
        const double scale = live.shot().library().content().scale;
        if (const SpriteFrame& frame = artOf(live.drawSampler_->sprite()).frames.front(); body.clip->shadow)
            shadows_.push_back(shadowOf(body, std::max(frame.w, frame.h), scale));
        if (showsSprite(*body.clip))
            writer.add(body, live.drawSampler_->sprite(), scale);
    });
    writer.finish();
}

} // namespace arcsketch
