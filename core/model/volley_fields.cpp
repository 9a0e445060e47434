#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

namespace {

bool hasSeveralShots(const Volley& volley) {
    return volley.count > 1;
}

bool usesSeed(const Volley& volley) {
    return volley.jitter > 0 || std::ranges::any_of(volley.vary, &Ramp::random);
}

bool formsShape(const Volley& volley) {
    return !volley.shape.isEmpty() && volley.shapeUse == ShapeUse::Form;
}

Fields<Volley> waveFields() {
    return {
        field(&Volley::clip, {.key = "clip",
                              .label = Text::tr("Fires"),
                              .help = Text::tr("The clip that each shot plays."),
                              .type = FieldType::ClipName}),
        field(&Volley::count, {.key = "count",
                               .label = Text::tr("Shots"),
                               .help = Text::tr("Shots in one wave."),
                               .min = 1,
                               .max = limits::spawns}),
        field(&Volley::spread,
              {.key = "spread",
               .label = Text::tr("Spread"),
               .help = Text::tr("The angle that a wave covers. 360 makes a ring."),
               .unit = "°",
               .min = -360,
               .max = 360,
               .step = 15},
              [](const Volley& it) { return hasSeveralShots(it) && !formsShape(it); }),
        field(&Volley::interval, {.key = "interval",
                                  .label = Text::tr("Between shots"),
                                  .help = Text::tr("The time from one shot to the next."),
                                  .unit = "ms",
                                  .min = 0,
                                  .max = limits::duration,
                                  .step = 10}),
        field(&Volley::waves, {.key = "waves",
                               .label = Text::tr("Waves"),
                               .help = Text::tr("How many times the shots are fired."),
                               .min = 1,
                               .max = limits::spawns}),
        field(&Volley::waveInterval, {.key = "waveInterval",
                                      .label = Text::tr("Between waves"),
                                      .help = Text::tr("The time from the start of one wave to the start of the next."),
                                      .unit = "ms",
                                      .min = 0,
                                      .max = limits::duration,
                                      .step = 25}),
        field(&Volley::waveTurn,
              {.key = "waveTurn",
               .label = Text::tr("Turn each wave"),
               .help = Text::tr("How far each wave is turned from the one before."),
               .unit = "°",
               .min = -360,
               .max = 360},
              [](const Volley& it) { return it.waves > 1; }),
        field(&Volley::bendFrom,
              {.key = "bendFrom",
               .label = Text::tr("First bend"),
               .help = Text::tr("Scales the first shot's curve sideways: 0 is straight and -1 is mirrored."),
               .min = -100,
               .max = 100,
               .step = 0.25}),
        field(&Volley::bendTo,
              {.key = "bendTo",
               .label = Text::tr("Last bend"),
               .help = Text::tr("The same for the last shot. From -1 to 1 with no spread, shots fan out and converge."),
               .min = -100,
               .max = 100,
               .step = 0.25},
              hasSeveralShots),
        field(&Volley::alternate,
              {.key = "alternate", .label = Text::tr("Alternate"), .help = Text::tr("Mirrors every second shot.")}),
        field(&Volley::width,
              {.key = "width",
               .label = Text::tr("Width"),
               .help = Text::tr("Spreads the launch points over a line across the aim."),
               .unit = "px",
               .min = -limits::coordinate,
               .max = limits::coordinate,
               .step = 10},
              hasSeveralShots),
        field(&Volley::jitter, {.key = "jitter",
                                .label = Text::tr("Scatter"),
                                .help = Text::tr("Turns each shot by a random angle up to this."),
                                .unit = "°",
                                .min = 0,
                                .max = 360}),
        field(&Volley::seed,
              {.key = "seed",
               .label = Text::tr("Scatter seed"),
               .help = Text::tr("Another number gives another scatter."),
               .min = -2147483648.0,
               .max = 2147483647},
              usesSeed),
    };
}

Fields<Volley> patternFields() {
    return {
        field(&Volley::aim,
              {.key = "aim",
               .label = Text::tr("Aimed"),
               .help = Text::tr(
                   "Which way the shots are launched. Like its parent is at whatever the volley itself was fired at."),
               .choices = {{"target", Text::tr("Like its parent")},
                           {"root", Text::tr("At the target")},
                           {"once", Text::tr("At the target, once")},
                           {"drawn", Text::tr("Fixed direction")}},
               .sinceVersion = 2}),
        field(&Volley::origin, originInfo()),
        field(&Volley::layers,
              {.key = "layers",
               .label = Text::tr("Layers"),
               .help = Text::tr("Fires each shot this many times at once. A ramp over the layers tells them apart."),
               .min = 1,
               .max = limits::spawns,
               .sinceVersion = 2}),
        field(&Volley::out, {.key = "out",
                             .label = Text::tr("Start radius"),
                             .help = Text::tr("Each shot starts this far out along its own direction."),
                             .unit = "px",
                             .min = -limits::coordinate,
                             .max = limits::coordinate,
                             .step = 5,
                             .sinceVersion = 2}),
        field(&Volley::gap,
              {.key = "gap",
               .label = Text::tr("Gap"),
               .help = Text::tr("Leaves this many shots out of each wave."),
               .min = 0,
               .max = limits::spawns,
               .minimumLabel = Text::tr("None"),
               .sinceVersion = 2},
              hasSeveralShots),
        field(&Volley::gapAt,
              {.key = "gapAt",
               .label = Text::tr("Gap position"),
               .help = Text::tr(
                   "Where the gap is, as a fraction of the wave. By default the middle, or the start of a ring."),
               .min = 0,
               .max = 1,
               .step = 0.05,
               .sinceVersion = 2},
              [](const Volley& it) { return it.gap > 0; }),
        field(&Volley::shape, {.key = "shape",
                               .label = Text::tr("Shape"),
                               .help = Text::tr("A trajectory, along which the shots are spaced evenly."),
                               .type = FieldType::ClipName,
                               .sinceVersion = 2}),
        field(&Volley::shapeUse,
              {.key = "shapeUse",
               .label = Text::tr("The shots"),
               .help = Text::tr("Whether they leave from the shape, or fly out from the caster in its form."),
               .choices = {{"start", Text::tr("Leave from along it")}, {"form", Text::tr("Fly out in its form")}},
               .sinceVersion = 2},
              [](const Volley& it) { return !it.shape.isEmpty(); }),
    };
}

} // namespace

template <>
const Fields<Volley>& fieldsOf() {
    static const Fields<Volley> table = [] {
        Fields<Volley> all = waveFields();
        std::ranges::move(patternFields(), std::back_inserter(all));
        return all;
    }();
    return table;
}

} // namespace arcsketch
