#include "core/edits/lane_edits.h"

#include "core/base/limit_checks.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/motion_edits.h"
#include "core/timing/timing.h"

namespace arcsketch {

namespace {

template <class Element>
std::size_t insertInOrder(std::vector<Element>& list, const Element& element) {
    const auto after = std::ranges::find_if(list, [&](const Element& other) { return other.at > element.at; });
    const auto index = static_cast<std::size_t>(after - list.begin());
    list.insert(after, element);
    return index;
}

/// Appends keys that follow `easing` from `from` to `to`, as fractions of its stretch: one, or more where it bends too
/// much for one. Their values are the easing's.
void followEasing(const Easing& easing, double from, double to, int splitsLeft, Track<double>& keys) {
    constexpr double closeEnough = 0.004; // of the stretch's whole change
    const Easing part = easing.part(from, to);
    double miss = 0;
    for (int sample = 1; sample < 12; ++sample) {
        const double u = sample / 12.0;
        miss = std::max(miss, std::abs(mix(easing(from), easing(to), part(u)) - easing(mix(from, to, u))));
    }
    if (miss <= closeEnough || splitsLeft == 0)
        return keys.push_back({from, easing(from), part});
    const double middle = from < 0.5 && to > 0.5 ? 0.5 : (from + to) / 2; // an inOut easing changes its formula there
    followEasing(easing, from, middle, splitsLeft - 1, keys);
    followEasing(easing, middle, to, splitsLeft - 1, keys);
}

/// Adds a key, and any others that it takes to leave the track as it is. `storable` brings a value into its range.
template <class Value, class Storable>
std::size_t insertKey(Track<Value>& track, double at, const Value& unset, Storable storable) {
    const auto next = std::ranges::upper_bound(track, at, {}, &TrackKey<Value>::at);
    if (next == track.begin() || next == track.end())
        return insertInOrder(track, {at, storable(valueAt(track, at, unset)), {}});
    const TrackKey<Value> start = *std::prev(next), end = *next;
    const double u = (at - start.at) / (end.at - start.at);
    constexpr int mostSplits = 4;
    Track<double> pieces;
    followEasing(start.easing, 0, u, mostSplits, pieces);
    const std::size_t first = next - track.begin() - 1, added = first + pieces.size();
    followEasing(start.easing, u, 1, mostSplits, pieces);
    track[first].easing = pieces.front().easing;
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        const TrackKey<double>& piece = pieces[index];
        track.insert(track.begin() + first + index, {piece.at == u ? at : mix(start.at, end.at, piece.at),
                                                     storable(mix(start.value, end.value, piece.value)), piece.easing});
    }
    return added;
}

/// As the project file holds it.
Tint inBytes(const Tint& tint) {
    const auto byte = [](double channel) { return std::clamp(std::round(channel * 255), 0.0, 255.0) / 255; };
    return {byte(tint.r), byte(tint.g), byte(tint.b)};
}

} // namespace

QString laneName(Lane lane) {
    return QStringList{Text::tr("Speed"),  Text::tr("Steps"),    Text::tr("Size"),   Text::tr("Opacity"),
                       Text::tr("Tint"),   Text::tr("Rotation"), Text::tr("Height"), Text::tr("Events"),
                       Text::tr("Spawns"), Text::tr("Ramps"),    Text::tr("Actors")}
        .at(static_cast<int>(lane));
}

std::size_t itemCount(const Clip& clip, Lane lane) {
    if (const auto* volley = clip.as<Volley>(); volley && lane == Lane::Ramps)
        return volley->vary.size();
    if (const auto* encounter = clip.as<Encounter>(); encounter && lane == Lane::Actors)
        return encounter->actors.size();
    const auto* storyboard = clip.as<Storyboard>();
    std::size_t count = lane == Lane::Steps && storyboard ? storyboard->steps.size() : 0;
    visitLane(clip, lane, [&](const auto& list) { count = list.size(); });
    return count;
}

std::vector<double> itemMoments(const Clip& clip, Lane lane) {
    std::vector<double> moments;
    visitLane(clip, lane, [&](const auto& list) {
        for (const auto& element : list)
            moments.push_back(element.at);
    });
    return moments;
}

Item addItem(Clip& clip, Lane lane, double at, const QString& spawned) {
    if (lane == Lane::Progress)
        convertToKeyed(std::get<Trajectory>(clip.content));
    Item item{lane};
    visitLane(clip, lane, [&]<class Element>(std::vector<Element>& list) {
        if constexpr (std::is_same_v<Element, Event>) {
            item.index = insertInOrder(list, {at, at < 1 ? "event" : "hit"});
        } else if constexpr (std::is_same_v<Element, Spawn>) {
            item.index = insertInOrder(list, {at, spawned});
        } else if constexpr (std::is_same_v<Element, TrackKey<Tint>>) {
            item.index = insertKey(list, at, Tint(), inBytes);
        } else {
            if (lane == Lane::Progress && list.empty())
                list = {{0, 0, {}}, {1, 1, {}}};
            item.index =
                insertKey(list, at, lane == Lane::Rotation || lane == Lane::Height ? 0.0 : 1.0, [lane](double value) {
                    return lane == Lane::Alpha  ? std::clamp(value, 0.0, 1.0)
                           : lane == Lane::Size ? std::max(value, 0.0)
                                                : value;
                });
        }
    });
    return item;
}

Item moveItem(Clip& clip, Item item, double at) {
    visitLane(clip, item.lane, [&](auto& list) {
        auto element = list.at(item.index);
        if (element.at == at)
            return; // keys at one moment keep their order
        element.at = std::clamp(at, 0.0, 1.0);
        list.erase(list.begin() + item.index);
        item.index = insertInOrder(list, element);
    });
    return item;
}

void removeItem(Clip& clip, Item item) {
    const auto erase = [&](auto& list) { list.erase(list.begin() + item.index); };
    if (item.lane == Lane::Steps)
        erase(clip.as<Storyboard>()->steps);
    if (item.lane == Lane::Ramps)
        erase(clip.as<Volley>()->vary);
    if (item.lane == Lane::Actors)
        erase(clip.as<Encounter>()->actors);
    visitLane(clip, item.lane, erase);
}

Item addHold(Clip& clip, double at) {
    // The hold adds to the duration, so that nothing has to hurry after it.
    constexpr double share = 0.2;
    Trajectory& trajectory = *clip.as<Trajectory>();
    convertToKeyed(trajectory);
    const double duration = Timing(trajectory).duration();
    checkDuration(duration * (1 + share));
    Track<double>& keys = trajectory.progress;
    const auto pastSame = std::ranges::upper_bound(keys, at, {}, &TrackKey<double>::at);
    const Item item = pastSame != keys.begin() && std::prev(pastSame)->at == at
                          ? Item{Lane::Progress, static_cast<std::size_t>(pastSame - keys.begin() - 1)}
                          : addItem(clip, Lane::Progress, at);
    const auto moved = [at](double moment) {
        return (moment > at || moment == 1 ? moment + share : moment) / (1 + share);
    };
    if (trajectory.duration == 0)
        trajectory.speed /= 1 + share;
    retime(clip, moved, trajectory.duration * (1 + share));
    if (clip.hitFrom > at * duration)
        clip.hitFrom = std::min(clip.hitFrom + share * duration, limits::duration);

    TrackKey<double>& stop = keys[item.index];
    stop.at = at / (1 + share);
    const TrackKey<double> resume{(at + share) / (1 + share), stop.value, std::exchange(stop.easing, {})};
    keys.insert(keys.begin() + item.index + 1, resume);
    return item;
}

} // namespace arcsketch
