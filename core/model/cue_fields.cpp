#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

namespace {

FieldInfo momentInfo() {
    return {.key = "at",
            .label = Text::tr("At"),
            .help = Text::tr("When, as a fraction of the clip: 0 is its start and 1 its end."),
            .min = 0,
            .max = 1,
            .step = 0.05};
}

} // namespace

FieldInfo originInfo() {
    return {.key = "origin",
            .label = Text::tr("Starts from"),
            .help = Text::tr("What the launch point is measured from. From the target, it can rain meteors."),
            .choices = {{"parent", Text::tr("Its parent")}, {"target", Text::tr("The target")}},
            .sinceVersion = 2};
}

template <>
const Fields<Event>& fieldsOf() {
    static const Fields<Event> table{
        field(&Event::name,
              {.key = "name", .label = Text::tr("Name"), .help = Text::tr("What the game is told at this moment.")}),
        field(&Event::at, momentInfo()),
    };
    return table;
}

template <>
const Fields<Spawn>& fieldsOf() {
    static const Fields<Spawn> table{
        field(&Spawn::clip, {.key = "clip",
                             .label = Text::tr("Launches"),
                             .help = Text::tr("The clip to launch."),
                             .type = FieldType::ClipName}),
        field(&Spawn::at, momentInfo()),
        field(&Spawn::every, {.key = "every",
                              .label = Text::tr("Repeat every"),
                              .help = Text::tr("Launches again and again until the clip ends."),
                              .unit = "ms",
                              .min = 0,
                              .max = limits::duration,
                              .step = 50,
                              .minimumLabel = Text::tr("Once")}),
        field(&Spawn::aim, {.key = "aim",
                            .label = Text::tr("Aimed"),
                            .help = Text::tr("Which way it is launched. Like its parent is at whatever that was fired "
                                             "at, and straight ahead is where that points."),
                            .choices = {{"drawn", Text::tr("Fixed direction")},
                                        {"target", Text::tr("Like its parent")},
                                        {"heading", Text::tr("Straight ahead")},
                                        {"root", Text::tr("At the target"), 2}}}),
        field(&Spawn::turn, {.key = "turn",
                             .label = Text::tr("Turn"),
                             .help = Text::tr("Turns its aim clockwise."),
                             .unit = "°",
                             .min = -36000,
                             .max = 36000,
                             .step = 15}),
        field(&Spawn::bend, {.key = "bend",
                             .label = Text::tr("Bend"),
                             .help = Text::tr("Scales its curve sideways: 0 is straight and -1 is mirrored."),
                             .min = -100,
                             .max = 100,
                             .step = 0.25}),
        field(&Spawn::x, {.key = "x",
                          .label = Text::tr("Ahead"),
                          .help = Text::tr("Moves its launch point along the aim."),
                          .unit = "px",
                          .min = -limits::coordinate,
                          .max = limits::coordinate}),
        field(&Spawn::y, {.key = "y",
                          .label = Text::tr("Sideways"),
                          .help = Text::tr("Moves its launch point across the aim."),
                          .unit = "px",
                          .min = -limits::coordinate,
                          .max = limits::coordinate}),
        field(&Spawn::attach,
              {.key = "attach",
               .label = Text::tr("Attached"),
               .help = Text::tr("It moves with this body and ends with it, like the flame of a thruster.")}),
        field(&Spawn::turnWith,
              {.key = "turnWith",
               .label = Text::tr("Turns with it"),
               .help = Text::tr("Its place, path and angle turn as this body does."),
               .sinceVersion = 2},
              [](const Spawn& it) { return it.attach; }),
        field(&Spawn::origin, originInfo()),
        field(&Spawn::rate, {.key = "rate",
                             .label = Text::tr("Speed"),
                             .help = Text::tr("Plays it faster or slower."),
                             .unit = "×",
                             .min = 0.01,
                             .max = 100,
                             .step = 0.1,
                             .sinceVersion = 2}),
        field(&Spawn::reach, {.key = "reach",
                              .label = Text::tr("Reach"),
                              .help = Text::tr("Flies the same shape farther, in the same time."),
                              .unit = "×",
                              .min = 0,
                              .max = 100,
                              .step = 0.1,
                              .sinceVersion = 2}),
        field(&Spawn::size, {.key = "size",
                             .label = Text::tr("Size"),
                             .help = Text::tr("Multiplies its own size."),
                             .unit = "×",
                             .min = 0,
                             .max = 100,
                             .step = 0.1,
                             .sinceVersion = 2}),
        field(&Spawn::tint, {.key = "tint",
                             .label = Text::tr("Tint"),
                             .help = Text::tr("Multiplies its own colour."),
                             .sinceVersion = 2}),
        field(&Spawn::inherit,
              {.key = "inherit",
               .label = Text::tr("Inherits"),
               .help = Text::tr("It also takes the speed, size and tint that this body was launched with."),
               .sinceVersion = 2}),
    };
    return table;
}

} // namespace arcsketch
