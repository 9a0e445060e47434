#include "core/exporters/exporting.h"

#include "core/bake/baker.h"
#include "core/bake/export_scale.h"
#include "core/base/text.h"
#include "core/exporters/freshness.h"
#include "core/exporters/writers.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"
#include "core/model/variants.h"
#include "core/sprites/sheet.h"
#include "core/sprites/sprite_cache.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <set>

namespace arcsketch {

namespace {

/// "shots.fire.png": safe on any system, and not among `taken` even where case is ignored.
QString sheetName(const QString& exportPath, QString sprite, QSet<QString>& taken) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-])");
    constexpr int longest = 40;
    const QString stem = QFileInfo(exportPath).completeBaseName() + '.' + sprite.replace(unsafe, "_").left(longest);
    QString name = stem;
    for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
        name = stem + '-' + QString::number(number);
    taken << name.toCaseFolded();
    return name + ".png";
}

bool replacesAnotherImage(const OutputFile& sheet) {
    return QFileInfo(sheet.path).isFile() && !isFresh(sheet);
}

bool replacesPageWithout(const QByteArray& png, const QString& path) {
    return QFileInfo(path).isFile() && !holdsPicture(readFile(path), png);
}

/// For a page. A bullet is drawn before the spell that fires it, but the spell is what there is to show.
QString openingClip(const Project& project, const QString& chosen) {
    QSet<QString> used;
    for (const Shared<Clip>& clip : project.clips)
        for (const QString& name : referencesOf(*clip))
            used << name;
    const auto whole = std::ranges::find_if(project.clips, [&](const Shared<Clip>& clip) {
        return !used.contains(clip->name) && !referencesOf(*clip).isEmpty();
    });
    return chosen.isEmpty() && whole != project.clips.end() ? (*whole)->name : chosenClip(project, chosen);
}

Error placeholderError(const SpriteArt& art, const QString& path) {
    return Error(Text::tr("the sheet would be a placeholder, as the sprite \"%1\" has no art: %2")
                     .arg(QString::fromStdString(art.baked.name), art.problem->message()),
                 {}, path);
}

/// Lists the sprites that the clips show, and those in `shown`, and returns the art of each.
std::vector<SpriteArt> addSprites(Export& baked, const QString& path, const Project& project, SpriteCache& sprites,
                                  Warnings& warnings, std::set<QString> shown = {}) {
    for (const auto& clip : baked.clips)
        if (!clip->sprite.empty())
            shown.insert(QString::fromStdString(clip->sprite));

    std::vector<SpriteArt> arts;
    QSet<QString> taken;
    for (const Sprite& sprite : project.sprites) {
        if (shown.erase(sprite.name) == 0)
            continue;
        const SpriteArt& art = arts.emplace_back(sprites.load(sprite));
        baked.sprites.push_back(layOutSheet(art, path.isEmpty() ? QString() : sheetName(path, sprite.name, taken)));
        warnings << art.notes.warnings;
        if (art.problem)
            warnings << Text::tr("the sprite \"%1\" is a placeholder: %2").arg(sprite.name, art.problem->message());
    }
    for (const QString& name : shown)
        warnings << Text::tr("the project has no sprite named \"%1\", so the game must bring that art").arg(name);
    return arts;
}

} // namespace

Exporting::Exporting(const Project& project, Baker& baker, SpriteCache& sprites, Warnings& warnings)
    : project_(project), baker_(baker), sprites_(sprites), warnings_(warnings) {}

Export Exporting::bake(const QString& clip) {
    const Project needed = clip.isEmpty() ? project_ : extractClips(project_, {clip});
    checkReferences(needed);
    for (const Shared<Clip>& each : needed.clips)
        if (each->as<Volley>() && each->as<Volley>()->clip.isEmpty())
            warnings_ << Text::tr("the volley \"%1\" has no clip, so it fires nothing").arg(each->name);
    return clip.isEmpty() ? baker_.all(project_) : baker_.withSpawns(project_, clip);
}

Export Exporting::bakeOne(const QString& clip) {
    const QString name = chosenClip(project_, clip);
    if (clip.isEmpty() && project_.clips.size() > 1)
        warnings_ << Text::tr("this format holds one clip, so all but the first, \"%1\", are left out").arg(name);
    checkReferences(extractClips(project_, {name}));
    return {.clips = {baker_.clip(project_, name)}};
}

std::vector<OutputFile> Exporting::files(const ExportRequest& request, const JobProgress& progress) {
    return files(request, MissingArt::RefuseOverSheet, progress);
}

std::vector<OutputFile> Exporting::files(const ExportRequest& request, MissingArt missingArt,
                                         const JobProgress& progress) {
    if (request.variant != project_.shownVariant)
        return Exporting(withVariant(project_, request.variant), baker_, sprites_, warnings_)
            .files(request, missingArt, progress);
    const Exporter& exporter = exporterNamed(request.format);
    if (exporter.isPage)
        return {page(request, missingArt, progress)};
    Export baked = scaled(exporter.oneClip ? bakeOne(request.clip) : bake(request.clip), project_.scale);
    const std::vector<SpriteArt> arts =
        exporter.sheets ? addSprites(baked, request.path, project_, sprites_, warnings_) : std::vector<SpriteArt>();
    if (request.path.isEmpty() && !arts.empty())
        warnings_ << Text::tr("sprite sheets are written only beside a file, so standard output has none");

    std::vector<OutputFile> outputs;
    for (std::size_t i = 0; !request.path.isEmpty() && i < arts.size(); ++i) {
        progress(std::ssize(outputs), std::ssize(arts));
        const QString name = QString::fromStdString(baked.sprites[i].image);
        const OutputFile& sheet = outputs.emplace_back(
            OutputFile{QFileInfo(request.path).dir().filePath(name), packSheet(arts[i], name).png});
        if (arts[i].problem && (missingArt == MissingArt::Refuse || replacesAnotherImage(sheet)))
            throw placeholderError(arts[i], sheet.path);
    }
    outputs.push_back({request.path, exporter.write({baked, coordinateDecimals(project_.scale), warnings_})});
    progress(std::ssize(arts), std::ssize(arts));
    return outputs;
}

OutputFile Exporting::page(const ExportRequest& request, MissingArt missingArt, const JobProgress& progress) {
    const PageSubject subject{project_, QFileInfo(request.path).completeBaseName(),
                              openingClip(project_, request.clip)};
    Export baked = bake(request.clip);
    std::set<QString> worn{project_.stage.casterSprite, project_.stage.targetSprite};
    worn.erase(QString());
    const std::vector<SpriteArt> arts = addSprites(baked, {}, project_, sprites_, warnings_, std::move(worn));
    for (std::size_t i = 0; i < arts.size(); ++i) {
        progress(qsizetype(i), std::ssize(arts));
        const QByteArray png = packSheet(arts[i], {}).png;
        if (arts[i].problem && (missingArt == MissingArt::Refuse || replacesPageWithout(png, request.path)))
            throw placeholderError(arts[i], request.path);
        baked.sprites[i].image = dataUrlOf(png).toStdString();
    }
    OutputFile output{request.path,
                      exporterNamed(request.format).write({baked, coordinateDecimals(1), warnings_, &subject})};
    progress(std::ssize(arts), std::ssize(arts));
    return output;
}

void Exporting::write(const ExportRequest& request, const OutputGuard& guard, const JobProgress& progress) {
    if (request.path.isEmpty())
        throw Error(Text::tr("an export has no file to go to"));
    guard.check(request.path); // before a bake that may be long
    guard.write(files(request, progress));
}

QStringList Exporting::stale(const ExportRequest& request) {
    QStringList paths;
    for (const OutputFile& output : files(request, MissingArt::Refuse, ignoreProgress))
        if (!isFresh(output))
            paths << output.path;
    return paths;
}

QStringList Exporting::writeTargets(Targets which, const OutputGuard& guard, const JobProgress& progress) {
    QStringList written;
    std::exception_ptr firstFailure;
    for (const ExportTarget& target : project_.exports) {
        if (which == Targets::OnSave && !target.onSave)
            continue;
        try {
            write(requestFor(target), guard, progress);
            written << target.path;
        } catch (const Error& error) {
            if (firstFailure)
                warnings_ << error.message();
            else
                firstFailure = std::current_exception();
        }
    }
    if (firstFailure)
        std::rethrow_exception(firstFailure);
    return written;
}

ExportRequest Exporting::requestFor(const ExportTarget& target) {
    const Exporter& exporter = exporterNamed(target.format);
    // A project may come from anyone, and saving it must not replace a script or a document somewhere on the disk.
    if (exporterFor(target.path) != &exporter)
        throw Error(Text::tr("a remembered %1 export must end in .%2").arg(exporter.key, exporter.extension), {},
                    target.path);
    return {target.path, target.format, target.clip, target.variant};
}

QByteArray linkLine(const Project& project, Export baked, SpriteCache& sprites) {
    std::vector<ExportTarget> exports = project.exports;
    std::ranges::stable_partition(exports, [&](const ExportTarget& it) { return it.variant == project.shownVariant; });
    const auto withSheets = std::ranges::find_if(exports, [](const ExportTarget& target) {
        const Exporter* exporter = exporterFor(target.path);
        return exporter && exporter->sheets;
    });
    Warnings unheard;
    baked = scaled(std::move(baked), project.scale);
    addSprites(baked, withSheets == exports.end() ? QString() : withSheets->path, project, sprites, unheard);
    return writeJsonLine({baked, coordinateDecimals(project.scale), unheard});
}

QString chosenClip(const Project& project, const QString& name) {
    if (name.isEmpty() && project.clips.empty())
        throw Error(Text::tr("there are no clips"));
    return name.isEmpty() ? project.clips.front()->name : name;
}

} // namespace arcsketch
