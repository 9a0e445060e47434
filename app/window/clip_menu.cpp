#include "app/document/clip_commands.h"
#include "app/document/encounter_commands.h"
#include "app/document/list_commands.h"
#include "app/document/remarks.h"
#include "app/preview/open_encounter.h"
#include "app/window/menus.h"
#include "core/base/text.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

void addFolderActions(const MenuBuilder& build, Document& document, ClipPanel& clips) {
    build.add(
        ActionId::NewFolder, {"newFolder", Text::tr("Put in a New &Folder"), "folder", {Qt::CTRL | Qt::Key_G}},
        [&] {
            putSelectedInFolder(document);
            clips.parentWidget()->show();
            clips.list().renameSelectedFolder();
        },
        [&] { return document.clip() != nullptr; });
    const auto isInFolder = [&document](const QString& name) {
        return !document.project().find(name)->folder.isEmpty();
    };
    build.add(
        ActionId::LeaveFolder,
        {"leaveFolder", Text::tr("Take &Out of the Folder"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
        [&] { takeSelectedOutOfFolders(document); },
        [&document, isInFolder] { return std::ranges::any_of(document.selection().allClips(), isInFolder); });
}

} // namespace

void fillNewClipMenu(QMenu* menu, Workspace& workspace, Toolbox& tools, ActionRegistry& actions) {
    Document& document = workspace.document;
    const auto playing = [&](const std::function<void()>& add) {
        return [&workspace, add] {
            add();
            workspace.preview.transport().playFromStart();
        };
    };
    const MenuBuilder build(menu, document, actions);
    addVolleyTiles(menu, workspace, tools);
    menu->addSeparator();
    build.add({"newStoryboard",
               Text::tr("Storyboard"),
               "storyboard",
               {},
               Text::tr("Plays the selected clips one after another")},
              playing([&] { addStoryboard(document); }));
    build.add({"newBlend", Text::tr("Blend"), "blend", {}, Text::tr("Mixes the selected clips")},
              playing([&] { addBlend(document); }));
    build.add(
        {"newEffect", Text::tr("Effect in Place"), "burst", {}, Text::tr("A sprite with no path: an impact, a heal")},
        playing([&] { addEffectClip(document, workspace.artwork.cache()); }));
    menu->addSeparator();
    build.add({"newEncounter",
               Text::tr("Encounter"),
               "encounter",
               {},
               Text::tr("A wave or a whole fight: draw its enemies, or drag clips in")},
              [&] {
                  addEncounter(document, {});
                  workspace.preview.pin({}); // or strokes would go elsewhere
                  workspace.preview.setMode(Mode::Edit);
                  workspace.preview.transport().setPlaying(false); // so that the first stroke enters at the start
              });
    build.add({"newEncounterOfClips",
               Text::tr("Encounter of the Selected Clips"),
               "encounter",
               {},
               Text::tr("They enter one after another. Encounters become its phases")},
              playing([&] { addEncounter(document, document.selection().allClips()); }),
              [&] { return document.clip() != nullptr; });
    menu->setToolTipsVisible(true);
}

void addActorActions(QWidget* window, Workspace& workspace, Toolbox& tools, ActionRegistry& actions) {
    Document& document = workspace.document;
    const MenuBuilder build(new QMenu(window), document, actions);
    const auto hasActor = [&] { return selectedActor(document) != nullptr; };
    build.add(
        ActionId::MirrorActor, {"mirrorActor", Text::tr("&Mirror the Actor"), "flip-across", {Qt::Key_M}},
        [&] { mirrorSelectedActor(document); }, hasActor);
    build
        .add(
            ActionId::OpenActor,
            {"openActor",
             Text::tr("&Open the Actor's Clip"),
             {},
             {},
             Text::tr("Its route, speed and sprite are set there")},
            [&] { openSelectedActor(document, workspace.preview); }, hasActor)
        ->setIconText(Text::tr("Open Its Clip"));
    build.add(
        ActionId::DrawNext,
        {"drawNext",
         Text::tr("Draw &What Follows"),
         {},
         {},
         Text::tr("Its next route, from where and when this one ends")},
        [&] {
            workspace.preview.transport().setPlaying(false);
            tools.drawNext(StrokeUse::Next);
            if (tools.draw.strokeUse() != StrokeUse::Next)
                remark(document, Text::tr("This actor leaves no enemy at its end to go on from."));
        },
        hasActor);
}

void fillClipMenu(QMenu* menu, Workspace& workspace, ClipPanel& clips, ActionRegistry& actions) {
    Document& document = workspace.document;
    const MenuBuilder build(menu, document, actions);
    const auto hasClip = [&] { return document.clip() != nullptr; };
    const auto hasClips = [&] { return !document.project().clips.empty(); };
    build.add(
        ActionId::Rename, {"rename", Text::tr("&Rename"), {}, {Qt::Key_F2}},
        [&] {
            clips.parentWidget()->show(); // its dock may be closed
            clips.list().renameSelected();
        },
        hasClip);
    QAction* hide = build.add(
        ActionId::Hide, {"hide", Text::tr("&Hidden"), {}, {Qt::Key_H}},
        [&] { setSelectedHidden(document, !document.clip()->hidden); },
        [&] { return document.clip() && document.clip()->hasBody(); });
    hide->setCheckable(true);
    build.keepUpToDate(hide, [&document, hide] { hide->setChecked(document.clip() && document.clip()->hidden); });
    build.add(
        ActionId::MoveUp, {"moveUp", Text::tr("Move &Up"), {}, {Qt::CTRL | Qt::Key_Up}},
        [&] { shiftSelectedClip(document, -1); }, hasClip);
    build.add(
        ActionId::MoveDown, {"moveDown", Text::tr("Move &Down"), {}, {Qt::CTRL | Qt::Key_Down}},
        [&] { shiftSelectedClip(document, 1); }, hasClip);
    addFolderActions(build, document, clips);
    menu->addSeparator();
    menu->addActions({actions[ActionId::MirrorActor], actions[ActionId::OpenActor], actions[ActionId::DrawNext]});
    menu->addSeparator();
    build.add(
        {"findClip", Text::tr("&Search"), "search", {QKeySequence::Find}},
        [&] {
            clips.parentWidget()->show();
            clips.startSearch();
        },
        hasClips);
    build.add(
        ActionId::SelectUsed, {"selectUsed", Text::tr("Select With All That It Uses")},
        [&] { selectUsedClips(document); },
        [&] { return document.clip() && !referencesOf(*document.clip()).isEmpty(); });
    build.add(
        {"previousClip", Text::tr("Select &Previous Clip"), {}, {Qt::Key_PageUp}},
        [&] { clips.list().selectNeighbour(-1); }, hasClips);
    build.add(
        {"nextClip", Text::tr("Select &Next Clip"), {}, {Qt::Key_PageDown}}, [&] { clips.list().selectNeighbour(1); },
        hasClips);
}

} // namespace arcsketch
