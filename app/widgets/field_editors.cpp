#include "app/widgets/field_editors.h"

#include "app/widgets/controls.h"
#include "app/widgets/easing_picker.h"
#include "app/widgets/number_box.h"
#include "app/widgets/tint.h"
#include "core/base/text.h"
#include "core/playback/baked.h"
#include "core/sprites/image_formats.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace arcsketch {

namespace {

QVariant effectiveValue(const Binding& binding) {
    const QVariant value = binding.get();
    return value.isValid() || !binding.automatic ? value : binding.automatic();
}

FieldEditor numberEditor(const Binding& binding) {
    auto* box = new NumberBox(binding.field);
    QObject::connect(box, &NumberBox::valueChanged, box, [binding](double value) { binding.set(value); });
    QObject::connect(box, &NumberBox::retyped, box, [=] {
        if (binding.differs())
            binding.set(box->value());
    });
    return {box, [=] { box->display(effectiveValue(binding).toDouble()); }};
}

FieldEditor pointEditor(const Binding& binding) {
    FieldInfo axis = binding.field;
    axis.unit.clear();
    axis.key = binding.field.key + "X";
    auto* x = new NumberBox(axis);
    axis.key = binding.field.key + "Y";
    auto* y = new NumberBox(axis);
    QObject::connect(x, &NumberBox::valueChanged, x,
                     [binding](double value) { binding.set(QPointF(value, effectiveValue(binding).toPointF().y())); });
    QObject::connect(y, &NumberBox::valueChanged, y,
                     [binding](double value) { binding.set(QPointF(effectiveValue(binding).toPointF().x(), value)); });
    const double rounding = binding.field.step < 1 ? 1000 : 10; // more decimals would not fit
    return {layOutSideBySide(new QWidget, {x, y}), [=] {
                const QPointF point = effectiveValue(binding).toPointF();
                x->display(std::round(point.x() * rounding) / rounding);
                y->display(std::round(point.y() * rounding) / rounding);
            }};
}

FieldEditor flagEditor(const Binding& binding) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, [binding](bool on) { binding.set(on); });
    return {box, [=] { box->setChecked(binding.get().toBool()); }};
}

/// Leaves the wheel to the panel that it is in, and shortens a long name in the middle.
class DropDown : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
        option.currentText = fontMetrics().elidedText(
            option.currentText, Qt::ElideMiddle, room - (option.currentIcon.isNull() ? 0 : iconSize().width() + 4));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

std::vector<Option> optionsOf(const Binding& binding) {
    if (binding.options)
        return binding.options();
    std::vector<Option> options;
    options.reserve(binding.field.choices.size());
    for (const Choice& choice : binding.field.choices)
        options.push_back({choice.key, choice.label});
    return options;
}

FieldEditor optionEditor(const Binding& binding) {
    auto* box = new DropDown;
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(26);
    box->view()->setMinimumWidth(180);
    box->setItemDelegate(new QStyledItemDelegate(box)); // the default one ignores the style sheet
    const auto refresh = [=] {
        const std::vector<Option> options = optionsOf(binding);
        for (int index = 0; const Option& option : options) {
            if (index == box->count())
                box->addItem({});
            box->setItemText(index, option.label);
            if (box->itemIcon(index).cacheKey() != option.picture.cacheKey()) // or each refresh would repaint it
                box->setItemIcon(index, option.picture);
            box->setItemData(index++, option.value);
        }
        while (box->count() > std::ssize(options))
            box->removeItem(box->count() - 1);
        box->setCurrentIndex(box->findData(binding.get().toString()));
    };
    QObject::connect(box, &QComboBox::activated, box, [=](int index) { binding.set(box->itemData(index)); });
    return {box, refresh};
}

Option swatch(const QColor& colour, const QString& label) {
    QPixmap picture(32, 32);
    picture.fill(colour);
    return {colour.name(), label, picture};
}

/// Ready-made swatches, then the one in use if it is another, then the colour dialog. A `minimumLabel` names white.
FieldEditor colourEditor(const Binding& binding) {
    const auto current = [binding] { return toColour(binding.get().value<Tint>()); };
    Binding names = binding;
    names.get = [current] { return current().name(); };
    names.options = [current, white = binding.field.minimumLabel] {
        std::vector<Option> options{swatch(0xffffff, white.isEmpty() ? Text::tr("As it is") : white),
                                    swatch(0xff5c5c, Text::tr("Red")),
                                    swatch(0xffa040, Text::tr("Orange")),
                                    swatch(0xffe65c, Text::tr("Yellow")),
                                    swatch(0x66e680, Text::tr("Green")),
                                    swatch(0x5cc8ff, Text::tr("Sky blue")),
                                    swatch(0x5c78ff, Text::tr("Blue")),
                                    swatch(0xb070ff, Text::tr("Violet")),
                                    swatch(0xff66cc, Text::tr("Pink"))};
        if (std::ranges::count(options, current().name(), &Option::value) == 0)
            options.push_back(swatch(current(), current().name()));
        options.push_back({{}, Text::tr("Other…")});
        return options;
    };
    names.set = [binding, current](const QVariant& name) {
        const QColor chosen = name.toString().isEmpty()
                                  ? QColorDialog::getColor(current(), QApplication::activeWindow())
                                  : QColor(name.toString());
        if (!binding.shown || binding.shown()) // the project may have been reloaded meanwhile
            binding.set(chosen.isValid() ? QVariant::fromValue(toTint(chosen)) : binding.get());
    };
    return optionEditor(names);
}

/// A swatch, and its opacity beside it.
FieldEditor colourWithAlphaEditor(const Binding& binding) {
    const auto current = [binding] { return binding.get().value<Rgba>(); };
    const FieldEditor colour =
        makeSwatch({{.key = binding.field.key + "Swatch",
                     .label = binding.field.label,
                     .help = binding.field.help,
                     .minimumLabel = Text::tr("White"),
                     .type = FieldType::Colour},
                    [=] { return QVariant::fromValue(Tint{current().r, current().g, current().b}); },
                    [=](const QVariant& value) {
                        const auto tint = value.value<Tint>();
                        binding.set(QVariant::fromValue(Rgba{tint.r, tint.g, tint.b, current().a}));
                    },
                    binding.shown});
    const FieldEditor opacity =
        makeEditor({{.key = binding.field.key + "Opacity",
                     .label = Text::tr("Opacity"),
                     .help = Text::tr("Its opacity."),
                     .unit = "%",
                     .max = 100,
                     .step = 5},
                    [=] { return std::round(current().a * 100); },
                    [=](const QVariant& percent) {
                        Rgba changed = current();
                        changed.a = std::round(percent.toDouble() * 2.55) / 255; // the file holds a byte
                        binding.set(QVariant::fromValue(changed));
                    }});
    return {layOutSideBySide(new QWidget, {opacity.widget, colour.widget}), [=] {
                colour.refresh();
                opacity.refresh();
            }};
}

FieldEditor easingEditor(const Binding& binding) {
    auto* picker = new EasingPicker;
    QObject::connect(picker, &EasingPicker::picked, picker,
                     [binding](const Easing& easing) { binding.set(easing.name()); });
    return {picker, [=] { picker->setEasing(Easing::parse(binding.get().toString()).value_or(Easing())); }};
}

FieldEditor textEditor(const Binding& binding) {
    auto* line = new QLineEdit;
    auto* escape = new QShortcut(
        Qt::Key_Escape, line,
        [=] {
            line->setText(binding.get().toString());
            line->clearFocus();
        },
        Qt::WidgetShortcut);
    escape->setEnabled(false); // until there is typing to take back
    QObject::connect(line, &QLineEdit::textChanged, escape, [=] { escape->setEnabled(line->isModified()); });
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        if (!line->isModified())
            return;
        line->setModified(false);
        escape->setEnabled(false);
        binding.set(line->text().trimmed());
    });
    QObject::connect(line, &QLineEdit::returnPressed, line, &QWidget::clearFocus, Qt::QueuedConnection);
    return {line, [=] {
                if (!line->isModified() && line->text() != binding.get().toString())
                    line->setText(binding.get().toString());
            }};
}

FieldEditor imageFileEditor(const Binding& binding) {
    auto* choose = new QPushButton;
    choose->setObjectName(binding.field.key + "Choose");
    choose->setFocusPolicy(Qt::TabFocus);
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(choose, &QPushButton::clicked, choose, [=] {
        const QString path = QFileDialog::getOpenFileName(choose, binding.field.label, binding.get().toString(),
                                                          Text::tr("Pictures (%1)").arg(imagePatterns().join(' ')));
        if (!path.isEmpty())
            binding.set(path);
    });
    QToolButton* clear = makeButton(
        makeAction(choose, {.text = Text::tr("Remove"), .icon = "close"}, [binding] { binding.set(QString()); }));
    return {layOutSideBySide(new QWidget, {choose, clear}), [=] {
                const QString name = QFileInfo(binding.get().toString()).fileName();
                choose->setText(name.isEmpty()
                                    ? Text::tr("Choose…")
                                    : literalLabel(choose->fontMetrics().elidedText(name, Qt::ElideMiddle, 90)));
                clear->setVisible(!name.isEmpty());
            }};
}

FieldEditor editorForType(const Binding& binding) {
    switch (binding.field.type) {
    case FieldType::Number:
    case FieldType::Integer:
        return numberEditor(binding);
    case FieldType::Point:
        return pointEditor(binding);
    case FieldType::Flag:
        return flagEditor(binding);
    case FieldType::Colour:
        return colourEditor(binding);
    case FieldType::ColourWithAlpha:
        return colourWithAlphaEditor(binding);
    case FieldType::Easing:
        return easingEditor(binding);
    case FieldType::Text:
        return textEditor(binding);
    case FieldType::FilePath:
        return imageFileEditor(binding);
    default:
        return optionEditor(binding);
    }
}

/// An optional field shows its automatic value until one is typed, and then a button that goes back to it.
FieldEditor withReset(const FieldEditor& editor, const Binding& binding) {
    QToolButton* reset = makeRowButton(makeAction(
        editor.widget, {.name = binding.field.key + "Reset", .text = Text::tr("Back to automatic"), .icon = "redraw"},
        [binding] { binding.set({}); }));
    return {layOutSideBySide(new QWidget, {editor.widget, reset}), [=] {
                editor.refresh();
                reset->setVisible(binding.get().isValid());
            }};
}

} // namespace

bool Binding::differs() const {
    const std::vector<NamedValue> all = each ? each() : std::vector<NamedValue>();
    return std::ranges::any_of(all, [&](const NamedValue& it) { return it.value != all.front().value; });
}

FieldEditor makeEditor(const Binding& binding) {
    const FieldEditor editor = editorForType(binding);
    editor.widget->setObjectName(binding.field.key);
    editor.widget->setAccessibleName(binding.field.label);
    editor.widget->setToolTip(binding.field.help);
    return binding.field.optional ? withReset(editor, binding) : editor;
}

FieldEditor makeSwatch(const Binding& binding) {
    constexpr int width = 48; // the colour and the arrow
    const FieldEditor editor = makeEditor(binding);
    editor.widget->setFixedWidth(width);
    return editor;
}

FieldEditor makeTiles(const Binding& binding, const std::vector<QIcon>& pictures, QSize pictureSize) {
    auto* tiles = new QWidget;
    auto* grid = new QGridLayout(tiles);
    grid->setContentsMargins(0, 0, 0, 2);
    grid->setSpacing(3);
    auto* group = new QButtonGroup(tiles);
    for (int index = 0; const Choice& choice : binding.field.choices) {
        auto* tile = new QToolButton;
        tile->setObjectName(binding.field.key + '-' + choice.key);
        tile->setText(choice.label);
        tile->setToolTip(binding.field.help);
        tile->setIcon(pictures.at(index));
        tile->setIconSize(pictureSize);
        tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tile->setProperty("role", "tile");
        tile->setCheckable(true);
        group->addButton(tile, index);
        grid->addWidget(tile, index / 3, index % 3);
        ++index;
    }
    QObject::connect(group, &QButtonGroup::idClicked, tiles,
                     [binding](int index) { binding.set(binding.field.choices[index].key); });
    return {tiles, [=] {
                const std::vector<Choice>& choices = binding.field.choices;
                const auto index = std::ranges::find(choices, binding.get().toString(), &Choice::key) - choices.begin();
                group->setExclusive(false); // the value may be none of them
                for (QAbstractButton* tile : group->buttons())
                    tile->setChecked(group->id(tile) == index);
                group->setExclusive(true);
            }};
}

} // namespace arcsketch
