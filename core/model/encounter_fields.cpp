#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

template <>
const Fields<Encounter>& fieldsOf() {
    static const Fields<Encounter> table{
        field(&Encounter::duration, {.key = "duration",
                                     .label = Text::tr("Duration"),
                                     .help = Text::tr("How long it lasts. By default, until its last actor is over."),
                                     .unit = "ms",
                                     .min = 0,
                                     .max = limits::duration,
                                     .step = 500,
                                     .minimumLabel = Text::tr("Automatic")}),
    };
    return table;
}

template <>
const Fields<Actor>& fieldsOf() {
    static const Fields<Actor> table{
        field(&Actor::clip, {.key = "clip",
                             .label = Text::tr("Clip"),
                             .help = Text::tr("What is played against the target."),
                             .type = FieldType::ClipName}),
        field(&Actor::t, {.key = "t",
                          .label = Text::tr("Enters at"),
                          .help = Text::tr("When it is launched, from the start of this encounter."),
                          .unit = "ms",
                          .min = 0,
                          .max = limits::duration,
                          .step = 100}),
        field(&Actor::x, {.key = "x",
                          .label = Text::tr("Across"),
                          .help = Text::tr("Moves it to the right of where it was drawn."),
                          .unit = "px",
                          .min = -limits::coordinate,
                          .max = limits::coordinate,
                          .step = 10}),
        field(&Actor::y, {.key = "y",
                          .label = Text::tr("Down"),
                          .help = Text::tr("Moves it down from where it was drawn."),
                          .unit = "px",
                          .min = -limits::coordinate,
                          .max = limits::coordinate,
                          .step = 10}),
        field(&Actor::mirror, {.key = "mirror",
                               .label = Text::tr("Mirrored"),
                               .help = Text::tr("Flips it, and all that it fires, to the other side of the stage.")}),
        field(&Actor::count, {.key = "count",
                              .label = Text::tr("How many"),
                              .help = Text::tr("How many follow each other on the same route."),
                              .min = 1,
                              .max = limits::spawns}),
        field(&Actor::interval,
              {.key = "interval",
               .label = Text::tr("Apart"),
               .help = Text::tr("The time from each to the next."),
               .unit = "ms",
               .min = 0,
               .max = limits::duration,
               .step = 50},
              [](const Actor& it) { return it.count > 1; }),
        field(&Actor::rate, {.key = "rate",
                             .label = Text::tr("Speed"),
                             .help = Text::tr("Plays it, and what it fires, faster or slower."),
                             .unit = "×",
                             .min = 0.01,
                             .max = 100,
                             .step = 0.1}),
        field(&Actor::until, {.key = "until",
                              .label = Text::tr("Ends after"),
                              .help = Text::tr("It is killed this long after it enters, and its shots fly on."),
                              .unit = "ms",
                              .min = 1,
                              .max = limits::duration,
                              .step = 500}),
    };
    return table;
}

} // namespace arcsketch
