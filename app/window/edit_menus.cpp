#include "app/document/clip_edits.h"
#include "app/document/clipboard.h"
#include "app/document/path_commands.h"
#include "app/window/dialogs.h"
#include "app/window/menus.h"
#include "core/bake/volley_presets.h"
#include "core/base/text.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

bool confirmDeleting(QWidget* parent, const QStringList& names, QStringList users) {
    constexpr int mostNamed = 12;
    users.removeDuplicates();
    users.removeIf([&](const QString& user) { return names.contains(user); });
    if (users.size() > mostNamed)
        users = users.mid(0, mostNamed) << "…";
    return users.isEmpty() || askUser(parent,
                                      Text::tr("\"%1\" is used by: %2.\nDeleting it also takes it out of there.")
                                          .arg(names.join("\", \""), users.join(", ")),
                                      {Text::tr("Delete"), Text::tr("Cancel")}) == 0;
}

void deleteSelectedClips(Document& document, QWidget* parent) {
    const QStringList names = document.selection().allClips();
    QStringList users;
    for (const QString& name : names)
        users << usersOf(document.project(), name);
    if (confirmDeleting(parent, names, users))
        deleteClips(document, names);
}

/// The smallest thing that is selected.
void deleteSelection(Document& document, QWidget* parent) {
    const Selection selection = document.selection();
    if (!selection.nodes.empty())
        deleteSelectedNodes(document);
    else if (selection.item)
        deleteSelectedItem(document);
    else if (selection.sprite.isEmpty())
        deleteSelectedClips(document, parent);
    else if (confirmDeleting(parent, {selection.sprite}, usersOfSprite(document.project(), selection.sprite)))
        document.edit(Text::tr("Delete sprite"),
                      [&](Project& project, Selection& /*selection*/) { removeSprite(project, selection.sprite); });
}

void selectAllClips(Document& document) {
    Selection all{.clip = document.clip() ? document.selection().clip : document.project().clips.front()->name};
    for (const Shared<Clip>& clip : document.project().clips)
        all.others << clip->name;
    document.select(all);
}

void selectNeighbourClip(Document& document, int direction) {
    const auto count = static_cast<int>(document.project().clips.size());
    const int index = document.project().indexOf(document.selection().clip);
    document.selectClip(document.project().clips[index < 0 ? 0 : (index + direction + count) % count]->name);
}

} // namespace

void fillEditMenu(QMenu* menu, Document& document, Toolbox& tools) {
    QAction* undo = document.history().createUndoAction(menu, Text::tr("&Undo"));
    QAction* redo = document.history().createRedoAction(menu, Text::tr("&Redo"));
    undo->setIconText(undo->iconText()); // without the name of the edit, for the sheet of shortcuts
    redo->setIconText(redo->iconText());
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();

    const MenuBuilder build(menu, document);
    QWidget* window = menu->parentWidget()->window();
    const auto hasClip = [&] { return document.clip() != nullptr; };
    const auto refusing = [&](const std::function<void()>& run) {
        return [&document, run] {
            try {
                run();
            } catch (const Error& error) {
                emit document.refused(error.message());
            }
        };
    };
    build.add({"cut", Text::tr("Cu&t"), {}, {QKeySequence::Cut}}, refusing([&document, window] {
                  copySelected(document);
                  deleteSelectedClips(document, window);
              }),
              hasClip);
    build.add({"copy", Text::tr("&Copy"), {}, {QKeySequence::Copy}}, refusing([&] { copySelected(document); }),
              hasClip);
    build.add({"paste", Text::tr("&Paste"), {}, {QKeySequence::Paste}}, refusing([&] { pasteClips(document); }));
    build.add(
        {"duplicate", Text::tr("&Duplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}},
        [&] { duplicateSelected(document); }, hasClip);
    build.add(
        {"delete", Text::tr("De&lete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}},
        [&document, window] { deleteSelection(document, window); },
        [&] { return document.clip() || !document.selection().sprite.isEmpty(); });
    menu->addSeparator();
    build.add(
        {"selectAll", Text::tr("Select &All"), {}, {QKeySequence::SelectAll}},
        [&] { tools.isCurrent(tools.nodes) ? selectAllNodes(document) : selectAllClips(document); },
        [&] { return !document.project().clips.empty(); });
    build.add(
        {"projectSettings", Text::tr("Stage and Export &Settings"), "settings", {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
        [&] { document.select({}); });
}

void fillNewClipMenu(QMenu* menu, Workspace& workspace) {
    Document& document = workspace.document;
    const auto playing = [&](const std::function<void()>& add) {
        return [&workspace, add] {
            add();
            workspace.preview.transport().playFromStart();
        };
    };
    const MenuBuilder build(menu, document);
    for (const VolleyPreset& preset : volleyPresets()) {
        build.add({"volley-" + preset.key, Text::tr("Volley: %1").arg(preset.label), "volley"},
                  playing([&document, preset] {
                      addClip(document, Text::tr("New volley"), preset.make(preset.key, document.selection().clip));
                  }),
                  [&] { return document.clip() != nullptr; });
    }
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
        playing([&] { addStillClip(document, workspace.artwork.cache()); }));
    menu->setToolTipsVisible(true);
}

void fillClipMenu(QMenu* menu, Workspace& workspace, ClipList& list) {
    Document& document = workspace.document;
    const MenuBuilder build(menu, document);
    const auto hasClip = [&] { return document.clip() != nullptr; };
    const auto hasClips = [&] { return !document.project().clips.empty(); };
    build.add({"rename", Text::tr("&Rename"), {}, {Qt::Key_F2}}, [&] { list.renameSelected(); }, hasClip);
    QAction* hide = build.add(
        {"hide", Text::tr("&Hidden"), {}, {Qt::Key_H}},
        [&] { setClipHidden(document, document.selection().clip, !document.clip()->hidden); },
        [&] { return document.clip() && !document.content<Volley>(); });
    hide->setCheckable(true);
    build.keepUpToDate(hide, [&document, hide] { hide->setChecked(document.clip() && document.clip()->hidden); });
    build.add(
        {"moveUp", Text::tr("Move &Up"), {}, {Qt::CTRL | Qt::Key_Up}}, [&] { shiftSelectedClip(document, -1); },
        hasClip);
    build.add(
        {"moveDown", Text::tr("Move &Down"), {}, {Qt::CTRL | Qt::Key_Down}}, [&] { shiftSelectedClip(document, 1); },
        hasClip);
    menu->addSeparator();
    build.add(
        {"previousClip", Text::tr("Select &Previous Clip"), {}, {Qt::Key_PageUp}},
        [&] { selectNeighbourClip(document, -1); }, hasClips);
    build.add(
        {"nextClip", Text::tr("Select &Next Clip"), {}, {Qt::Key_PageDown}}, [&] { selectNeighbourClip(document, 1); },
        hasClips);
}

void fillPathMenu(QMenu* menu, Document& document, Toolbox& tools) {
    const MenuBuilder build(menu, document);
    const auto hasPath = [&] {
        return document.content<Trajectory>() && document.content<Trajectory>()->path.segmentCount() > 0;
    };
    const auto hasNodes = [&] { return !document.selection().nodes.empty(); };
    QAction* redraw = build.add(
        {"redraw",
         Text::tr("&Redraw"),
         "redraw",
         {Qt::Key_R},
         Text::tr("The next stroke replaces the selected path, and keeps its settings")},
        [&] {
            tools.choose(tools.draw);
            tools.draw.setRedrawing(!tools.draw.isRedrawing());
        },
        [&] { return document.content<Trajectory>() != nullptr; });
    redraw->setCheckable(true);
    QObject::connect(&tools.draw, &DrawTool::redrawingChanged, redraw, &QAction::setChecked);
    QAction* closed = build.add(
        {"closed", Text::tr("&Closed"), "closed", {Qt::Key_C}, Text::tr("Close or open the path")},
        [&] { setClosed(document, !document.content<Trajectory>()->path.closed); }, hasPath);
    closed->setCheckable(true);
    build.keepUpToDate(
        closed, [=, &document] { closed->setChecked(hasPath() && document.content<Trajectory>()->path.closed); });
    build.add(
        {"reverse", Text::tr("Re&verse"), "reverse", {Qt::SHIFT | Qt::Key_R}}, [&] { reverseSelected(document); },
        hasPath);
    build.add(
        {"flipAcross", Text::tr("Flip &Horizontally"), "flip-across", {Qt::SHIFT | Qt::Key_H}},
        [&] { flipSelected(document, {-1, 1}); }, hasPath);
    build.add(
        {"flipDown", Text::tr("Flip V&ertically"), "flip-down", {Qt::SHIFT | Qt::Key_V}},
        [&] { flipSelected(document, {1, -1}); }, hasPath);
    menu->addSeparator();
    build.add(
        {"smoothNodes", Text::tr("Make &Smooth"), "smooth", {Qt::SHIFT | Qt::Key_S}},
        [&] { setNodesSmooth(document, true); }, hasNodes);
    build.add(
        {"cornerNodes", Text::tr("Make C&orner"), "corner", {Qt::SHIFT | Qt::Key_C}},
        [&] { setNodesSmooth(document, false); }, hasNodes);
    build.add(
        {"insertNode", Text::tr("&Insert Node"), "add", {Qt::Key_I, Qt::Key_Insert}},
        [&] { insertBetweenNodes(document); }, hasNodes);
    const auto walk = [&](int direction) {
        return [&document, &tools, direction] {
            tools.choose(tools.nodes);
            selectNeighbourNode(document, direction);
        };
    };
    build.add({"previousNode", Text::tr("Select &Previous Node"), {}, {Qt::Key_BracketLeft}}, walk(-1), hasPath);
    build.add({"nextNode", Text::tr("Select &Next Node"), {}, {Qt::Key_BracketRight}}, walk(1), hasPath);
}

} // namespace arcsketch
