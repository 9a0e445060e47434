#include "app/document/lanes.h"

#include "core/base/text.h"

namespace arcsketch {

namespace {

template <class Element>
std::size_t insertInOrder(std::vector<Element>& list, const Element& element) {
    const auto after = std::ranges::find_if(list, [&](const Element& other) { return other.at > element.at; });
    const auto index = static_cast<std::size_t>(after - list.begin());
    list.insert(after, element);
    return index;
}

/// A key that leaves the track as it is until the key is edited.
template <class Value>
std::size_t insertKey(Track<Value>& track, double at, const Value& unset) {
    const std::size_t index = insertInOrder(track, {at, valueAt(track, at, unset), {}});
    if (index > 0 && index + 1 < track.size()) {
        TrackKey<Value>& before = track[index - 1];
        std::tie(before.easing, track[index].easing) =
            before.easing.split((at - before.at) / (track[index + 1].at - before.at));
    }
    return index;
}

} // namespace

QString laneName(Lane lane) {
    return QStringList{Text::tr("Speed"), Text::tr("Steps"),    Text::tr("Size"),   Text::tr("Opacity"),
                       Text::tr("Tint"),  Text::tr("Rotation"), Text::tr("Events"), Text::tr("Spawns")}
        .at(static_cast<int>(lane));
}

std::size_t itemCount(const Clip& clip, Lane lane) {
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
    Item item{lane};
    visitLane(clip, lane, [&]<class Element>(std::vector<Element>& list) {
        if constexpr (std::is_same_v<Element, Event>) {
            item.index = insertInOrder(list, {at, at < 1 ? "event" : "hit"});
        } else if constexpr (std::is_same_v<Element, Spawn>) {
            item.index = insertInOrder(list, {at, spawned});
        } else if constexpr (std::is_same_v<Element, TrackKey<Tint>>) {
            item.index = insertKey(list, at, Tint());
            Tint& tint = list[item.index].value;
            for (double* channel : {&tint.r, &tint.g, &tint.b})
                *channel = std::clamp(std::round(*channel * 255), 0.0, 255.0) / 255; // as the file holds it
        } else {
            if (lane == Lane::Progress && list.empty())
                list = {{0, 0, {}}, {1, 1, {}}};
            item.index = insertKey(list, at, lane == Lane::Rotation ? 0.0 : 1.0);
            double& value = list[item.index].value; // an easing may overshoot what a key can hold
            if (lane == Lane::Alpha || lane == Lane::Size)
                value = std::clamp(value, 0.0, lane == Lane::Alpha ? 1 : std::abs(value));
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
    visitLane(clip, item.lane, erase);
}

Item addHold(Clip& clip, double at) {
    constexpr double longestHold = 0.2; // of the duration
    const Item item = addItem(clip, Lane::Progress, std::min(at, 1 - longestHold));
    Track<double>& keys = clip.as<Trajectory>()->progress;
    TrackKey<double> resume = keys[item.index];
    const double nextAt = item.index + 1 < keys.size() ? keys[item.index + 1].at : 1;
    resume.at += std::min(longestHold, (nextAt - resume.at) / 2);
    keys[item.index].easing = {};
    keys.insert(keys.begin() + item.index + 1, resume);
    return item;
}

} // namespace arcsketch
