#include "app/widgets/field_marks.h"

#include "app/style/icons.h"
#include "app/widgets/controls.h"
#include "app/widgets/tint.h"
#include "core/base/text.h"
#include "core/playback/baked.h"

#include <QLocale>

#include <span>

namespace arcsketch {

namespace {

/// As its control would show it.
QString valueText(const FieldInfo& field, const QVariant& value) {
    const auto number = [](double it) { return QLocale().toString(it, 'g', 7); };
    if (!value.isValid())
        return Text::tr("automatic");
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Integer:
        if (value.toDouble() == field.min && !field.minimumLabel.isEmpty())
            return field.minimumLabel;
        return number(value.toDouble()) + (field.unit.isEmpty() || field.unit == "°" ? "" : " ") + field.unit;
    case FieldType::Flag:
        return value.toBool() ? Text::tr("on") : Text::tr("off");
    case FieldType::Point:
        return number(value.toPointF().x()) + ", " + number(value.toPointF().y());
    case FieldType::Colour:
        return toColour(value.value<Tint>()).name();
    case FieldType::ColourWithAlpha: {
        const auto colour = value.value<Rgba>();
        return QString("%1, %2 %").arg(toColour({colour.r, colour.g, colour.b}).name()).arg(qRound(colour.a * 100));
    }
    default:
        if (const auto choice = std::ranges::find(field.choices, value.toString(), &Choice::key);
            choice != field.choices.end())
            return choice->label;
        return value.toString().isEmpty() ? Text::tr("none") : value.toString();
    }
}

QString tipOf(QStringList lines) {
    for (QString& line : lines)
        line = line.toHtmlEscaped();
    return "<p style='white-space: pre'>" + lines.join("<br>") + "</p>";
}

QString differencesOf(const Binding& binding) {
    constexpr std::size_t mostListed = 10;
    const std::vector<NamedValue> all = binding.each();
    QStringList lines{Text::tr("The selected clips differ:")};
    for (const NamedValue& each : std::span(all).first(std::min(all.size(), mostListed)))
        lines << "  " + each.name + ": " + valueText(binding.field, each.value);
    if (all.size() > mostListed)
        lines << "  …";
    return tipOf(lines << Text::tr("Click to give them all %1.").arg(valueText(binding.field, binding.get())));
}

/// A button that is made when it is first needed, as most fields never show one.
struct Mark {
    QBoxLayout* row;
    ActionSpec spec;
    QColor colour;
    std::function<void()> run;
    QToolButton* button = nullptr;

    /// An empty tip hides it.
    void show(const QString& tip) {
        if (!button && !tip.isEmpty()) {
            QAction* action = makeAction(row, {.text = spec.text}, run);
            action->setIcon(icon(spec.icon, colour));
            button = makeButton(action, Qt::ToolButtonIconOnly, "mark");
            button->setObjectName(spec.name);
            button->setIconSize({14, 14});
            row->addWidget(button);
        }
        if (button) {
            button->defaultAction()->setToolTip(tip);
            button->setHidden(tip.isEmpty());
        }
    }
};

} // namespace

std::function<void()> addMarks(const Binding& binding, QBoxLayout* row, QWidget* label) {
    const auto differing = std::make_shared<Mark>(
        Mark{row, {binding.field.key + "Differs", Text::tr("Make them the same"), "differs"}, theme::event, [binding] {
                 binding.set(binding.get());
             }});
    const auto varied = std::make_shared<Mark>(
        Mark{row, {binding.field.key + "Varied", Text::tr("Reset"), "reset"}, theme::spawn, binding.reset});
    return [=] {
        const bool isShown = !binding.shown || binding.shown();
        differing->show(isShown && binding.differs() ? differencesOf(binding) : QString());
        const std::optional<QVariant> usual = isShown && binding.usual ? binding.usual() : std::nullopt;
        const QString original = usual ? Text::tr("Original: %1").arg(valueText(binding.field, *usual)) : QString();
        varied->show(usual ? tipOf({original, Text::tr("Click to go back to that.")}) : QString());
        if (label && varied->button) {
            setRole(label, usual ? "varied" : "dim");
            label->setToolTip(usual ? tipOf({binding.field.help, original}) : binding.field.help);
        }
    };
}

} // namespace arcsketch
