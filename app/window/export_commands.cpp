#include "app/window/export_commands.h"

#include "app/widgets/controls.h"
#include "app/widgets/questions.h"
#include "app/window/file_places.h"
#include "app/window/long_job.h"
#include "app/window/picture_job.h"
#include "core/bake/baker.h"
#include "core/exporters/players.h"
#include "core/sprites/sprite_cache.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QRegularExpression>
#include <QUrl>

namespace arcsketch {

namespace {

/// What tells a variant's files from the others, such as "-hard".
QString suffixOf(QString variant) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-])");
    constexpr int longest = 40;
    return variant.isEmpty() ? QString() : '-' + variant.replace(unsafe, "_").left(longest);
}

/// Where the shown variant went last. Or else beside the last export of any, under a name that none of them has.
/// Pages and a game's files are kept apart.
QString suggestedExport(const Project& project, const Origin& origin, bool isPage) {
    std::vector<ExportTarget> known = project.exports;
    std::erase_if(known, [isPage](const ExportTarget& target) {
        const Exporter* exporter = exporterFor(target.path);
        return (exporter && exporter->isPage) != isPage;
    });
    if (const auto own = std::ranges::find(known.rbegin(), known.rend(), project.shownVariant, &ExportTarget::variant);
        own != known.rend())
        return own->path;
    if (known.empty())
        return suggestedPath(origin) + suffixOf(project.shownVariant);
    const QFileInfo last(known.back().path);
    QString stem = last.completeBaseName();
    if (const QString other = suffixOf(known.back().variant); stem.endsWith(other))
        stem.chop(other.size());
    stem += suffixOf(project.shownVariant);
    QString path = last.dir().filePath(stem + '.' + last.suffix());
    for (int number = 2; std::ranges::count(known, path, &ExportTarget::path) > 0; ++number)
        path = last.dir().filePath(stem + '-' + QString::number(number) + '.' + last.suffix());
    return path;
}

} // namespace

ExportCommands::ExportCommands(Workspace& workspace, QWidget* window, Notice& toast)
    : QObject(window), workspace_(workspace), window_(window), toast_(toast) {}

void ExportCommands::fillMenu(QMenu* menu, ActionRegistry& actions) {
    QAction* keys = makeAction(
        this, {"export", tr("&Export…"), "export", {Qt::CTRL | Qt::Key_E}, tr("Write the keyframes for your game")},
        [this] { exportKeys(); });
    QAction* again = makeAction(this, {"exportAgain", tr("Export A&gain"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                                [this] { writeRemembered(false); });
    QAction* picture = makeAction(this, {"exportPicture", tr("Export &Picture or GIF…")}, [this] { exportPicture(); });
    QAction* page = makeAction(
        this, {"sharePage", tr("S&hare as a Web Page…"), {}, {}, tr("Write one file that plays in any browser")},
        [this] { sharePage(); });
    actions.add(ActionId::Export, keys)->setIconText(tr("Export"));
    menu->addActions({keys, again, picture, page});
    QMenu* players = menu->addMenu(tr("Export a Pla&yer"));
    for (const Choice& language : playerLanguages())
        players->addAction(makeAction(this, {"player-" + language.key, language.label + "…"},
                                      [this, language] { exportPlayer(language.key); }));

    const auto enable = [=, this] {
        const Project& project = workspace_.document.project();
        keys->setEnabled(!project.clips.empty());
        page->setEnabled(!project.clips.empty());
        again->setEnabled(!project.exports.empty());
        picture->setEnabled(workspace_.document.clip());
    };
    connect(&workspace_.document, &Document::settled, this, enable);
    enable();
}

void ExportCommands::report(const QStringList& paths, const Warnings& warnings) {
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(path).fileName();
    const QString done = tr("Wrote %1").arg(names.join(", "));
    if (!warnings.isEmpty())
        toast_.warn(QStringList{done} + warnings);
    else if (!paths.isEmpty())
        toast_.tell(done);
}

QStringList ExportCommands::inputs() const {
    return {workspace_.file.origin().importedFrom};
}

bool ExportCommands::runExport(const QString& failure, const ExportWork& work) {
    QStringList paths;
    Warnings warnings;
    const auto job = [&, project = workspace_.document.project(), inputs = inputs()](const JobProgress& progress,
                                                                                     const StopToken& stop) {
        Baker baker;
        attachBaker(baker, progress, stop);
        SpriteCache sprites;
        Exporting exporting(project, baker, sprites, warnings);
        paths = work(exporting, OutputGuard(project, inputs), progress);
    };
    bool written = false;
    attempt(window_, failure, [&] {
        written = runLongJob(window_, tr("Exporting…"), job);
        if (written)
            report(paths, warnings);
        else
            toast_.tell(tr("Cancelled.") + ' ' + failure);
    });
    return written;
}

void ExportCommands::exportKeys() {
    const Project& project = workspace_.document.project();
    exportAs(project.shownVariant.isEmpty() ? tr("Export") : tr("Export \"%1\"").arg(project.shownVariant),
             suggestedExport(project, workspace_.file.origin(), false), exporters());
}

void ExportCommands::sharePage() {
    exportAs(tr("Share as a Web Page"), suggestedExport(workspace_.document.project(), workspace_.file.origin(), true),
             {exporterNamed("html")});
}

void ExportCommands::exportAs(const QString& title, const QString& suggestion, const std::vector<Exporter>& formats) {
    Document& document = workspace_.document;
    std::vector<FileKind> kinds;
    kinds.reserve(formats.size());
    for (const Exporter& exporter : formats)
        kinds.push_back({exporter.label, exporter.extension});
    const QString variant = document.project().shownVariant;
    const auto choice = askWhereToSave(window_, title, suggestion, kinds);
    if (!choice)
        return;
    const Exporter& exporter = formats[choice->kind];
    ExportTarget target{.path = choice->path,
                        .format = exporter.key,
                        .clip = exporter.oneClip ? document.selection().clip : QString(),
                        .variant = variant};
    const auto write = [&](Exporting& exporting, const OutputGuard& guard, const JobProgress& progress) {
        exporting.write({target.path, target.format, target.clip, target.variant}, guard, progress);
        return QStringList{target.path};
    };
    if (!runExport(tr("Nothing was exported."), write))
        return;
    const auto openPage = [this, path = target.path] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            toast_.warn({tr("No browser could be started. The page is %1").arg(QDir::toNativeSeparators(path))});
    };
    if (exporter.isPage)
        toast_.ask(toast_.text(), {{tr("Open It"), openPage}});
    document.edit(tr("Remember export"), [&](Project& project, Selection& /*selection*/) {
        const auto same = std::ranges::find(project.exports, target.path, &ExportTarget::path);
        target.onSave = same != project.exports.end() && same->onSave;
        (same != project.exports.end() ? *same : project.exports.emplace_back()) = target;
    });
}

void ExportCommands::writeRemembered(bool onSaveOnly) {
    if (onSaveOnly && std::ranges::none_of(workspace_.document.project().exports, &ExportTarget::onSave))
        return;
    runExport(onSaveOnly ? tr("The project was saved, but an export was not written.")
                         : tr("An export was not written."),
              [&](Exporting& exporting, const OutputGuard& guard, const JobProgress& progress) {
                  return exporting.writeTargets(onSaveOnly ? Exporting::Targets::OnSave : Exporting::Targets::All,
                                                guard, progress);
              });
}

void ExportCommands::exportPicture() {
    const Preview& preview = workspace_.preview;
    const PictureJob job(workspace_); // before the dialogs, behind which the stage plays on
    const auto picture = askWhatPicture(window_, preview.isRecording() ? std::round(preview.recordedSpan()) : 0);
    if (!picture)
        return;
    const FileKind kind = picture->kind == PictureChoice::Gif ? FileKind{"GIF", "gif"} : FileKind{"PNG", "png"};
    const OutputGuard guard(workspace_.document.project(), inputs());
    const QString wish = suggestedPath(workspace_.file.origin()) +
                         suffixOf(workspace_.document.project().shownVariant) + '.' + kind.extension;
    const auto choice =
        askWhereToSave(window_, tr("Export Picture"), freePictureName(wish, picture->kind, guard), {kind});
    if (!choice)
        return;
    const bool isSequence = picture->kind == PictureChoice::Sequence;
    const QString name = isSequence ? QFileInfo(choice->path).completeBaseName() + "-*.png" : choice->path;
    attempt(window_, tr("No picture was written."), [&] {
        if (isSequence)
            guard.check(sequenceFrame(choice->path, 1, 1)); // so as not to offer to replace a sprite's frames
        if (isSequence && hasSequence(choice->path) &&
            askUser(window_, tr("There are frames named %1 already. Replace them?").arg(name),
                    {tr("Replace"), tr("Cancel")}) != 0)
            return;
        Warnings warnings;
        const auto draw = [&](const JobProgress& progress, const StopToken& stop) {
            job.run(*picture, {choice->path, guard, progress}, stop, warnings);
        };
        if (runLongJob(window_, tr("Drawing the frames…"), draw))
            report({name}, warnings);
    });
}

void ExportCommands::exportPlayer(const QString& language) {
    const bool isAddOn = language == "godot";
    const std::vector<ExportTarget>& exports = workspace_.document.project().exports;
    const QString folder = QFileDialog::getExistingDirectory(
        window_, isAddOn ? tr("Choose the Folder with project.godot") : tr("Choose a Folder in Your Game"),
        exports.empty() ? workingFolder(workspace_.file.origin()) : QFileInfo(exports.back().path).path());
    if (folder.isEmpty())
        return;
    attempt(window_, tr("The player was not written."), [&] {
        report(writePlayer(language, folder), {});
        if (isAddOn)
            toast_.tell(tr("Wrote addons/arcsketch. In Godot, add an ArcSketchEmitter and give it your export."));
    });
}

} // namespace arcsketch
