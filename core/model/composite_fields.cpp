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

} // namespace

template <>
const Fields<Volley>& fieldsOf() {
    static const Fields<Volley> table{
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
              hasSeveralShots),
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
              [](const Volley& it) { return it.jitter > 0; }),
    };
    return table;
}

template <>
const Fields<Step>& fieldsOf() {
    static const Fields<Step> table{
        field(&Step::repeat,
              {.key = "repeat",
               .label = Text::tr("Plays"),
               .help = Text::tr("How many times the step plays."),
               .unit = "×",
               .min = 1,
               .max = limits::keys},
              [](const Step& it) { return !it.endless; }),
        field(&Step::rate, {.key = "rate",
                            .label = Text::tr("Speed"),
                            .help = Text::tr("Plays the step faster or slower."),
                            .unit = "×",
                            .min = 0.001,
                            .max = 1000,
                            .step = 0.25}),
        field(&Step::join,
              {.key = "join",
               .label = Text::tr("Join on"),
               .help = Text::tr("Each pass starts where the one before ended, instead of where it was drawn.")}),
        field(&Step::fade, {.key = "fade",
                            .label = Text::tr("Fade in"),
                            .help = Text::tr("Eases over from the step before during this time."),
                            .unit = "ms",
                            .min = 0,
                            .max = limits::duration,
                            .step = 50}),
    };
    return table;
}

template <>
const Fields<BlendPart>& fieldsOf() {
    static const Fields<BlendPart> table{
        field(&BlendPart::clip, {.key = "clip",
                                 .label = Text::tr("Clip"),
                                 .help = Text::tr("A clip in the mix."),
                                 .type = FieldType::ClipName}),
        field(&BlendPart::weight, {.key = "weight",
                                   .label = Text::tr("Weight"),
                                   .help = Text::tr("Its share of the mix."),
                                   .min = 0,
                                   .max = 1e6,
                                   .step = 0.1}),
    };
    return table;
}

} // namespace arcsketch
