#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

namespace {

/// The type, unit and range of a value of this field.
FieldInfo valueInfo(RampField varied) {
    switch (varied) {
    case RampField::Rate:
        return *findField<Spawn>("rate");
    case RampField::Reach:
        return *findField<Spawn>("reach");
    case RampField::Size:
        return *findField<Spawn>("size");
    case RampField::Tint:
        return *findField<Spawn>("tint");
    case RampField::Bend:
        return *findField<Spawn>("bend");
    case RampField::Turn:
        return *findField<Spawn>("turn");
    case RampField::Delay:
        return *findField<Volley>("interval");
    case RampField::GapAt:
        return {.min = -1000, .max = 1000, .step = 0.05}; // in a ring it may go round and round
    case RampField::Out:
    case RampField::X:
    case RampField::Y:
        break;
    }
    return *findField<Volley>("out");
}

Field<Ramp> endOf(RampField varied, Ramp::Value Ramp::* member, const char* key, const QString& label,
                  const QString& help) {
    Field<Ramp> end{valueInfo(varied)};
    end.key = key;
    end.label = label;
    end.help = help;
    end.get = [member](const Ramp& ramp) {
        return std::visit([](const auto& value) { return QVariant::fromValue(value); }, ramp.*member);
    };
    end.set = [member, varied](Ramp& ramp, const QVariant& value) {
        ramp.*member = varied == RampField::Tint ? Ramp::Value(value.value<Tint>()) : Ramp::Value(value.toDouble());
    };
    end.matters = [](const Ramp& /*ramp*/) { return true; };
    return end;
}

/// Choosing another field also gives the ramp ends that suit it.
Field<Ramp> variedField() {
    Field<Ramp> varied = field(&Ramp::field, {.key = "field",
                                              .label = Text::tr("Varies"),
                                              .help = Text::tr("What is different about each."),
                                              .choices = {{"rate", Text::tr("Speed")},
                                                          {"reach", Text::tr("Reach")},
                                                          {"size", Text::tr("Size")},
                                                          {"tint", Text::tr("Tint")},
                                                          {"bend", Text::tr("Bend")},
                                                          {"turn", Text::tr("Turn")},
                                                          {"delay", Text::tr("Delay")},
                                                          {"out", Text::tr("Start radius")},
                                                          {"gapAt", Text::tr("Gap position")},
                                                          {"x", Text::tr("Forward offset")},
                                                          {"y", Text::tr("Side offset")}}});
    varied.set = [set = varied.set](Ramp& ramp, const QVariant& key) {
        const RampField before = ramp.field;
        set(ramp, key);
        if (ramp.field != before)
            ramp.from = ramp.to = Ramp::of(ramp.field).from;
    };
    return varied;
}

bool isOrderly(const Ramp& ramp) {
    return !ramp.random;
}

} // namespace

template <>
const Fields<Ramp>& fieldsOf() {
    static const Fields<Ramp> table{
        variedField(),
        field(
            &Ramp::over,
            {.key = "over",
             .label = Text::tr("Over the"),
             .help = Text::tr("What it runs through, from the first to the last."),
             .choices = {{"shots", Text::tr("Shots")}, {"waves", Text::tr("Waves")}, {"layers", Text::tr("Layers")}}}),
        field(&Ramp::easing,
              {.key = "easing", .label = Text::tr("Easing"), .help = Text::tr("The curve from the first to the last.")},
              isOrderly),
        field(&Ramp::swings,
              {.key = "swings",
               .label = Text::tr("Swings"),
               .help = Text::tr("Goes there and back this many times."),
               .unit = "×",
               .min = 0,
               .max = limits::spawns,
               .minimumLabel = Text::tr("One way")},
              isOrderly),
        field(&Ramp::random, {.key = "random",
                              .label = Text::tr("At random"),
                              .help = Text::tr("Each takes its own value between the two.")}),
    };
    return table;
}

const Fields<Ramp>& endsOf(RampField varied) {
    static const std::vector<Fields<Ramp>> tables = [] {
        std::vector<Fields<Ramp>> all;
        for (std::size_t index = 0; index < findField<Ramp>("field")->choices.size(); ++index) {
            const auto each = static_cast<RampField>(index);
            all.push_back({endOf(each, &Ramp::from, "from", Text::tr("From"), Text::tr("The value for the first.")),
                           endOf(each, &Ramp::to, "to", Text::tr("To"), Text::tr("The value for the last."))});
        }
        return all;
    }();
    return tables[static_cast<std::size_t>(varied)];
}

} // namespace arcsketch
