#include "app/widgets/section.h"

#include "app/style/icons.h"
#include "app/widgets/controls.h"
#include "app/widgets/field_marks.h"
#include "app/widgets/scrub_label.h"

#include <QToolButton>

namespace arcsketch {

namespace {

constexpr int labelWidth = 104;

std::function<void()> inTurn(const std::function<void()>& first, const std::function<void()>& second) {
    return [first, second] {
        first();
        second();
    };
}

QToolButton* makeHeading(const QString& title, QWidget* body) {
    auto* heading = new QToolButton;
    heading->setText(title);
    heading->setProperty("role", "heading");
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    heading->setIconSize({14, 14});
    heading->setCheckable(true);
    QObject::connect(heading, &QToolButton::toggled, body, [=](bool open) {
        heading->setIcon(icon(open ? "expanded" : "collapsed", theme::dim));
        body->setHidden(!open);
    });
    heading->setChecked(true);
    return heading;
}

} // namespace

Section::Section(const QString& title, QWidget* parent) : QFrame(parent), rowLayout_(new QVBoxLayout) {
    auto* body = new QWidget(this);
    body->setLayout(rowLayout_);
    rowLayout_->setContentsMargins(2, 0, 0, 0);
    rowLayout_->setSpacing(3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 7);
    layout->setSpacing(3);
    if (!title.isEmpty()) {
        setProperty("role", "section");
        headingLayout_ = new QHBoxLayout;
        headingLayout_->addWidget(makeHeading(title, body));
        layout->addLayout(headingLayout_);
    }
    layout->addWidget(body);
}

Binding Section::reporting(Binding binding) {
    binding.set = [this, set = binding.set](const QVariant& value) {
        set(value);
        emit edited();
    };
    return binding;
}

void Section::addTiles(const Binding& binding, const std::vector<QIcon>& pictures, QSize pictureSize) {
    addWide(makeTiles(reporting(binding), pictures, pictureSize), binding.shown);
    if (headingLayout_)
        headingMarks_.push_back(addMarks(reporting(binding), headingLayout_, nullptr));
}

void Section::add(const Binding& binding) {
    const FieldEditor editor = makeEditor(reporting(binding));
    auto* number = qobject_cast<NumberBox*>(editor.widget);
    QLabel* label = number ? new ScrubLabel(binding.field.label, number) : new QLabel(binding.field.label);
    label->setObjectName(binding.field.key + "Label");
    label->setProperty("role", "dim");
    label->setToolTip(binding.field.help);
    label->setFixedWidth(labelWidth);
    label->setMinimumHeight(22);
    label->setWordWrap(label->fontMetrics().horizontalAdvance(label->text()) > labelWidth);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(label);
    layout->addWidget(editor.widget, 1);
    addWide({row, inTurn(editor.refresh, addMarks(reporting(binding), layout, label))}, binding.shown);
}

void Section::addWithSwatch(const Binding& binding, const Binding& colour) {
    add(binding);
    const FieldEditor swatch = makeSwatch(reporting(colour));
    Row& row = rows_.back();
    row.widget->layout()->addWidget(swatch.widget);
    row.refresh = [refreshField = row.refresh, swatch, shown = colour.shown] {
        refreshField();
        swatch.widget->setVisible(shown());
        if (shown())
            swatch.refresh();
    };
    row.refresh =
        inTurn(row.refresh, addMarks(reporting(colour), static_cast<QBoxLayout*>(row.widget->layout()), nullptr));
}

void Section::addWide(const FieldEditor& editor, const std::function<bool()>& shown) {
    rowLayout_->addWidget(editor.widget);
    rows_.push_back({editor.widget, editor.refresh, shown});
}

void Section::addButton(QAction* action, const std::function<bool()>& shown) {
    QToolButton* button = makeButton(action, Qt::ToolButtonTextOnly, "tile");
    button->setObjectName(action->objectName() + "Button");
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addWide({button}, shown);
}

void Section::addRemoveButton(QAction* action) {
    action->setIcon(icon("close", theme::dim));
    QToolButton* button = makeRowButton(action);
    button->setObjectName(action->objectName() + "Button");
    headingLayout_->addWidget(button);
}

void Section::refresh() {
    bool anyShown = false;
    for (const Row& row : rows_) {
        const bool shown = !row.shown || row.shown();
        if (shown && row.refresh)
            row.refresh();
        row.widget->setHidden(!shown);
        anyShown = anyShown || shown;
    }
    for (const auto& refreshMarks : headingMarks_)
        refreshMarks();
    setHidden(!anyShown);
}

} // namespace arcsketch
