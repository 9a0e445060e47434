#include "app/cli/commands.h"
#include "app/cli/input_options.h"
#include "core/bake/baker.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/files/notation.h"
#include "core/formats/exporters.h"
#include "core/formats/exporting.h"
#include "core/formats/players.h"
#include "core/formats/project_file.h"
#include "core/model/fields.h"
#include "core/model/references.h"
#include "core/sprites/sprite_cache.h"

namespace arcsketch {

namespace {

Project openProject(const QString& path, const Arguments& arguments, Console& console) {
    return openInputs({path}, arguments, console.warnings())[0].requireProject(path);
}

QCommandLineOption outputOption(const QString& help, const QString& valueName) {
    return {{"o", "output"}, help, valueName};
}

QStringList formatKeys() {
    QStringList keys;
    for (const Exporter& exporter : exporters())
        keys << exporter.key;
    return keys;
}

ExportRequest requestFrom(const Arguments& arguments) {
    for (const char* option : {"output", "format", "clip"})
        if (arguments.has("targets") && arguments.has(option))
            throw UsageError(Text::tr("--targets and --%1 cannot be used together").arg(option));
    ExportRequest request{.path = arguments.text("output"), .clip = arguments.text("clip")};
    if (request.path == "-")
        request.path.clear();
    if (arguments.has("check") && request.path.isEmpty() && !arguments.has("targets"))
        throw UsageError(Text::tr("--check needs -o OUT or --targets"));
    if (const Exporter* byExtension = exporterFor(request.path))
        request.format = byExtension->key;
    try {
        if (arguments.has("format"))
            request.format = exporterNamed(arguments.text("format")).key;
    } catch (const Error& error) {
        throw UsageError(error.cause(), "--format");
    }
    return request;
}

void runExport(const Arguments& arguments, Console& console) {
    const QString path = arguments.operand("INPUT");
    std::vector<ExportRequest> requests{requestFrom(arguments)};
    const Project project = openProject(path, arguments, console);
    namingFile(path, console.warnings(), [&](Warnings& warnings) {
        if (arguments.has("targets")) {
            requests.clear();
            std::ranges::transform(project.exports, std::back_inserter(requests), Exporting::requestFor);
        }
        if (requests.empty())
            throw Error(Text::tr("the project remembers no exports"));

        Baker baker;
        SpriteCache sprites;
        Exporting exporting(project, baker, sprites, warnings);
        QStringList stale;
        for (const ExportRequest& request : requests) {
            requireOtherFile(path, request.path);
            if (arguments.has("check"))
                stale << exporting.stale(request);
            else if (request.path.isEmpty())
                console.print(exporting.files(request).back().bytes);
            else
                exporting.write(request);
        }
        if (!stale.isEmpty())
            throw Error(Text::tr("stale or missing; export %1 again").arg(path), {}, stale.join(", "));
    });
}

void runImport(const Arguments& arguments, Console& console) {
    const QStringList paths = arguments.operands("INPUT");
    const QString output = arguments.requiredText("output");
    const std::vector<Input> inputs = openInputs(paths, arguments, console.warnings());
    Project project = inputs[0].requireProject(paths[0]);
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const Project& part = inputs[i].requireProject(paths[i]);
        if (inputs[i].source == Input::Source::Import) {
            requireOtherFile(paths[i], output);
            // What cannot be baked is refused now, while the file that it came from is known.
            namingFile(paths[i], console.warnings(), [&](Warnings&) { Baker().all(part); });
        }
        if (i > 0)
            addProject(project, part);
    }
    saveProject(project, output);
}

/// Kind, nodes, length, duration and keys.
QByteArrayList factsAbout(const Clip& clip, const Project& project, Baker& baker) {
    const auto baked = baker.clip(project, clip.name);
    const auto* trajectory = clip.as<Trajectory>();
    return {kindChoices()[clip.content.index()].key.toLatin1(),
            QByteArray::number(trajectory ? std::ssize(trajectory->path.nodes) : 0),
            roundedNumber(baker.length(project, clip.name)), roundedNumber(baked->duration),
            QByteArray::number(std::ssize(baked->keys))};
}

QByteArray infoRow(const QByteArrayList& facts, const QString& name) {
    QByteArray row = facts[0].leftJustified(10);
    for (const QByteArray& fact : facts.mid(1))
        row += ' ' + fact.rightJustified(11);
    return row + "  " + printable(name).toUtf8() + '\n';
}

QByteArray infoObject(const QByteArrayList& facts, const QString& name) {
    return "\n  {\"name\": " + jsonString(name.toUtf8()) + ", \"kind\": " + jsonString(facts[0]) +
           ", \"nodes\": " + facts[1] + ", \"length\": " + facts[2] + ", \"duration\": " + facts[3] +
           ", \"keys\": " + facts[4] + '}';
}

void runInfo(const Arguments& arguments, Console& console) {
    const QString path = arguments.operand("INPUT");
    const Project project = openProject(path, arguments, console);
    const bool json = arguments.has("json");
    QByteArrayList rows;
    namingFile(path, console.warnings(), [&](Warnings&) {
        checkReferences(project);
        Baker baker;
        for (const Shared<Clip>& clip : project.clips)
            rows << (json ? infoObject : infoRow)(factsAbout(*clip, project, baker), clip->name);
    });
    console.print(json ? "{\"clips\": [" + rows.join(',') + "\n]}\n"
                       : infoRow({"kind", "nodes", "length", "duration", "keys"}, "name") + rows.join());
}

void runPlayer(const Arguments& arguments, Console& console) {
    const QString language = arguments.operand("LANGUAGE");
    if (const QStringList known = keysOf(playerLanguages()); !known.contains(language))
        throw UsageError(notOneOf(language, known), Text::tr("language"));
    for (const QString& path : writePlayer(language, arguments.requiredText("output")))
        console.print(path.toUtf8() + '\n');
}

} // namespace

Command exportCommand() {
    const Options own{
        outputOption(Text::tr("The file to write, with sprite sheets beside it. Default: standard output."), "OUT"),
        {"format", Text::tr("One of: %1. Default: by OUT's extension, else json.").arg(formatKeys().join(", ")), "F"},
        {"clip", Text::tr("Keeps only this clip and what it spawns."), "NAME"},
        {"targets", Text::tr("Writes every export that the project remembers, in place of OUT.")},
        {"check", Text::tr("Writes nothing, and exits 1 if the export or a sheet is stale or missing.")},
    };
    return {"export",
            "INPUT [-o OUT] [--format F] [--clip NAME] [--check]",
            Text::tr("Bakes clips to keyframes for a game."),
            Text::tr("INPUT is a project, a point list or an SVG file."),
            own + inputOptions(),
            runExport};
}

Command importCommand() {
    return {"import",
            "INPUT... -o PROJECT",
            Text::tr("Makes a project from point lists and SVG files."),
            Text::tr("Clips are named after their files. Projects among the inputs are merged in."),
            Options{outputOption(Text::tr("The project to write."), "PROJECT")} + inputOptions(),
            runImport};
}

Command infoCommand() {
    return {"info",
            "INPUT [--json]",
            Text::tr("Lists each clip's kind, nodes, length, duration and keys."),
            Text::tr("INPUT is a project, a point list or an SVG file."),
            Options{{"json", Text::tr("Prints JSON in place of a table.")}} + inputOptions(),
            runInfo};
}

Command playerCommand() {
    return {"player",
            "LANGUAGE -o DIR",
            Text::tr("Writes the code that plays exports in a game."),
            Text::tr("LANGUAGE is one of: %1.").arg(keysOf(playerLanguages()).join(", ")),
            {outputOption(Text::tr("The folder to write into. It is made if need be."), "DIR")},
            runPlayer};
}

} // namespace arcsketch
