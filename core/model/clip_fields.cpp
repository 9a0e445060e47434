#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

namespace {

bool isSeen(const Clip& clip) {
    return clip.hasBody();
}

bool isAimed(const Clip& clip) {
    return !clip.as<Encounter>();
}

Fields<Clip> flightFields() {
    return {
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
        field(&Clip::fit,
              {.key = "fit",
               .label = Text::tr("When aimed"),
               .help = Text::tr("How the path is fitted between the caster and the target."),
               .choices = {{"scale", Text::tr("Lands, same shape")},
                           {"stretch", Text::tr("Lands, same height")},
                           {"turn", Text::tr("Flies towards target")},
                           {"move", Text::tr("Stays as drawn")}}},
              isAimed),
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
              [](const Clip& it) { return it.hasBody() && !it.seek; }),
        field(&Clip::from,
              {.key = "from",
               .label = Text::tr("Caster at"),
               .help = Text::tr("The point of the drawing that is put on the caster. By default, its start."),
               .unit = "px",
               .min = -limits::coordinate,
               .max = limits::coordinate},
              isAimed),
        field(&Clip::to,
              {.key = "to",
               .label = Text::tr("Target at"),
               .help = Text::tr("The point of the drawing that is put on the target. By default, its end."),
               .unit = "px",
               .min = -limits::coordinate,
               .max = limits::coordinate},
              isAimed),
    };
}

Fields<Clip> otherFields() {
    return {
        field(&Clip::hitRadius,
              {.key = "hitRadius",
               .label = Text::tr("Hit radius"),
               .help = Text::tr("How near it must come to hit, times its size. 0 never hits."),
               .unit = "px",
               .min = 0,
               .max = limits::coordinate,
               .sinceVersion = 2},
              isSeen),
        field(&Clip::hitFrom,
              {.key = "hitFrom",
               .label = Text::tr("Harmless until"),
               .help = Text::tr("It hits nothing before this time."),
               .unit = "ms",
               .min = 0,
               .max = limits::duration,
               .step = 50,
               .sinceVersion = 2},
              isSeen),
        field(&Clip::onHit,
              {.key = "onHit",
               .label = Text::tr("A hit launches"),
               .help = Text::tr("The clip that plays where it hits something."),
               .type = FieldType::ClipName,
               .sinceVersion = 2},
              isSeen),
        field(&Clip::shadow,
              {.key = "shadow",
               .label = Text::tr("Shadow"),
               .help = Text::tr("A soft shadow on the ground below it, which shrinks with its height."),
               .sinceVersion = 2},
              isSeen),
        field(&Clip::hidden,
              {.key = "hidden",
               .label = Text::tr("Hidden"),
               .help = Text::tr("Keeps the path off the stage while other clips are edited. It is still exported.")}),
        field(&Clip::folder, {.key = "folder",
                              .label = Text::tr("Folder"),
                              .help = Text::tr("Where the editor lists it."),
                              .sinceVersion = 2}),
    };
}

} // namespace

template <>
const Fields<Clip>& fieldsOf() {
    static const Fields<Clip> table = binding::joined(flightFields(), otherFields());
    return table;
}

template <>
const Fields<Seek>& fieldsOf() {
    static const Fields<Seek> table{
        field(&Seek::turnRate, {.key = "turnRate",
                                .label = Text::tr("Turns by"),
                                .help = Text::tr("How fast it can turn towards the target."),
                                .unit = "°/s",
                                .min = 0,
                                .max = 36000,
                                .step = 15}),
        field(&Seek::start, {.key = "start",
                             .label = Text::tr("Steers from"),
                             .help = Text::tr("Until this time it follows its path."),
                             .unit = "ms",
                             .min = 0,
                             .max = limits::duration,
                             .step = 50}),
        field(&Seek::end, {.key = "end",
                           .label = Text::tr("Steers until"),
                           .help = Text::tr("From this time it flies straight on. By default it never stops steering."),
                           .unit = "ms",
                           .min = 0,
                           .max = limits::duration,
                           .step = 50}),
    };
    return table;
}

const std::vector<Choice>& kindChoices() {
    static_assert(std::variant_size_v<decltype(Clip::content)> == 5, "name each kind here");
    static const std::vector<Choice> kinds{{"trajectory", Text::tr("Trajectory")},
                                           {"volley", Text::tr("Volley")},
                                           {"storyboard", Text::tr("Storyboard")},
                                           {"blend", Text::tr("Blend")},
                                           {"encounter", Text::tr("Encounter"), 2}};
    return kinds;
}

} // namespace arcsketch
