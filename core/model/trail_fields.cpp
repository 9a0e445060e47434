#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

namespace {

constexpr double widest = limits::imageSide;

Fields<Trail> lookFields() {
    return {
        field(&Trail::length,
              {.key = "length",
               .label = Text::tr("Length"),
               .help = Text::tr("How far back in time it reaches."),
               .unit = "ms",
               .min = 1,
               .max = Trail::longest,
               .step = 50},
              [](const Trail& it) { return !it.beam; }),
        field(&Trail::width, {.key = "width",
                              .label = Text::tr("Width"),
                              .help = Text::tr("Its width at the head, times the body's size."),
                              .unit = "px",
                              .min = 0,
                              .max = widest}),
        field(&Trail::endWidth, {.key = "endWidth",
                                 .label = Text::tr("Tail width"),
                                 .help = Text::tr("Its width at the tail, which for a beam is the caster."),
                                 .unit = "px",
                                 .min = 0,
                                 .max = widest}),
        field(&Trail::color, {.key = "color",
                              .label = Text::tr("Colour"),
                              .help = Text::tr("Its colour at the head, times the body's tint and opacity.")}),
        field(&Trail::endColor, {.key = "endColor",
                                 .label = Text::tr("Tail colour"),
                                 .help = Text::tr("Its colour at the tail, which for a beam is the caster.")}),
        field(&Trail::core, {.key = "core",
                             .label = Text::tr("White core"),
                             .help = Text::tr("The share of its width that is white hot."),
                             .min = 0,
                             .max = 1,
                             .step = 0.05}),
        field(&Trail::additive,
              {.key = "additive", .label = Text::tr("Glow"), .help = Text::tr("Adds its light to what is behind it.")}),
        field(&Trail::head, {.key = "head",
                             .label = Text::tr("Sprite at the head"),
                             .help = Text::tr("Without it, only the ribbon is drawn.")}),
        field(&Trail::beam, {.key = "beam",
                             .label = Text::tr("Beam"),
                             .help = Text::tr("The whole path so far stays lit for as long as the body lives.")}),
        field(&Trail::hits, {.key = "hits",
                             .label = Text::tr("The ribbon hits"),
                             .help = Text::tr("All of it can hit, as a laser does.")}),
    };
}

Fields<Trail> strandFields() {
    return {
        field(&Trail::jag, {.key = "jag",
                            .label = Text::tr("Jag"),
                            .help = Text::tr("Lightning: how far it leaps to each side."),
                            .unit = "px",
                            .min = 0,
                            .max = widest,
                            .step = 2}),
        field(&Trail::jagTime,
              {.key = "jagTime",
               .label = Text::tr("New jag every"),
               .help = Text::tr("How often the lightning changes its shape."),
               .unit = "ms",
               .min = 1,
               .max = limits::duration,
               .step = 10},
              [](const Trail& it) { return it.jag > 0; }),
        field(&Trail::weave, {.key = "weave",
                              .label = Text::tr("Weave"),
                              .help = Text::tr("How far its strands swing to each side."),
                              .unit = "px",
                              .min = 0,
                              .max = widest,
                              .step = 2}),
        field(&Trail::weaveLength,
              {.key = "weaveLength",
               .label = Text::tr("Twist length"),
               .help = Text::tr("The length of one whole twist of a strand."),
               .unit = "px",
               .min = 1,
               .max = limits::coordinate,
               .step = 10},
              [](const Trail& it) { return it.weave > 0; }),
        field(&Trail::strands,
              {.key = "strands",
               .label = Text::tr("Strands"),
               .help = Text::tr("How many strands weave or flicker side by side."),
               .min = 1,
               .max = Trail::mostStrands},
              [](const Trail& it) { return it.jag > 0 || it.weave > 0; }),
        field(&Trail::moteSpacing, {.key = "moteSpacing",
                                    .label = Text::tr("Motes every"),
                                    .help = Text::tr("Draws the sprite along the ribbon, this far apart."),
                                    .unit = "px",
                                    .min = 0,
                                    .max = limits::coordinate,
                                    .step = 5,
                                    .minimumLabel = Text::tr("None")}),
        field(&Trail::moteSize,
              {.key = "moteSize",
               .label = Text::tr("Mote size"),
               .help = Text::tr("The size of the motes, times the body's."),
               .unit = "×",
               .min = 0,
               .max = 100,
               .step = 0.1},
              [](const Trail& it) { return it.moteSpacing > 0; }),
        field(&Trail::flow,
              {.key = "flow",
               .label = Text::tr("Flow"),
               .help = Text::tr("How fast motes move towards the head, with the twists drifting after them. Below 0 "
                                "they flow back to the caster."),
               .unit = "px/s",
               .min = -limits::coordinate,
               .max = limits::coordinate,
               .step = 50},
              [](const Trail& it) { return it.moteSpacing > 0 || it.weave > 0; }),
    };
}

} // namespace

template <>
const Fields<Trail>& fieldsOf() {
    static const Fields<Trail> table = binding::joined(lookFields(), strandFields());
    return table;
}

} // namespace arcsketch
