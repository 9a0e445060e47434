#include "app/document/pattern_commands.h"
#include "app/style/icons.h"
#include "app/window/menus.h"
#include "app/window/pattern_pictures.h"
#include "core/base/text.h"
#include "core/edits/body_edits.h"
#include "core/edits/dive_looks.h"
#include "core/edits/trail_edits.h"
#include "core/model/fields.h"

#include <QGridLayout>
#include <QWidgetAction>

namespace arcsketch {

namespace {

/// Its picture is made when the menu first opens, which keeps that work out of the editor's start.
void addTile(QMenu* menu, QGridLayout* grid, QAction* action, const std::function<QIcon()>& picture) {
    constexpr int perRow = 5;
    action->setIcon(icon("volley")); // so that the menu is laid out with room for a picture
    QToolButton* tile = makeButton(action, Qt::ToolButtonTextUnderIcon, "tile");
    tile->setObjectName(action->objectName() + "Tile");
    tile->setIconSize(patternPictureSize);
    tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    grid->setColumnStretch(grid->count() % perRow, 1);
    grid->addWidget(tile, grid->count() / perRow, grid->count() % perRow);
    QObject::connect(menu, &QMenu::aboutToShow, action, [=] { action->setIcon(picture()); }, Qt::SingleShotConnection);
    QObject::connect(tile, &QToolButton::clicked, menu, closeMenus);
}

/// A grid for tiles under a title, as one item of a menu.
struct Sheet {
    QWidgetAction* item;
    QLabel* title;
    QGridLayout* grid;
};

Sheet makeSheet(QMenu* menu, const QString& title) {
    const Sheet sheet{new QWidgetAction(menu), makeLabel(title, "dim"), new QGridLayout};
    sheet.grid->setSpacing(4);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(sheet.title);
    layout->addLayout(sheet.grid);
    sheet.item->setDefaultWidget(body);
    // A menu shows the widget of a visible item, but never hides it again.
    QObject::connect(sheet.item, &QAction::visibleChanged, body, [item = sheet.item, body] {
        if (!item->isVisible())
            body->hide();
    });
    return sheet;
}

void addTrailTiles(QMenu* menu, Workspace& workspace, const QString& title, const std::vector<TrailPreset>& presets) {
    Document& document = workspace.document;
    const Sheet sheet = makeSheet(menu, title);
    QList<QAction*> actions{sheet.item};
    for (const TrailPreset& preset : presets) {
        actions << makeAction(menu, {.name = "trail-" + preset.key, .text = preset.label, .help = preset.help},
                              [&workspace, preset] {
                                  giveSelectedTrail(workspace.document, preset);
                                  workspace.preview.transport().playFromStart();
                              });
        addTile(menu, sheet.grid, actions.last(), [preset] { return pictureOf(preset); });
    }
    menu->addAction(sheet.item);
    const auto update = [&document, actions, isBeam = presets.front().trail.beam] {
        const Clip* clip = document.clip();
        const bool suits = clip && (clip->hasPath() || isPivot(document.project(), *clip) ||
                                    (!isBeam && clip->hasBody() && !clip->isEffect()));
        for (QAction* action : actions)
            action->setVisible(suits);
    };
    QObject::connect(&document, &Document::settled, sheet.item, update);
    update();
}

} // namespace

void addVolleyTiles(QMenu* menu, Workspace& workspace, Toolbox& tools) {
    Document& document = workspace.document;
    const Sheet sheet = makeSheet(menu, {});
    QObject::connect(menu, &QMenu::aboutToShow, sheet.title, [&document, title = sheet.title] {
        title->setText(document.clip() ? Text::tr("A volley of the selected clip")
                                       : Text::tr("Draw or select a shot to make a volley of it"));
    });
    for (const VolleyPreset& preset : volleyPresets()) {
        QAction* action = makeAction(menu, {.name = "volley-" + preset.key, .text = preset.label, .help = preset.help},
                                     [&workspace, preset] {
                                         fireSelectedAs(workspace.document, preset);
                                         workspace.preview.transport().playFromStart();
                                     });
        action->setEnabled(document.clip());
        QObject::connect(&document, &Document::settled, action,
                         [&document, action] { action->setEnabled(document.clip()); });
        addTile(menu, sheet.grid, action, [preset] { return pictureOf(preset); });
    }
    addTile(menu, sheet.grid,
            makeAction(menu,
                       {.name = "drawPattern",
                        .text = Text::tr("Draw the pattern"),
                        .help = Text::tr("Draw a heart or a star, and a burst flies out in that shape")},
                       [&tools] { tools.drawNext(StrokeUse::Pattern); }),
            pictureOfDrawnPattern);
    menu->addAction(sheet.item);
}

void fillAddToClipMenu(QMenu* menu, QMenu* timelineMenu, Workspace& workspace, Toolbox& tools) {
    Document& document = workspace.document;
    using Test = std::function<bool(const Clip&)>;
    // What suits the clip keeps its place, and is greyed out while it cannot be added.
    const auto offer = [&](const ActionSpec& spec, const Test& suits, const Test& isBarred,
                           const std::function<void()>& run) {
        QAction* action = makeAction(menu, spec, [&workspace, run] {
            run();
            workspace.preview.transport().playFromStart();
        });
        const auto update = [=, &document] {
            action->setVisible(document.clip() && suits(*document.clip()));
            action->setEnabled(action->isVisible() && !(isBarred && isBarred(*document.clip())));
        };
        QObject::connect(&document, &Document::settled, action, update);
        update();
        menu->addAction(action);
        return action;
    };
    const Test moves = [](const Clip& clip) { return clip.hasBody() && !clip.isEffect(); };
    const Test isVolley = [](const Clip& clip) { return clip.as<Volley>() != nullptr; };
    const Test chases = [&document](const Clip& clip) { return clip.seek || diveOf(document.project(), clip); };
    menu->setToolTipsVisible(true);

    addTrailTiles(menu, workspace, Text::tr("A trail behind it"), trailPresets());
    addTrailTiles(menu, workspace, Text::tr("A beam from the caster to the target"), beamPresets());
    menu->addSeparator();
    offer(
        {.name = "addImpact",
         .text = Text::tr("Impact"),
         .help = Text::tr("A flash in its colour, where it lands or hits")},
        moves, [&](const Clip& clip) { return hasImpact(document.project(), clip, glowSprite()); },
        [&] { giveSelectedImpact(document); });

    offer({.name = "addSteering",
           .text = Text::tr("Steering"),
           .help = Text::tr("It turns towards the target as it flies")},
          moves, chases, [&] { makeSelectedSteer(document); });
    offer({.name = "addDive",
           .text = Text::tr("Brake, Wait and Dive"),
           .help = Text::tr("It stops at the end of its path, then dives at the target")},
          &Clip::hasPath, chases, [&] { makeSelectedDive(document); });
    offer(
        {.name = "addFlame", .text = Text::tr("Flame Behind It"), .help = Text::tr("A flame that turns with it")},
        moves, [&](const Clip& clip) { return hasFlame(document.project(), clip); },
        [&] { giveSelectedFlame(document, workspace.artwork); });
    menu->addSeparator();
    offer({.name = "addHits", .text = Text::tr("Hits"), .help = Text::tr("Its hit radius, and what a hit launches")},
          &Clip::hasBody, hasHits, [&] { fitHitRadius(document, workspace.artwork); });
    offer(
        {.name = "addData", .text = Text::tr("Game Data"), .help = Text::tr("The game's own values, such as damage")},
        &Clip::hasBody, [](const Clip& clip) { return !clip.data.empty(); }, [&] { addDatumToSelected(document); });

    offer({.name = "drawShape",
           .text = Text::tr("Drawn Shape"),
           .help = Text::tr("The next stroke is the volley's shape")},
          isVolley, {}, [&] { tools.drawNext(StrokeUse::Shape); });
    menu->addSeparator();
    QAction* rampTitle = makeSheet(menu, Text::tr("A ramp that varies")).item;
    menu->addAction(rampTitle);
    QMenu* ramps = timelineMenu->addMenu(Text::tr("Ramp"));
    for (int index = 0; const Choice& choice : findField<Ramp>("field")->choices) {
        ramps->addAction(
            offer({.name = "addRamp-" + choice.key, .text = choice.label}, isVolley, {},
                  [&document, field = static_cast<RampField>(index++)] { addRampToSelected(document, field); }));
    }
    const auto showMenus = [&document, menu, ramps, rampTitle] {
        rampTitle->setVisible(document.content<Volley>());
        menu->setEnabled(document.clip());
        ramps->menuAction()->setVisible(document.content<Volley>());
    };
    QObject::connect(&document, &Document::settled, ramps, showMenus);
    showMenus();
}

} // namespace arcsketch
