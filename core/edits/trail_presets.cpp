#include "core/edits/trail_presets.h"

#include "core/base/text.h"

namespace arcsketch {

namespace {

/// From 0xrrggbbaa, as the project file holds whole bytes.
Rgba rgba(std::uint32_t bytes) {
    const auto channel = [bytes](unsigned shift) { return ((bytes >> shift) & 0xffU) / 255.0; };
    return {channel(24), channel(16), channel(8), channel(0)};
}

Trail laser(std::uint32_t colour) {
    return {.width = 44,
            .endWidth = 36,
            .color = rgba(colour),
            .endColor = rgba(colour),
            .beam = true,
            .hits = true,
            .core = 0.4};
}

Trail braid(std::uint32_t head, std::uint32_t tail, double flow) {
    return {.width = 15,
            .endWidth = 15,
            .color = rgba(head),
            .endColor = rgba(tail),
            .beam = true,
            .core = 0.25,
            .strands = 3,
            .weave = 20,
            .weaveLength = 220,
            .flow = flow,
            .moteSpacing = 48,
            .moteSize = 0.8};
}

} // namespace

std::vector<TrailPreset> trailPresets() {
    return {
        {"glow",
         Text::tr("Glow"),
         Text::tr("A ribbon of light, for a magic missile"),
         {.length = 450,
          .width = 22,
          .endWidth = 4,
          .color = rgba(0x5cc8ffff),
          .endColor = rgba(0x5c50ff00),
          .core = 0.3}},
        {"comet",
         Text::tr("Comet"),
         Text::tr("A wide tail of twisting fire"),
         {.length = 600,
          .width = 52,
          .endWidth = 12,
          .color = rgba(0xff7820d0),
          .endColor = rgba(0xff200000),
          .core = 0.2,
          .strands = 3,
          .weave = 9,
          .weaveLength = 190,
          .flow = -900}},
        {"smoke",
         Text::tr("Smoke"),
         Text::tr("A grey plume that spreads and thins"),
         {.length = 1000,
          .width = 10,
          .endWidth = 56,
          .color = rgba(0xe0e0e090),
          .endColor = rgba(0x80808000),
          .additive = false,
          .strands = 3,
          .weave = 7,
          .weaveLength = 170,
          .flow = -900}},
        {"tracer",
         Text::tr("Tracer"),
         Text::tr("A short, thin streak in place of the sprite"),
         {.length = 200,
          .width = 7,
          .endWidth = 3,
          .color = rgba(0xffe65cff),
          .endColor = rgba(0xff802000),
          .head = false,
          .core = 0.5}},
        {"slash",
         Text::tr("Slash"),
         Text::tr("A blade's arc in place of the sprite, tapering to a point"),
         {.length = 300,
          .width = 30,
          .color = rgba(0xb0e8ffff),
          .endColor = rgba(0x60a0ffa0),
          .head = false,
          .core = 0.7}},
    };
}

std::vector<TrailPreset> beamPresets() {
    constexpr BeamTimes channelled{.reaching = 300, .firing = 3000, .fading = 300};
    return {
        {"laser",
         Text::tr("Laser"),
         Text::tr("A harmless warning line, then a beam that hits all along it"),
         laser(0xff3048ff),
         {.reaching = 60, .warning = 700, .firing = 900, .fading = 200}},
        {"sweep",
         Text::tr("Sweeping laser"),
         Text::tr("A warning line, then a laser that turns about the caster"),
         laser(0xff40c0ff),
         {.reaching = 60, .warning = 700, .firing = 1800, .fading = 200},
         false,
         60},
        {"lightning",
         Text::tr("Lightning"),
         Text::tr("Bolts that flicker between the caster and the target"),
         {.width = 18,
          .endWidth = 16,
          .color = rgba(0x5c9cffff),
          .endColor = rgba(0x7c80ffff),
          .beam = true,
          .jag = 42,
          .core = 0.3,
          .strands = 3},
         {.reaching = 50, .firing = 700, .fading = 250},
         true},
        {"drain", Text::tr("Life drain"), Text::tr("A braid with motes that flow back to the caster"),
         braid(0xff3050ff, 0xb040ffff, -260), channelled, true},
        {"heal", Text::tr("Healing braid"), Text::tr("A braid with motes that flow to the target"),
         braid(0x66e680ff, 0x30c0c0ff, 260), channelled, true},
    };
}

} // namespace arcsketch
