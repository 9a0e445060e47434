#include "app/stage/bullet_picking.h"

#include "app/preview/staged_scene.h"

namespace arcsketch {

namespace {

// In screen px.
constexpr double stillReach = 8;
constexpr double movingReach = 18;

} // namespace

BulletFinder::BulletFinder(Preview& preview, const SpriteSet& sprites, Vec2 point, double zoom)
    : preview_(preview), sprites_(sprites), point_(point),
      reach_((preview.transport().isPlaying() ? movingReach : stillReach) / zoom),
      ignored_(preview.pinned().isEmpty() ? preview.clip() : nullptr) {}

double BulletFinder::radiusOf(const Body& body) const {
    const SpriteFrame& frame = sprites_.find(body.clip->sprite).baked.frames.front();
    return showsSprite(*body.clip) ? std::min(frame.w, frame.h) * body.pose.size / 2 : 0;
}

const Body* BulletFinder::among(std::span<const Body> bodies, const Ribbons& ribbons) const {
    constexpr double largestRadius = 256; // px at size 1; it spares most bodies the look-up of their sprite
    const Body* found = nullptr;
    double nearest = endless;
    for (const Body& body : bodies) {
        const double away = distance(body.pose.position(), point_);
        if (away <= std::min(nearest, reach_ + largestRadius * body.pose.size) && counts(body) &&
            (away <= reach_ || away <= radiusOf(body))) {
            nearest = away;
            found = &body;
        }
    }
    return found ? found : byRibbon(bodies, ribbons);
}

const Body* BulletFinder::byRibbon(std::span<const Body> bodies, const Ribbons& ribbons) const {
    const auto placeOf = [](const Ribbons::Point& point) { return Vec2{point.x, point.y}; };
    const auto passesUnder = [&](const Ribbons::Point& from, const Ribbons::Point& to) {
        return distanceToSegment(point_, placeOf(from), placeOf(to)) <= std::max<double>(to.radius, reach_ / 2);
    };
    for (const Ribbons::Strip& strip : ribbons.strips) {
        const auto points = ribbons.pointsOf(strip);
        if (std::ranges::adjacent_find(points, passesUnder) == points.end())
            continue;
        const auto owner = std::ranges::find_if(bodies, [&](const Body& body) {
            return body.start == strip.start && counts(body) &&
                   distance(body.pose.position(), placeOf(points.back())) < 1;
        });
        if (owner != bodies.end())
            return &*owner;
    }
    return nullptr;
}

QStringList BulletFinder::ancestry() const {
    constexpr double longestLag = 150, lagStep = 50; // ms of real time
    const Transport& transport = preview_.transport();
    std::vector<Body> bodies;
    Ribbons ribbons;
    for (int step = 0; step * lagStep <= (transport.isPlaying() ? longestLag : 0); ++step) {
        const double time = transport.time() - step * lagStep * transport.speed();
        for (const Scene* scene : {&preview_.scene(), &preview_.comparedScene()}) {
            const bool isShown = scene->bodiesAt(time, bodies, ribbons, limits::liveBodies);
            if (const Body* body = isShown ? among(bodies, ribbons) : nullptr) {
                QStringList names;
                for (const std::string& name : ancestryOf(*scene, *body, time))
                    names << QString::fromStdString(name);
                return names;
            }
        }
    }
    return {};
}

} // namespace arcsketch
