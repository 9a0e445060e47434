#include "app/window/file_commands.h"

#include "app/document/clip_commands.h"
#include "app/widgets/controls.h"
#include "app/widgets/questions.h"
#include "app/window/dropped_art.h"
#include "app/window/examples.h"
#include "app/window/file_places.h"
#include "app/window/import_dialog.h"
#include "app/window/long_job.h"
#include "core/edits/copy_edits.h"
#include "core/files/paths.h"
#include "core/importers/importers.h"
#include "core/project_file/project_file.h"
#include "core/sprites/guess.h"

#include <QFileDialog>

namespace arcsketch {

namespace {

QString importPatterns() {
    QStringList patterns{QString("*.") + projectExtension};
    for (const Importer& importer : importers())
        for (const QString& extension : importer.extensions)
            patterns << "*." + extension;
    patterns.removeDuplicates();
    return patterns.join(' ');
}

QStringList shortened(const QStringList& list) {
    constexpr int mostNamed = 12;
    return list.size() > mostNamed
               ? list.first(mostNamed) << FileCommands::tr("and %1 more").arg(list.size() - mostNamed)
               : list;
}

/// Nothing if it is cancelled. Throws Error.
std::optional<OpenedFile> readWithProgress(QWidget* window, const QString& path) {
    const auto result = std::make_shared<OpenedFile>();
    const auto read = [=](const JobProgress& /*progress*/, const StopToken& /*stop*/) {
        *result = OpenedFile::read(path);
    };
    const bool finished = runLongJob(window, FileCommands::tr("Reading…"), read, OnCancel::Abandon);
    return finished ? std::optional(*result) : std::nullopt;
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, QWidget* window, Notice& toast, Notice& banner)
    : QObject(window), workspace_(workspace), window_(window), toast_(toast), banner_(banner),
      recovery_(workspace.document, workspace.file) {
    connect(&workspace.file, &DocumentFile::changedOnDisk, this, &FileCommands::offerReload);
    connect(&workspace.document, &Document::wasReset, &banner, &QWidget::hide);
    connect(&workspace.document, &Document::wasReset, &toast, &QWidget::hide);
    connect(&recovery_, &Recovery::failed, &toast, &Notice::tell);
    for (const Example& example : examples()) {
        examples_ << makeAction(this, {.name = "example-" + example.file, .text = example.title, .help = example.about},
                                [this, example] {
                                    if (!mayLeave())
                                        return;
                                    workspace_.file.startNew(example.load(), example.title);
                                    toast_.tell(example.about);
                                });
        examples_.back()->setIcon(QIcon(example.picturePath()));
        examples_.back()->setIconVisibleInMenu(false);
        if (example.welcomeRank > 0)
            welcomeExamples_.insert(example.welcomeRank, examples_.back());
    }
}

void FileCommands::fillMenu(QMenu* menu) {
    menu->addAction(makeAction(this, {"new", tr("&New"), {}, {QKeySequence::New}}, [this] {
        if (mayLeave())
            workspace_.file.startNew();
    }));
    menu->addAction(makeAction(this, {"open", tr("&Open…"), {}, {QKeySequence::Open}}, [this] { chooseAndOpen(); }));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QMenu* exampleMenu = menu->addMenu(tr("E&xamples"));
    exampleMenu->addActions(examples_);
    exampleMenu->setToolTipsVisible(true);
    menu->addSeparator();
    menu->addAction(makeAction(this, {"save", tr("&Save"), {}, {QKeySequence::Save}}, [this] { save(); }));
    menu->addAction(
        makeAction(this, {"saveAs", tr("Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { saveAs(); }));
    menu->addSeparator();
    menu->addAction(makeAction(this, {"import", tr("&Import Paths or Clips…"), {}, {Qt::CTRL | Qt::Key_I}},
                               [this] { chooseAndImport(); }));
}

void FileCommands::fillRecentMenu(QMenu* menu) {
    menu->clear();
    for (const QString& path : recentFiles())
        menu->addAction(literalLabel(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    menu->setEnabled(!menu->isEmpty());
}

bool FileCommands::mayLeave() {
    finishTyping();
    DocumentFile& file = workspace_.file;
    file.checkDisk();
    noteSelectedClip(file.origin().path, workspace_.document.selection().clip);
    if (!file.isModified())
        return true;
    const QString question = file.hasEdits()
                                 ? tr("Save the changes to \"%1\"?")
                                 : tr("\"%1\" has changed or gone on disk, so this may be the only copy. Save it?");
    const int answer =
        askUser(window_, question.arg(file.origin().title), {tr("Save"), tr("Don't Save"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

void FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open"), workingFolder(workspace_.file.origin()),
        tr("Projects, point lists, SVG and engines' paths (%1);;All files (*)").arg(importPatterns()));
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString& path) {
    if (!mayLeave())
        return;
    attempt(window_, tr("The file could not be opened."), [&] {
        if (const std::optional<OpenedFile> opened = readWithProgress(window_, path)) {
            workspace_.file.open(*opened);
            if (const QString clip = lastSelectedClip(path); opened->project.find(clip))
                workspace_.document.selectClip(clip);
            noteRecentFile(path);
            toast_.warn(opened->warnings + workspace_.artwork.sprites().warnings());
        }
    });
}

void FileCommands::chooseAndImport() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        window_, tr("Import"), workingFolder(workspace_.file.origin()),
        tr("Projects, point lists, SVG and engines' paths (%1);;All files (*)").arg(importPatterns()));
    import(paths, true);
}

void FileCommands::import(const QStringList& paths, bool asks) {
    attempt(window_, tr("Nothing was imported."), [&] {
        Project gathered;
        Warnings warnings;
        QHash<QString, QString> ownNames; // what each gathered clip is called in its file
        for (const QString& path : paths) {
            const std::optional<OpenedFile> opened = readWithProgress(window_, path);
            if (!opened)
                return;
            for (std::size_t index = 0; const QString& name : addProject(gathered, opened->project))
                ownNames.insert(name, opened->project.clips[index++]->name);
            warnings << opened->warnings;
        }
        const std::optional<Project> chosen =
            asks && std::ssize(gathered.clips) > paths.size() ? askWhichClips(window_, gathered) : gathered;
        if (!chosen || chosen->clips.empty())
            return;
        Document& document = workspace_.document;
        const auto countBefore = std::ssize(document.project().clips);
        mergeProject(document, tr("Import"), *chosen);
        QStringList renamed;
        for (std::size_t index = 0; const QString& name : document.project().clipNames().mid(countBefore))
            if (const QString own = ownNames[chosen->clips[index++]->name]; own != name)
                renamed << tr("\"%1\" is now \"%2\"").arg(own, name);
        if (!renamed.isEmpty())
            warnings.prepend(tr("Some names were taken: %1.").arg(shortened(renamed).join(", ")));
        workspace_.preview.transport().playFromStart();
        toast_.warn(warnings);
        emit imported();
    });
}

void FileCommands::takeDropped(const QStringList& paths) {
    if (paths.size() == 1 && hasProjectExtension(paths.first()))
        return open(paths.first());
    QStringList art, drawings;
    for (const QString& path : paths)
        (isSpriteSource(path) ? art : drawings) << path;
    takeDroppedArt(workspace_.document, art, window_, toast_);
    import(drawings, false);
}

bool FileCommands::save() {
    finishTyping();
    const Origin& origin = workspace_.file.origin();
    if (origin.path.isEmpty())
        return saveAs();
    if (workspace_.file.differsOnDisk()) {
        const int answer =
            askUser(window_,
                    tr("\"%1\" has been changed by another program. Saving here would replace those changes.")
                        .arg(origin.title),
                    {tr("Save Elsewhere…"), tr("Replace"), tr("Cancel")});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    return saveTo(origin.path);
}

bool FileCommands::saveAs() {
    finishTyping();
    const auto choice =
        askWhereToSave(window_, tr("Save As"), suggestedPath(workspace_.file.origin()) + '.' + projectExtension,
                       {{tr("ArcSketch project"), projectExtension}});
    if (!choice)
        return false;
    workspace_.file.followMovedFolder(choice->path);
    const auto exports = askAboutExports(choice->path);
    return exports && saveTo(choice->path, *exports);
}

std::optional<DocumentFile::Exports> FileCommands::askAboutExports(const QString& path) {
    const Origin& origin = workspace_.file.origin();
    QStringList exports;
    for (const ExportTarget& target : workspace_.document.project().exports)
        exports << QDir::toNativeSeparators(target.path);
    if (exports.isEmpty() || origin.path.isEmpty() || isSameFile(origin.path, path))
        return DocumentFile::Exports::Keep;
    const int answer =
        askUser(window_,
                tr("\"%1\" exports to:\n%2\n\nIf the copy keeps these exports, it writes over the same files.")
                    .arg(origin.title, exports.join('\n')),
                {tr("Forget Them"), tr("Keep Them"), tr("Cancel")});
    if (answer == 2)
        return std::nullopt;
    return answer == 0 ? DocumentFile::Exports::Forget : DocumentFile::Exports::Keep;
}

bool FileCommands::saveTo(const QString& path, DocumentFile::Exports exports) {
    if (const QString dropped = droppedOnSaving(path); !dropped.isEmpty()) {
        const QString question = tr("\"%1\" holds what this ArcSketch cannot keep. Saving over it would drop %2.");
        const int answer = askUser(window_, question.arg(QFileInfo(path).fileName(), dropped),
                                   {tr("Save Elsewhere…"), tr("Replace"), tr("Cancel")});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    if (!attempt(window_, tr("The project was not saved. Your work is still open, and any old file is as it was."),
                 [&] { workspace_.file.saveTo(path, exports); }))
        return false;
    banner_.hide();
    noteRecentFile(workspace_.file.origin().path);
    noteSelectedClip(workspace_.file.origin().path, workspace_.document.selection().clip);
    emit saved();
    return true;
}

void FileCommands::offerReload() {
    const auto reload = [this] {
        Warnings warnings;
        attempt(window_, tr("The file could not be reloaded."), [&] { workspace_.file.reload(warnings); });
        toast_.warn(warnings);
    };
    banner_.ask(tr("\"%1\" has changed on disk. Reloading can be undone.").arg(workspace_.file.origin().title),
                {{tr("Reload"), reload}, {tr("Keep Mine"), [] {}}});
}

void FileCommands::offerRecovery() {
    for (const RecoverySlot& slot : RecoverySlot::abandoned()) {
        const QString question = tr("ArcSketch stopped before \"%1\" was saved. The work is here as it was on %2.")
                                     .arg(slot.origin().title, QLocale().toString(slot.date(), QLocale::ShortFormat));
        const int answer = askUser(window_, question, {tr("Recover"), tr("Discard"), tr("Ask Next Time")});
        if (answer == 1)
            slot.clear();
        if (answer != 0)
            continue;
        const bool recovered = attempt(window_, tr("The work could not be recovered."), [&] {
            try {
                recovery_.takeOver(slot);
            } catch (const Error& error) {
                throw Error(error.cause(), error.place(), slot.setAside());
            }
        });
        if (recovered)
            return; // any others wait for another window
    }
}

} // namespace arcsketch
