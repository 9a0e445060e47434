#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

template <>
const Fields<Storyboard>& fieldsOf() {
    static const Fields<Storyboard> table{
        field(&Storyboard::turnTime, turnTimeInfo()),
    };
    return table;
}

template <>
const Fields<Blend>& fieldsOf() {
    static const Fields<Blend> table{
        field(&Blend::turnTime, turnTimeInfo()),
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
