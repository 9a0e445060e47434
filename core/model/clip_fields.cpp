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

bool isSeen(const Clip& clip) {
    return clip.hasBody();
}

} // namespace

template <>
const Fields<Clip>& fieldsOf() {
    static const Fields<Clip> table{
        field(&Clip::sprite,
              {.key = "sprite",
               .label = Text::tr("Sprite"),
               .help = Text::tr(
                   "The picture that flies. With none, the game brings its own art and the preview shows a dart."),
               .type = FieldType::SpriteName},
              isSeen),
        field(&Clip::after, {.key = "after",
                             .label = Text::tr("At the end"),
                             .help = Text::tr("What happens when the motion is over."),
                             .choices = {{"stop", Text::tr("Stop")},
                                         {"continue", Text::tr("Fly straight on")},
                                         {"loop", Text::tr("Loop")},
                                         {"chain", Text::tr("Repeat onwards")},
                                         {"pingpong", Text::tr("Back and forth")}}}),
        field(&Clip::life, {.key = "life",
                            .label = Text::tr("Lifetime"),
                            .help = Text::tr("How long the body lives. -1 is for ever."),
                            .unit = "ms",
                            .min = -1,
                            .max = 1000 * limits::duration,
                            .step = 100,
                            .minimumLabel = Text::tr("For ever")}),
        field(&Clip::fit, {.key = "fit",
                           .label = Text::tr("When aimed"),
                           .help = Text::tr("How the path is fitted between the caster and the target."),
                           .choices = {{"scale", Text::tr("Lands, same shape")},
                                       {"stretch", Text::tr("Lands, same height")},
                                       {"turn", Text::tr("Flies towards target")},
                                       {"move", Text::tr("Stays as drawn")}}}),
        field(&Clip::keep,
              {.key = "keep",
               .label = Text::tr("Keep"),
               .help = Text::tr("What stays the same when the target is nearer or farther."),
               .choices = {{"duration", Text::tr("Flight time")}, {"speed", Text::tr("Speed")}}},
              [](const Clip& it) { return it.fit == Fit::Scale || it.fit == Fit::Stretch; }),
        field(&Clip::upright,
              {.key = "upright",
               .label = Text::tr("Stay upright"),
               .help = Text::tr("Mirrors the path when fired the other way, so that a lob still arcs upward.")},
              [](const Clip& it) { return it.fit != Fit::Move; }),
        field(&Clip::homing,
              {.key = "homing",
               .label = Text::tr("Homing"),
               .help = Text::tr("Follows a target that moves after the launch.")},
              isSeen),
        field(&Clip::from,
              {.key = "from",
               .label = Text::tr("Caster at"),
               .help = Text::tr("The point of the drawing that is put on the caster. By default, its start."),
               .unit = "px",
               .min = -limits::coordinate,
               .max = limits::coordinate}),
        field(&Clip::to, {.key = "to",
                          .label = Text::tr("Target at"),
                          .help = Text::tr("The point of the drawing that is put on the target. By default, its end."),
                          .unit = "px",
                          .min = -limits::coordinate,
                          .max = limits::coordinate}),
        field(&Clip::hidden,
              {.key = "hidden",
               .label = Text::tr("Hidden"),
               .help = Text::tr("Keeps the path off the stage while other clips are edited. It is still exported.")}),
    };
    return table;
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
                            .help = Text::tr("Which way it is launched."),
                            .choices = {{"drawn", Text::tr("As it was drawn")},
                                        {"target", Text::tr("At the target")},
                                        {"heading", Text::tr("The way this faces")}}}),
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
    };
    return table;
}

const std::vector<Choice>& kindChoices() {
    static_assert(std::variant_size_v<decltype(Clip::content)> == 4, "name each kind here");
    static const std::vector<Choice> kinds{{"trajectory", Text::tr("Trajectory")},
                                           {"volley", Text::tr("Volley")},
                                           {"storyboard", Text::tr("Storyboard")},
                                           {"blend", Text::tr("Blend")}};
    return kinds;
}

} // namespace arcsketch
