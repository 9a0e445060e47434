#include "app/preview/guest_shots.h"

#include "app/preview/transport.h"

namespace arcsketch {

GuestShots::GuestShots() {
    timer_.setInterval(static_cast<int>(Transport::frame));
    connect(&timer_, &QTimer::timeout, this, [this] {
        std::erase_if(guests_, [](const Guest& guest) { return static_cast<double>(guest.age.elapsed()) > guest.end; });
        if (guests_.empty())
            timer_.stop();
        emit moved();
    });
}

void GuestShots::fire(const Library& library, const Launch& launch) {
    constexpr std::size_t mostGuests = 256;
    constexpr double longestStay = 30'000; // ms, as nothing else would end an endless clip
    if (guests_.size() == mostGuests)
        guests_.pop_front();
    Guest& guest = guests_.emplace_back(Guest{Scene(library, {launch})});
    guest.end = std::min(guest.scene.end(), longestStay);
    guest.age.start();
    if (!timer_.isActive())
        timer_.start();
}

bool GuestShots::addBodies(std::vector<Body>& bodies, std::size_t limit) const {
    std::vector<Body> own;
    for (const Guest& guest : guests_) {
        if (!guest.scene.bodiesAt(static_cast<double>(guest.age.elapsed()), own,
                                  limit - std::min(limit, bodies.size())))
            return false;
        bodies.insert(bodies.end(), own.begin(), own.end());
    }
    return true;
}

} // namespace arcsketch
