#include "app/preview/take.h"

#include "core/playback/animator.h"

namespace arcsketch {

void Take::cutAt(double time) {
    std::erase_if(launches, [time](const Launch& launch) { return launch.time > time; });
    std::erase_if(targetTrail, [time](const Key& key) { return key.t > time; });
    std::erase_if(switches, [time](const Switch& change) { return change.time > time; });
    head = time;
}

void Take::recordTarget(double time, Vec2 position) {
    const std::size_t count = targetTrail.size();
    const bool resting =
        count >= 2 && targetTrail[count - 1].position() == position && targetTrail[count - 2].position() == position;
    if (resting || (count > 0 && targetTrail.back().t >= time))
        targetTrail.pop_back();
    targetTrail.push_back({time, position.x, position.y});
}

void Take::rename(const std::string& from, const std::string& to) {
    for (Launch& launch : launches)
        launch.clip = launch.clip == from ? to : launch.clip;
    for (Switch& change : switches)
        change.clip = change.clip == from ? to : change.clip;
}

std::vector<Launch> Take::launchesIn(const Library& library) const {
    std::vector<Launch> playable = launches;
    std::erase_if(playable, [&](const Launch& launch) { return !library.clip(launch.clip); });
    return playable;
}

std::optional<Body> Take::switchedBodyAt(const Library& library, double time) const {
    Animator animator(library);
    double now = 0;
    for (const Switch& change : switches) {
        if (change.time > time)
            break;
        if (!library.clip(change.clip))
            continue;
        animator.advance(change.time - now);
        animator.play(change.clip, {.fade = change.fade, .restart = true});
        now = change.time;
    }
    if (!animator.clip())
        return std::nullopt;
    animator.advance(time - now);
    return Body{.clip = animator.clip(), .pose = animator.pose(), .age = time - now};
}

} // namespace arcsketch
