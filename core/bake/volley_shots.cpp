#include "core/bake/volley_shots.h"

#include "core/geometry/path_measure.h"
#include "core/geometry/path_query.h"
#include "core/model/fields.h"
#include "core/timing/ramps.h"

#include <random>

namespace arcsketch {

namespace {

/// Whether the last shot of a wave is beside the first.
bool goesRound(const Volley& volley, const Path* shape) {
    return shape ? shape->closed : volley.isRing();
}

/// Evenly along the shape and about the centre of its box, with x along the aim.
std::vector<Vec2> pointsAlong(const Path& shape, int count, double aimAngle) {
    const PathMeasure measure(shape);
    const Vec2 centre = boundsOf(shape).centre(), ahead = unitAt(aimAngle);
    const int gaps = shape.closed ? count : std::max(count - 1, 1);
    std::vector<Vec2> points;
    points.reserve(count);
    for (int index = 0; index < count; ++index) {
        const Vec2 point = measure.pointAt(measure.length() * index / gaps) - centre;
        points.push_back({dot(point, ahead), cross(ahead, point)});
    }
    return points;
}

SpawnAim spawnAimOf(VolleyAim aim) {
    switch (aim) {
    case VolleyAim::Root:
        return SpawnAim::Root;
    case VolleyAim::Once:
        return SpawnAim::Once;
    case VolleyAim::Drawn:
        return SpawnAim::Drawn;
    case VolleyAim::Target:
        break;
    }
    return SpawnAim::Target;
}

/// The first wave, before mirroring, scatter and ramps.
std::vector<BakedSpawn> plainWave(const Volley& volley, const Path* shape, double aimAngle) {
    std::vector<BakedSpawn> wave(volley.count, {.clip = volley.clip.toStdString(),
                                                .aim = spawnAimOf(volley.aim),
                                                .bend = volley.bendFrom,
                                                .origin = volley.origin,
                                                .out = volley.out,
                                                .alongAim = volley.aim != VolleyAim::Target});
    for (int index = 0; index < volley.count && volley.count > 1; ++index) {
        const double fraction = index / (volley.count - 1.0);
        wave[index].turn =
            volley.spread * (volley.isRing() ? static_cast<double>(index) / volley.count : fraction - 0.5);
        wave[index].bend = mix(volley.bendFrom, volley.bendTo, fraction);
        wave[index].offset.y = volley.width * (fraction - 0.5);
    }
    if (!shape)
        return wave;
    const std::vector<Vec2> points = pointsAlong(*shape, volley.count, aimAngle);
    const double farthest = length(std::ranges::max(points, {}, [](Vec2 point) { return length(point); }));
    for (int index = 0; index < volley.count; ++index) {
        if (volley.shapeUse == ShapeUse::Start) {
            wave[index].offset += points[index];
        } else {
            wave[index].turn = angleOf(points[index]);
            wave[index].reach = farthest > 0 ? length(points[index]) / farthest : 1;
        }
    }
    return wave;
}

/// Whether `shot` is among the `gap` that are nearest the fraction `at` of the wave. Of two as near, the lower is.
bool isInGap(int shot, const Volley& volley, double at, bool round) {
    constexpr double noise = 1e-9;
    const int count = volley.count, gap = std::min(volley.gap, count);
    if (gap == 0)
        return false;
    const double edge = (round ? (at - std::floor(at)) * count : std::clamp(at, 0.0, 1.0) * (count - 1)) - gap / 2.0;
    int first = static_cast<int>(std::ceil(edge - noise));
    const auto wrapped = [count](int index) { return (index % count + count) % count; };
    if (!round)
        first = std::clamp(first, 0, count - gap);
    else if (first - edge < noise && wrapped(first + gap) < wrapped(first))
        ++first;
    return wrapped(shot - first) < gap;
}

/// Several ramps together, or an easing that overshoots, must not take a value past a spawn's own range.
double withinRange(const char* key, double value) {
    const FieldInfo& field = *findField<Spawn>(key);
    return std::clamp(value, field.min, field.max);
}

void applyRamps(BakedSpawn& shot, const Ramps& ramps, ShotIndex index) {
    const Tint tint = ramps.tint(index);
    shot.rate = withinRange("rate", ramps.product(RampField::Rate, index));
    shot.reach = withinRange("reach", shot.reach * ramps.product(RampField::Reach, index));
    shot.size = withinRange("size", ramps.product(RampField::Size, index));
    shot.bend = withinRange("bend", shot.bend * ramps.product(RampField::Bend, index));
    shot.r = tint.r;
    shot.g = tint.g;
    shot.b = tint.b;
    shot.turn += ramps.sum(RampField::Turn, index);
    shot.out += ramps.sum(RampField::Out, index);
    shot.offset += Vec2{ramps.sum(RampField::X, index), ramps.sum(RampField::Y, index)};
}

} // namespace

double gapPlaceOf(const Volley& volley, const Path* shape) {
    return volley.gapAt.value_or(goesRound(volley, shape) ? 0 : 0.5);
}

std::vector<BakedSpawn> shotsOf(const Volley& volley, const Path* shape, double aimAngle) {
    const Ramps ramps(volley);
    const std::vector<BakedSpawn> wave = plainWave(volley, shape, aimAngle);
    // The standard fixes this engine's numbers, but not those of its distributions.
    std::mt19937 random(static_cast<std::uint32_t>(volley.seed));
    double scatter = 0;
    std::vector<BakedSpawn> shots;
    forEachShot(volley, [&](ShotIndex index) {
        if (index.layer == 0) // also in a gap, so that opening one moves no other shot
            scatter = 2.0 * static_cast<double>(random()) / std::mt19937::max() - 1;
        const double gapAt = gapPlaceOf(volley, shape) + ramps.sum(RampField::GapAt, index);
        if (isInGap(index.shot, volley, gapAt, goesRound(volley, shape)))
            return;
        BakedSpawn& shot = shots.emplace_back(wave[index.shot]);
        shot.t = ramps.timeOf(index);
        shot.aimLag = shot.aim == SpawnAim::Once ? shot.t : 0;
        shot.turn += index.wave * volley.waveTurn + scatter * volley.jitter;
        if (volley.alternate && (index.wave * volley.count + index.shot) % 2 == 1)
            shot.bend = -shot.bend;
        if (!volley.vary.empty())
            applyRamps(shot, ramps, index);
    });
    return shots;
}

} // namespace arcsketch
