#pragma once

#include "core/playback/scene.h"
#include "core/playback/sprite_frame.h"
#include "tests/fuzz/require.h"

namespace arcsketch::fuzz {

inline void requireSoundAt(const Scene& scene, double time) {
    constexpr std::size_t enough = 200; // bodies or events
    std::vector<Body> bodies;
    scene.bodiesAt(time, bodies, enough);
    for (const Body& body : bodies) {
        const Pose& pose = body.pose;
        require(std::isfinite(pose.x + pose.y + pose.angle + pose.size + pose.alpha), "a pose is finite");
        if (const BakedSprite* sprite = scene.library().sprite(body.clip->sprite); sprite && !sprite->frames.empty())
            require(frameAt(*sprite, body.age, body.number) < sprite->frames.size(), "a body shows one of its frames");
    }
    std::vector<FiredEvent> events;
    scene.eventsIn(time - 100, time, events, enough);
    for (const FiredEvent& event : events)
        require(std::isfinite(event.time), "an event's time is finite");
}

/// Plays the first clip as it was drawn, and mirrored at a moving target.
inline void play(const Library& library) {
    if (library.content().clips.empty())
        return;
    const BakedClip& clip = *library.content().clips.front();
    const Scene scene(library, {{clip.name}, {clip.name, 0, Aim{{50, 20}, {-300, 140}, 0.5}}},
                      TargetMotion::steady({30, -10}));
    for (const double time : {0.0, clip.duration / 3, clip.duration, clip.duration * 2.5})
        requireSoundAt(scene, time);
    require(scene.end() >= 0, "a scene ends after it starts");
}

} // namespace arcsketch::fuzz
