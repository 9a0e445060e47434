#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

namespace {

bool moves(const Trajectory& trajectory) {
    return trajectory.path.segmentCount() > 0;
}

bool changesSpeed(const Trajectory& trajectory) {
    return trajectory.motion == Motion::Accelerate || trajectory.motion == Motion::Decelerate;
}

} // namespace

FieldInfo turnTimeInfo() {
    return {.key = "turnTime",
            .label = Text::tr("Turn time"),
            .help = Text::tr("How long the bullet takes to swing round a corner."),
            .unit = "ms",
            .min = 0,
            .max = 60000,
            .step = 10};
}

template <>
const Fields<Trajectory>& fieldsOf() {
    static const Fields<Trajectory> table{
        field(&Trajectory::motion,
              {.key = "motion",
               .label = Text::tr("Motion"),
               .help = Text::tr("How the speed changes along the path."),
               .choices = {{"uniform", Text::tr("Uniform")},
                           {"accelerate", Text::tr("Accelerate")},
                           {"decelerate", Text::tr("Decelerate")},
                           {"eased", Text::tr("Eased")},
                           {"keyed", Text::tr("Keyed")},
                           {"drawn", Text::tr("As drawn")}}},
              moves),
        field(&Trajectory::easing,
              {.key = "easing",
               .label = Text::tr("Easing"),
               .help = Text::tr("The curve that progress along the path follows.")},
              [](const Trajectory& it) { return moves(it) && it.motion == Motion::Eased; }),
        field(&Trajectory::speed,
              {.key = "speed",
               .label = Text::tr("Speed"),
               .help = Text::tr(
                   "The speed at the slow end when accelerating or decelerating; otherwise the average speed."),
               .unit = "px/s",
               .min = 0,
               .max = limits::coordinate,
               .step = 25},
              [](const Trajectory& it) {
                  return moves(it) && it.motion != Motion::Drawn && (it.duration == 0 || changesSpeed(it));
              }),
        field(&Trajectory::acceleration,
              {.key = "acceleration",
               .label = Text::tr("Acceleration"),
               .help = Text::tr("How much speed is gained or lost each second."),
               .unit = "px/s²",
               .min = 0,
               .max = 100 * limits::coordinate,
               .step = 100},
              [](const Trajectory& it) { return moves(it) && changesSpeed(it); }),
        field(&Trajectory::duration, {.key = "duration",
                                      .label = Text::tr("Duration"),
                                      .help = Text::tr("Stretches the motion to this time. At 0 the speed decides."),
                                      .unit = "ms",
                                      .min = 0,
                                      .max = limits::duration,
                                      .step = 50,
                                      .minimumLabel = Text::tr("Auto")}),
        field(&Trajectory::facing, {.key = "facing",
                                    .label = Text::tr("Facing"),
                                    .help = Text::tr("Which way the bullet points."),
                                    .choices = {{"travel", Text::tr("Where it goes")},
                                                {"fixed", Text::tr("Fixed angle")},
                                                {"spin", Text::tr("Spinning")}}}),
        field(&Trajectory::angle,
              {.key = "angle",
               .label = Text::tr("Angle"),
               .help = Text::tr("Clockwise from pointing right."),
               .unit = "°",
               .min = -36000,
               .max = 36000,
               .step = 15},
              [](const Trajectory& it) { return it.facing != Facing::Travel; }),
        field(&Trajectory::spin,
              {.key = "spin",
               .label = Text::tr("Spin"),
               .help = Text::tr("Clockwise turning speed; negative turns the other way."),
               .unit = "°/s",
               .min = -360000,
               .max = 360000,
               .step = 45},
              [](const Trajectory& it) { return it.facing == Facing::Spin; }),
        field(&Trajectory::turnTime, turnTimeInfo(),
              [](const Trajectory& it) { return moves(it) && it.facing == Facing::Travel; }),
        field(&Trajectory::smooth,
              {.key = "smooth",
               .label = Text::tr("Smoothing"),
               .help = Text::tr("How far the curve may lie from the drawn points. 0 keeps every one."),
               .unit = "px",
               .min = 0,
               .max = 1000,
               .step = 0.5},
              [](const Trajectory& it) { return !it.stroke->empty(); }),
        field(&Trajectory::spacing,
              {.key = "spacing",
               .label = Text::tr("Spacing"),
               .help = Text::tr("Drops drawn points that are closer together than this."),
               .unit = "px",
               .min = 0,
               .max = 10000},
              [](const Trajectory& it) { return !it.stroke->empty(); }),
    };
    return table;
}

} // namespace arcsketch
