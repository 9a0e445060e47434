#include "app/window/preview_options.h"

#include "app/panels/binding.h"
#include "app/widgets/controls.h"
#include "app/widgets/field_editors.h"
#include "app/widgets/number_box.h"

#include <QCheckBox>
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

FieldEditor makeTargetChoice(Preview* preview, const Document* document) {
    const QString clipPrefix = "clip:";
    return makeEditor(
        {.field = {.key = "targetRule",
                   .label = Text::tr("Target"),
                   .help = Text::tr("A target that moves shows what homing does."),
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
                 std::vector<Option> options{{"stays", Text::tr("Stays put")},
                                             {"pointer", Text::tr("Follows the pointer")}};
                 for (const Shared<Clip>& clip : document->project().clips)
                     if (clip->hasBody())
                         options.push_back({clipPrefix + clip->name, Text::tr("Follows \"%1\"").arg(clip->name)});
                 return options;
             }});
}

} // namespace

void addPreviewOptions(QHBoxLayout* options, Workspace& workspace, const Toolbox& tools, ActionRegistry& actions,
                       QWidget* window) {
    Preview* preview = &workspace.preview;
    const Document* document = &workspace.document;
    const FieldEditor rule = makeTargetChoice(preview, document);
    rule.widget->setFixedWidth(160);
    QObject::connect(document, &Document::settled, options, rule.refresh);
    tools.follow(options, rule.refresh);

    auto* fade = new NumberBox({.key = "switchFade",
                                .label = Text::tr("Cross-fade"),
                                .help = Text::tr("Keys 1 to 9 switch to the first nine clips, fading over this time."),
                                .unit = "ms",
                                .max = 60'000,
                                .step = 50});
    fade->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    fade->display(300);
    for (std::size_t index = 0; index < 9; ++index) {
        new QShortcut(QKeySequence(Qt::Key_1 + static_cast<int>(index)), window, [=] {
            if (preview->mode() == Mode::Preview && index < document->project().clips.size())
                preview->switchTo(document->project().clips[index]->name, fade->value());
        });
    }
    QAction* startOver = makeAction(options->parent(),
                                    {"startOver",
                                     Text::tr("Start Over"),
                                     "redraw",
                                     {},
                                     Text::tr("Forget the shots fired and the target's movement")},
                                    [preview] { preview->startOver(); });
    QObject::connect(preview, &Preview::changed, startOver, [=] { startOver->setEnabled(preview->isRecording()); });
    actions.add(ActionId::StartOver, startOver)->setEnabled(false);

    options->addWidget(makeLabel(Text::tr("Target"), "dim"));
    options->addWidget(rule.widget);
    options->addWidget(makeHomingBox(workspace.document));
    options->addSpacing(8);
    options->addWidget(makeLabel(Text::tr("Cross-fade"), "dim"));
    options->addWidget(fade);
    options->addWidget(makeButton(startOver, Qt::ToolButtonTextBesideIcon));
}

} // namespace arcsketch
