#include "ribbon_shaper.h"

#include "clock.h"
#include "scramble.h"

#include <algorithm>
#include <numbers>
#include <span>

namespace arcsketch {

namespace {

constexpr double mostPieces = 512;     // of a jagged or woven strand, and the most motes on one
constexpr double twistShare = 1.0 / 3; // of the motes' speed, at which the twists move, so that motes ride the strands

double mix(double a, double b, double fraction) {
    return a + (b - a) * fraction;
}

/// From -1 to 1.
double noise(std::uint64_t seed, std::uint64_t index) {
    return static_cast<double>(scramble(seed + index * 1021)) / (scramblePrime - 1) * 2 - 1;
}

/// Straight lines between the noise of whole numbers (value noise). `place` is 0 or more.
double noiseAt(std::uint64_t seed, double place) {
    const auto index = static_cast<std::uint64_t>(place);
    return mix(noise(seed, index), noise(seed, index + 1), place - static_cast<double>(index));
}

/// Shapes one unbroken run of a spine.
class Shaper {
public:
    Shaper(const Body& body, const Trail& trail, std::span<const SpinePoint> run, Ribbons& ribbons)
        : body_(body), trail_(trail), run_(run), ribbons_(ribbons), length_(run.back().distance - run.front().distance),
          flown_(trail.flow * body.age / 1000),
          kink_(std::max({0.22 * trail.jag, 0.35 * trail.width, length_ / mostPieces})),
          piece_(std::max(std::min(trail.jag > 0 ? kink_ : endless, trail.weave > 0 ? trail.weaveLength / 24 : endless),
                          length_ / mostPieces)),
          flash_(scramble(scramble(body.number) +
                          static_cast<std::uint64_t>(std::fmod((body.age + instant) / trail.jagTime, 1e9)))) {}

    void addStrands() const;
    void addMotes() const;

private:
    /// A place on one strand.
    struct Place {
        Vec2 position;
        Vec2 ahead; ///< a unit vector
        double along = 0;
        double nearness = 1; ///< 1 where the strand passes over the others, and 0 where it passes under
    };

    bool strays() const { return (trail_.jag > 0 || trail_.weave > 0) && length_ > 0; }
    SpinePoint spineAt(double distance) const;
    Place placeAt(double distance, int strand) const;
    double jagAt(double distance, int strand) const;
    /// 0 at both ends, and 1 from `reach` px inside them.
    double freedomAt(double distance, double reach) const {
        return std::clamp(std::min(distance, length_ - distance) / reach, 0.0, 1.0);
    }
    Rgba colourAt(double along) const;
    void addPoint(const Place& place) const;
    void endStrip(std::size_t first) const;
    void addCore(Ribbons::Strip around) const;

    const Body& body_;
    const Trail& trail_;
    std::span<const SpinePoint> run_;
    Ribbons& ribbons_;
    double length_;
    double flown_;        ///< how far the motes have gone
    double kink_;         ///< px between the corners of lightning
    double piece_;        ///< px between the points of a strand that strays
    std::uint64_t flash_; ///< the seed of this moment's lightning
};

SpinePoint Shaper::spineAt(double distance) const {
    distance = run_.front().distance + std::clamp(distance, 0.0, length_);
    const auto next = std::ranges::upper_bound(run_.begin() + 1, run_.end() - 1, distance, {}, &SpinePoint::distance);
    const double span = next->distance - next[-1].distance;
    return mixed(next[-1], *next, span > 0 ? (distance - next[-1].distance) / span : 0);
}

double Shaper::jagAt(double distance, int strand) const {
    const double kinks = distance / kink_;
    const auto octave = [&](int index, double wavelength) {
        return noiseAt(scramble(flash_ + static_cast<std::uint64_t>(4 * strand + index)), kinks / wavelength);
    };
    const double sum = 0.13 * octave(0, 1) + 0.26 * octave(1, 3) + 0.42 * octave(2, 7) + 0.5 * octave(3, 19);
    return trail_.jag * std::clamp(sum, -1.0, 1.0) * freedomAt(distance, 8 * kink_);
}

Shaper::Place Shaper::placeAt(double distance, int strand) const {
    // The direction is that of a chord, so that a strand swings round a corner of the spine instead of leaping.
    const double reach = std::max({trail_.jag, trail_.weave, length_ / mostPieces});
    const Vec2 chord = spineAt(distance + reach).onScreen() - spineAt(distance - reach).onScreen();
    const SpinePoint centre = spineAt(distance);
    Place place{centre.onScreen(), chord == Vec2{} ? Vec2{1, 0} : normalized(chord), centre.along};
    double aside = trail_.jag > 0 ? jagAt(distance, strand) : 0;
    if (trail_.weave > 0) {
        const double twists =
            (distance - twistShare * flown_) / trail_.weaveLength + static_cast<double>(strand) / trail_.strands;
        const Vec2 phase = unitAt(360 * (twists - std::floor(twists)));
        const double freedom = std::sin(freedomAt(distance, trail_.weaveLength / 2) * std::numbers::pi / 2);
        aside += trail_.weave * freedom * phase.y;
        place.nearness = (1 + phase.x) / 2;
    } else if (strand > 0) {
        place.nearness = 0; // thin arcs round one bolt
    }
    place.position += across(place.ahead) * aside;
    return place;
}

Rgba Shaper::colourAt(double along) const {
    const Rgba &tail = trail_.endColor, &head = trail_.color;
    const Pose& pose = body_.pose;
    return {mix(tail.r, head.r, along) * pose.r, mix(tail.g, head.g, along) * pose.g,
            mix(tail.b, head.b, along) * pose.b, mix(tail.a, head.a, along) * pose.alpha};
}

void Shaper::addPoint(const Place& place) const {
    const auto single = [](double value) { return static_cast<float>(value); };
    const double width =
        mix(trail_.endWidth, trail_.width, place.along) * body_.pose.size * mix(0.55, 1, place.nearness);
    const Rgba colour = colourAt(place.along);
    ribbons_.points.push_back({single(place.position.x), single(place.position.y), single(width / 2), single(colour.r),
                               single(colour.g), single(colour.b), single(colour.a * mix(0.4, 1, place.nearness))});
}

void Shaper::endStrip(std::size_t first) const {
    ribbons_.strips.push_back({static_cast<std::uint32_t>(first),
                               static_cast<std::uint32_t>(ribbons_.points.size() - first), trail_.additive,
                               body_.start});
}

void Shaper::addCore(Ribbons::Strip around) const {
    const std::size_t first = ribbons_.points.size();
    for (std::uint32_t index = around.first; index < around.first + around.count; ++index) {
        const Ribbons::Point point = ribbons_.points[index];
        ribbons_.points.push_back({point.x, point.y, point.radius * static_cast<float>(trail_.core), 1, 1, 1, point.a});
    }
    endStrip(first);
}

void Shaper::addStrands() const {
    for (int strand = 0; strand < (strays() ? trail_.strands : 1); ++strand) {
        const std::size_t first = ribbons_.points.size();
        if (strays()) {
            for (int index = 0; index * piece_ < length_; ++index)
                addPoint(placeAt(index * piece_, strand));
            addPoint(placeAt(length_, strand));
        } else {
            for (const SpinePoint& point : run_)
                addPoint({.position = point.onScreen(), .along = point.along});
        }
        endStrip(first);
        if (trail_.core > 0)
            addCore(ribbons_.strips.back());
    }
}

void Shaper::addMotes() const {
    if (trail_.moteSpacing == 0 || length_ == 0)
        return;
    const double spacing = std::max(trail_.moteSpacing, length_ / mostPieces);
    const double heat = std::min(2 * trail_.core, 1.0); // or they would be lost against a white core
    // Each keeps its number as it flows, and so its strand and its frame. 840 is a multiple of any count of strands.
    constexpr int numbers = 840;
    const double passed = std::floor(flown_ / spacing);
    const int firstNumber = numbers - static_cast<int>(std::fmod(passed, numbers));
    for (int index = 0; index <= mostPieces; ++index) {
        const double distance = flown_ + (index - passed) * spacing;
        if (distance > length_)
            break;
        const int number = (firstNumber + index) % numbers;
        const Place place = placeAt(distance, number % trail_.strands);
        const Rgba colour = colourAt(place.along);
        Body& mote = ribbons_.motes.emplace_back(body_);
        mote.pose = {place.position.x,
                     place.position.y,
                     angleOf(trail_.flow < 0 ? -place.ahead : place.ahead),
                     body_.pose.size * trail_.moteSize * mix(0.6, 1, place.nearness),
                     colour.a * freedomAt(distance, spacing),
                     mix(colour.r, 1, heat),
                     mix(colour.g, 1, heat),
                     mix(colour.b, 1, heat)};
        mote.number = static_cast<std::uint32_t>(number);
        mote.radius = 0;
    }
}

} // namespace

void addRibbon(const Body& body, const Trail& trail, const Spine& spine, Ribbons& ribbons) {
    for (auto first = spine.begin(); first != spine.end();) {
        const auto end =
            std::find_if(first + 1, spine.end(), [](const SpinePoint& point) { return point.followsJump; });
        if (end - first > 1) {
            const Shaper shaper(body, trail, {first, end}, ribbons);
            shaper.addStrands();
            shaper.addMotes();
        }
        first = end;
    }
}

} // namespace arcsketch
