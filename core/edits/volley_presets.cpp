#include "core/edits/volley_presets.h"

#include "core/base/text.h"

#include <iterator>

namespace arcsketch {

Clip VolleyPreset::make(const QString& name, const QString& shot) const {
    Clip clip{.name = name, .content = volley, .after = after};
    clip.as<Volley>()->clip = shot;
    return clip;
}

namespace {

std::vector<VolleyPreset> simplePresets() {
    return {
        {"fan", Text::tr("Fan"), Text::tr("A few shots at once, spread about the aim"), {.count = 5, .spread = 60}},
        {"ring", Text::tr("Ring"), Text::tr("Shots in every direction"), {.count = 16, .spread = 360}},
        // The last wave stops one turn short of the next arm, so the loop has no seam.
        {"spiral",
         Text::tr("Spiral"),
         Text::tr("Arms that turn for ever, the same wherever the target goes"),
         {.count = 3, .spread = 360, .waves = 12, .waveInterval = 70, .waveTurn = 10, .aim = VolleyAim::Drawn},
         After::Loop,
         PresetShots::FlyOn},
        {"wall", Text::tr("Wall"), Text::tr("Shots side by side"), {.count = 7, .spread = 0, .width = 300}},
        {"weave",
         Text::tr("Weaving missiles"),
         Text::tr("Curved shots that cross, and meet on the target"),
         {.count = 6, .spread = 0, .interval = 70, .bendFrom = 1.2, .bendTo = 0.4, .alternate = true},
         After::Stop,
         PresetShots::Curve},
    };
}

std::vector<VolleyPreset> variedPresets() {
    using enum RampField;
    using enum RampOver;
    const auto atRandom = [](RampField field, double from, double to) {
        return Ramp{.field = field, .from = from, .to = to, .random = true};
    };
    return {
        {"layers",
         Text::tr("Layers"),
         Text::tr("Three rings at once, each with its own speed and colour"),
         {.count = 16,
          .spread = 360,
          .layers = 3,
          .vary = {{Rate, Layers, 0.6, 1.2}, {Tint, Layers, coolTint, warmTint}}},
         After::Stop,
         PresetShots::FlyOn},
        {"stream",
         Text::tr("Overtaking stream"),
         Text::tr("Aimed once, and each wave is faster than the one before"),
         {.count = 3,
          .spread = 30,
          .waves = 8,
          .waveInterval = 60,
          .aim = VolleyAim::Once,
          .vary = {{Rate, Waves, 0.4, 1.8}, {Tint, Waves, coolTint, warmTint}}},
         After::Stop,
         PresetShots::FlyOn},
        {"sway",
         Text::tr("Swaying fan"),
         Text::tr("A fan that sweeps from side to side about the target"),
         {.count = 3,
          .spread = 70,
          .waves = 20,
          .waveInterval = 60,
          .aim = VolleyAim::Once,
          .vary = {{.field = Turn, .over = Waves, .from = -18.0, .to = 18.0, .swings = 1}}},
         After::Loop,
         PresetShots::FlyOn},
        {"gap-ring",
         Text::tr("Ring with a gap"),
         Text::tr("A dense ring, open in the direction that its shot was drawn"),
         {.count = 40, .spread = 360, .aim = VolleyAim::Drawn, .gap = 5},
         After::Stop,
         PresetShots::FlyOn},
        {"gap-wall",
         Text::tr("Wandering gap"),
         Text::tr("Wall after wall, with a gap that moves to and fro"),
         {.count = 81, // too close together for the target to slip between
          .spread = 0,
          .waves = 16,
          .waveInterval = 300,
          .width = 1200,
          .aim = VolleyAim::Drawn,
          .gap = 13,
          .vary = {{.field = GapAt, .over = Waves, .from = -0.2, .to = 0.2, .swings = 1}}},
         After::Loop,
         PresetShots::FlyOn},
        {"shotgun",
         Text::tr("Shotgun"),
         Text::tr("A scatter at the target, at many speeds"),
         {.count = 18,
          .spread = 0,
          .jitter = 18,
          .aim = VolleyAim::Root,
          .vary = {atRandom(Rate, 0.6, 1.3), atRandom(Size, 0.7, 1.1)}},
         After::Stop,
         PresetShots::FlyOn},
        {"rain",
         Text::tr("Meteor rain"),
         Text::tr("Shots that fall from above the stage, and land all round the target"),
         {.count = 1,
          .spread = 0,
          .waves = 40,
          .waveInterval = 90,
          .aim = VolleyAim::Drawn,
          .origin = SpawnOrigin::Target,
          .vary = {atRandom(Y, -260, 260), atRandom(X, -70, 70), atRandom(Size, 0.7, 1.3)}},
         After::Loop,
         PresetShots::Fall},
    };
}

} // namespace

std::vector<VolleyPreset> volleyPresets() {
    std::vector<VolleyPreset> presets = simplePresets();
    std::ranges::move(variedPresets(), std::back_inserter(presets));
    return presets;
}

} // namespace arcsketch
