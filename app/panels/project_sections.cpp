#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/panels/sprite_choice.h"
#include "app/panels/sprite_options.h"
#include "app/widgets/controls.h"
#include "core/edits/clip_edits.h"
#include "core/sprites/backdrop.h"
#include "core/sprites/guess.h"

#include <QCheckBox>
#include <QFileInfo>

namespace arcsketch {

namespace {

FieldEditor exportRow(const Subject<Project>& project, std::size_t index) {
    const FieldInfo& field = *findField<ExportTarget>("onSave");
    auto* row = new QWidget;
    QLabel* name = makeLabel({});
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* onSave = new QCheckBox(Text::tr("On save"));
    onSave->setObjectName(QString("onSave%1").arg(index));
    onSave->setToolTip(field.help);
    onSave->setFocusPolicy(Qt::TabFocus);
    QObject::connect(onSave, &QCheckBox::clicked, row,
                     [=](bool on) { project.edit(field, [&](Project& it) { it.exports.at(index).onSave = on; }); });
    QToolButton* forget = makeRowButton(makeAction(
        row, {.name = QString("forgetExport%1").arg(index), .text = Text::tr("Forget this export"), .icon = "close"},
        [=] {
            project.document.edit(Text::tr("Forget this export"), [index](Project& it, Selection& /*selection*/) {
                it.exports.erase(it.exports.begin() + index);
            });
        }));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(name, 1);
    layout->addWidget(onSave);
    layout->addWidget(forget);
    return {row, [=] {
                const ExportTarget& target = project.find()->exports[index];
                const QString file = QFileInfo(target.path).fileName();
                name->setText(target.variant.isEmpty() ? file : target.variant + ": " + file);
                name->setToolTip(target.path.toHtmlEscaped());
                onSave->setChecked(target.onSave);
            }};
}

/// What the caster or the target wears.
Binding wornSprite(const Subject<Stage>& stage, const QString& key, Artwork& artwork, QWidget* parent) {
    Document& document = stage.document;
    const auto wear = [&document, field = findField<Stage>(key)](const Sprite& sprite) {
        document.edit(Text::tr("Change staging"), [&](Project& project, Selection& /*selection*/) {
            field->set(project.stage, adoptSprite(project, sprite));
        });
    };
    const auto askForFile = [&document, parent, wear] {
        if (const QString path = askForSpriteSource(parent, false); !path.isEmpty())
            document.tryTo([&] { wear(guessSprite(path)); });
    };
    Binding binding =
        withSpriteOptions(document, artwork, stage[key], {[] { return Text::tr("None"); }, wear, askForFile});
    binding.shown = [stage, key] { // not on the first screen
        return stage.find() && (!stage.document.project().clips.empty() || !stage[key].get().toString().isEmpty());
    };
    return binding;
}

Section* targetSection(const Subject<Project>& project) {
    const Subject<Target> target{project.document,
                                 [project] { // not on the first screen, which has nothing to aim yet
                                     return project.find() && !project.find()->clips.empty() ? &project.find()->target
                                                                                             : nullptr;
                                 },
                                 [](Project& it, Selection& /*selection*/) -> Target& { return it.target; }};
    auto* section = new Section(Text::tr("Target"));
    for (const auto& [key, axis] : {std::pair("x", &Vec2::x), std::pair("y", &Vec2::y)}) {
        Binding place = target[key];
        place.automatic = [project, axis] { return project.find()->target.positionOn(project.find()->stage).*axis; };
        section->add(place);
    }
    addFields(section, target, {"speed", "radius"});
    return section;
}

} // namespace

Sections projectSections(Document& document, Artwork& artwork) {
    const Subject<Project> project{document,
                                   [&document] {
                                       return document.clip() || !document.selection().sprite.isEmpty()
                                                  ? nullptr
                                                  : &document.project();
                                   },
                                   [](Project& it, Selection& /*selection*/) -> Project& { return it; }};
    const Subject<Stage> stage{document, [project] { return project.find() ? &project.find()->stage : nullptr; },
                               [](Project& it, Selection& /*selection*/) -> Stage& { return it.stage; }};

    auto* stageSection = new Section(Text::tr("Stage"));
    addFields(stageSection, stage, {"width", "height", "backdrop"});
    addNote(stageSection, "warning",
            [stage, &artwork] { return stage.find() ? artwork.backdropProblem() : QString(); });
    QAction* match =
        makeAction(stageSection, {"matchBackdrop", Text::tr("Size the stage to the backdrop")}, [stage, &artwork] {
            stage.edit({.label = Text::tr("Stage")}, [&](Stage& it) {
                it.width = artwork.backdrop().width();
                it.height = artwork.backdrop().height();
            });
        });
    stageSection->addButton(match, [stage, &artwork] {
        return stage.find() && !artwork.backdrop().isNull() && stage.find()->backdrop != builtinFloor &&
               artwork.backdrop().size() != QSize(stage.find()->width, stage.find()->height);
    });

    for (const QString key : {"casterSprite", "targetSprite"})
        stageSection->add(wornSprite(stage, key, artwork, stageSection));

    auto* exportSection = new Section(Text::tr("Export"));
    addFields(exportSection, project, {"scale", "tolerance", "angleTolerance"});
    addRows(
        exportSection, [project] { return project.find() ? project.find()->exports.size() : 0; },
        [project](std::size_t index) { return exportRow(project, index); });
    return {stageSection, targetSection(project), exportSection};
}

} // namespace arcsketch
