#include "app/window/tool_options.h"

#include "app/panels/binding.h"
#include "app/widgets/controls.h"
#include "app/widgets/field_editors.h"
#include "app/widgets/number_box.h"
#include "app/widgets/slider.h"

#include <QCheckBox>
#include <QSettings>
#include <QShortcut>

namespace arcsketch {

namespace {

/// The clip's own field, beside the moving target that it is for.
QCheckBox* makeHomingBox(Document& document) {
    const Binding homing = selectedClip(document)["homing"];
    auto* box = new QCheckBox(homing.field.label);
    box->setToolTip(homing.field.help);
    box->setFocusPolicy(Qt::TabFocus);
    box->hide();
    QObject::connect(box, &QCheckBox::clicked, box, homing.set);
    QObject::connect(&document, &Document::settled, box, [=] {
        box->setVisible(homing.shown());
        box->setChecked(homing.shown() && homing.get().toBool());
    });
    return box;
}

} // namespace

ToolOptions::ToolOptions(Workspace& workspace, Toolbox& tools, QWidget* window)
    : workspace_(workspace), tools_(tools), window_(window), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    addDrawOptions();
    QHBoxLayout* nodeOptions = addOptions([this] { return tools_.isCurrent(tools_.nodes); });
    for (const char* name : {"smoothNodes", "cornerNodes", "insertNode", "closed", "reverse", "snap"})
        nodeOptions->addWidget(buttonFor(name));
    QHBoxLayout* transformOptions = addOptions([this] { return tools_.isCurrent(tools_.transform); });
    for (const char* name : {"flipAcross", "flipDown", "reverse", "snap"})
        transformOptions->addWidget(buttonFor(name));
    addShapeOptions();
    addPreviewOptions();
}

QToolButton* ToolOptions::buttonFor(const QString& actionName, Qt::ToolButtonStyle style) const {
    return makeButton(window_->findChild<QAction*>(actionName), style);
}

QHBoxLayout* ToolOptions::addOptions(const std::function<bool()>& shown) {
    auto* options = new QWidget;
    auto* layout = new QHBoxLayout(options);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    row_->addWidget(options);
    tools_.follow(this, [=] { options->setVisible(shown()); });
    return layout;
}

void ToolOptions::addDrawOptions() {
    constexpr int notchesPerPixel = 2, mostPixels = 16;
    auto* slider = new Slider;
    QLabel* value = makeLabel({}, "dim");
    slider->setObjectName("smoothing");
    slider->setAccessibleName(tr("Smoothing"));
    slider->setToolTip(tr("How far the curve may lie from your stroke, in screen pixels."));
    slider->setRange(0, mostPixels * notchesPerPixel);
    slider->setFixedWidth(110);
    value->setFixedWidth(value->fontMetrics().horizontalAdvance("00.0 px") + 4);
    connect(slider, &Slider::held, &workspace_.document, &Document::setDragging);
    const auto apply = [=, this] {
        tools_.draw.setSmoothing(static_cast<double>(slider->value()) / notchesPerPixel);
        value->setText(tr("%L1 px").arg(tools_.draw.smoothing()));
    };
    slider->setValue(qRound(QSettings().value("smoothing", tools_.draw.smoothing()).toDouble() * notchesPerPixel));
    apply();
    connect(slider, &QSlider::valueChanged, this, [=, this] {
        apply();
        QSettings().setValue("smoothing", tools_.draw.smoothing());
    });

    QHBoxLayout* options = addOptions([this] { return tools_.isCurrent(tools_.draw); });
    options->addWidget(makeLabel(tr("Smoothing"), "dim"));
    options->addWidget(slider);
    options->addWidget(value);
    options->addWidget(buttonFor("redraw", Qt::ToolButtonTextBesideIcon));
}

void ToolOptions::addShapeOptions() {
    QHBoxLayout* choices = addOptions([this] { return tools_.isCurrent(tools_.shape); });
    choices->setSpacing(0);
    for (const Shape& shape : shapes()) {
        auto* action = window_->findChild<QAction*>("shape-" + shape.key);
        action->setCheckable(true);
        tools_.follow(this, [this, action, &shape] { action->setChecked(&tools_.shape.shape() == &shape); });
        choices->addWidget(makeButton(action));
    }
    choices->addSpacing(10);
    for (std::size_t index = 0; index < shapes().size(); ++index) {
        const Shape& shape = shapes()[index];
        QHBoxLayout* options =
            addOptions([this, &shape] { return tools_.isCurrent(tools_.shape) && &tools_.shape.shape() == &shape; });
        for (std::size_t place = 0; const ShapeParameter& parameter : shape.parameters) {
            auto* box = new NumberBox({.key = shape.key + QString::number(place),
                                       .label = parameter.label,
                                       .unit = parameter.unit,
                                       .min = parameter.min,
                                       .max = parameter.max,
                                       .step = parameter.step});
            box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
            box->display(parameter.initial);
            connect(box, &NumberBox::valueChanged, this,
                    [this, index, place](double value) { tools_.shape.setParameter(index, place, value); });
            auto* label = new ScrubLabel(parameter.label, box);
            label->setProperty("role", "dim");
            options->addWidget(label);
            options->addWidget(box);
            ++place;
        }
    }
}

void ToolOptions::addPreviewOptions() {
    Preview* preview = &workspace_.preview;
    const Document* document = &workspace_.document;
    const QString clipPrefix = "clip:";
    const FieldEditor rule = makeEditor(
        {.field = {.key = "targetRule",
                   .label = tr("Target"),
                   .help = tr("A target that moves shows what homing does."),
                   .type = FieldType::Choice},
         .get =
             [=] {
                 return preview->targetRule() == TargetRule::Stays            ? "stays"
                        : preview->targetRule() == TargetRule::FollowsPointer ? "pointer"
                                                                              : clipPrefix + preview->followedClip();
             },
         .set =
             [=](const QVariant& key) {
                 const TargetRule chosen = key == "stays"     ? TargetRule::Stays
                                           : key == "pointer" ? TargetRule::FollowsPointer
                                                              : TargetRule::FollowsClip;
                 preview->setTargetRule(
                     chosen, chosen == TargetRule::FollowsClip ? key.toString().mid(clipPrefix.size()) : QString());
                 preview->transport().setPlaying(true);
             },
         .options =
             [=] {
                 std::vector<Option> options{{"stays", tr("Stays put")}, {"pointer", tr("Follows the pointer")}};
                 for (const Shared<Clip>& clip : document->project().clips)
                     if (clip->kind() != Kind::Volley)
                         options.push_back({clipPrefix + clip->name, tr("Follows \"%1\"").arg(clip->name)});
                 return options;
             }});
    rule.widget->setFixedWidth(160);
    connect(document, &Document::settled, this, rule.refresh);
    tools_.follow(this, rule.refresh);

    auto* fade = new NumberBox({.key = "switchFade",
                                .label = tr("Cross-fade"),
                                .help = tr("Keys 1 to 9 switch to the first nine clips, fading over this time."),
                                .unit = "ms",
                                .max = 60'000,
                                .step = 50});
    fade->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    fade->display(300);
    for (std::size_t index = 0; index < 9; ++index) {
        new QShortcut(QKeySequence(Qt::Key_1 + static_cast<int>(index)), window_, [=] {
            if (preview->mode() == Mode::Preview && index < document->project().clips.size())
                preview->switchTo(document->project().clips[index]->name, fade->value());
        });
    }
    QAction* startOver = makeAction(
        this, {"startOver", tr("Start Over"), "redraw", {}, tr("Forget the shots fired and the target's movement")},
        [preview] { preview->startOver(); });
    connect(preview, &Preview::changed, startOver, [=] { startOver->setEnabled(preview->isRecording()); });
    startOver->setEnabled(false);

    QHBoxLayout* options = addOptions([this] { return tools_.isCurrent(tools_.aim); });
    options->addWidget(makeLabel(tr("Target"), "dim"));
    options->addWidget(rule.widget);
    options->addWidget(makeHomingBox(workspace_.document));
    options->addSpacing(8);
    options->addWidget(makeLabel(tr("Cross-fade"), "dim"));
    options->addWidget(fade);
    options->addWidget(makeButton(startOver, Qt::ToolButtonTextBesideIcon));
}

} // namespace arcsketch
