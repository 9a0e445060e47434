#include "app/document/clip_commands.h"
#include "app/document/clipboard.h"
#include "app/document/encounter_commands.h"
#include "app/document/lane_commands.h"
#include "app/document/path_commands.h"
#include "app/widgets/questions.h"
#include "app/window/menus.h"
#include "core/base/text.h"
#include "core/edits/clip_edits.h"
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

QStringList wearersOf(const Project& project, const QString& spriteName) {
    QStringList wearers = usersOfSprite(project, spriteName);
    if (project.stage.casterSprite == spriteName)
        wearers.prepend(Text::tr("the caster"));
    if (project.stage.targetSprite == spriteName)
        wearers.prepend(Text::tr("the target"));
    return wearers;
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
    else if (confirmDeleting(parent, {selection.sprite}, wearersOf(document.project(), selection.sprite)))
        document.edit(Text::tr("Delete sprite"),
                      [&](Project& project, Selection& /*selection*/) { removeSprite(project, selection.sprite); });
}

void selectAllClips(Document& document) {
    Selection all{.clip = document.clip() ? document.selection().clip : document.project().clips.front()->name};
    all.others = document.project().clipNames();
    document.select(all);
}

} // namespace

void fillEditMenu(QMenu* menu, Document& document, Toolbox& tools, ActionRegistry& actions) {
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

    const MenuBuilder build(menu, document, actions);
    QWidget* window = menu->parentWidget()->window();
    const auto hasClip = [&] { return document.clip() != nullptr; };
    const auto refusing = [&](const std::function<void()>& run) { return [&document, run] { document.tryTo(run); }; };
    build.add({"cut", Text::tr("Cu&t"), {}, {QKeySequence::Cut}}, refusing([&document, window] {
                  copySelected(document);
                  deleteSelectedClips(document, window);
              }),
              hasClip);
    build.add(ActionId::Copy, {"copy", Text::tr("&Copy"), {}, {QKeySequence::Copy}},
              refusing([&] { copySelected(document); }), hasClip);
    build.add(ActionId::Paste, {"paste", Text::tr("&Paste"), {}, {QKeySequence::Paste}},
              refusing([&] { pasteClips(document); }));
    build.add(
        ActionId::Duplicate, {"duplicate", Text::tr("&Duplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}},
        [&] { selectedActor(document) ? duplicateSelectedActor(document) : duplicateSelected(document); }, hasClip);
    build.add(
        ActionId::Delete, {"delete", Text::tr("De&lete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}},
        [&document, window] { deleteSelection(document, window); },
        [&] { return document.clip() || !document.selection().sprite.isEmpty(); });
    menu->addSeparator();
    build.add(
        {"selectAll", Text::tr("Select &All"), {}, {QKeySequence::SelectAll}},
        [&] { tools.isCurrent(tools.nodes) ? selectAllNodes(document) : selectAllClips(document); },
        [&] { return !document.project().clips.empty(); });
    build.add(
        ActionId::ProjectSettings,
        {"projectSettings", Text::tr("Stage and Export &Settings"), "settings", {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
        [&] { document.select({}); });
}

} // namespace arcsketch
