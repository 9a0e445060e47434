#include "app/preview/link_shots.h"

#include "app/preview/transport.h"

namespace arcsketch {

namespace {

void append(Ribbons& ribbons, const Ribbons& more) {
    for (Ribbons::Strip strip : more.strips) {
        strip.first += static_cast<std::uint32_t>(ribbons.points.size());
        ribbons.strips.push_back(strip);
    }
    ribbons.points.insert(ribbons.points.end(), more.points.begin(), more.points.end());
    ribbons.motes.insert(ribbons.motes.end(), more.motes.begin(), more.motes.end());
}

} // namespace

LinkShots::LinkShots() {
    timer_.setInterval(static_cast<int>(Transport::frame));
    connect(&timer_, &QTimer::timeout, this, [this] {
        std::erase_if(shots_, [](const LiveShot& shot) { return static_cast<double>(shot.age.elapsed()) > shot.end; });
        if (shots_.empty())
            timer_.stop();
        emit moved();
    });
}

void LinkShots::fire(const Library& library, const Launch& launch) {
    constexpr std::size_t mostShots = 256;
    constexpr double longestStay = 30'000; // ms, as nothing else would end an endless clip
    if (shots_.size() == mostShots)
        shots_.pop_front();
    LiveShot& shot = shots_.emplace_back(LiveShot{Scene(library, {launch})});
    shot.end = std::min(shot.scene.end(), longestStay);
    shot.age.start();
    if (!timer_.isActive())
        timer_.start();
}

bool LinkShots::addBodies(std::vector<Body>& bodies, Ribbons& ribbons, std::size_t limit) const {
    std::vector<Body> own;
    Ribbons ownRibbons;
    for (const LiveShot& shot : shots_) {
        if (!shot.scene.bodiesAt(static_cast<double>(shot.age.elapsed()), own, ownRibbons,
                                 limit - std::min(limit, bodies.size())))
            return false;
        bodies.insert(bodies.end(), own.begin(), own.end());
        append(ribbons, ownRibbons);
    }
    return true;
}

} // namespace arcsketch
