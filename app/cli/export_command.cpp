#include "app/cli/commands.h"
#include "app/cli/deferred_interrupt.h"
#include "app/cli/input_options.h"
#include "core/bake/baker.h"
#include "core/base/text.h"
#include "core/exporters/exporters.h"
#include "core/exporters/exporting.h"
#include "core/sprites/sprite_cache.h"

namespace arcsketch {

namespace {

ExportRequest requestFrom(const Arguments& arguments) {
    for (const char* option : {"output", "format", "clip"})
        if (arguments.has("targets") && arguments.has(option))
            throw UsageError(Text::tr("--targets and --%1 cannot be used together").arg(option));
    ExportRequest request{
        .path = arguments.text("output"), .clip = arguments.text("clip"), .variant = arguments.text("variant")};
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
    const Project project = openProject(path, arguments, console.warnings());
    namingFile(path, console.warnings(), [&](Warnings& warnings) {
        if (arguments.has("targets")) {
            requests.clear();
            std::ranges::transform(project.exports, std::back_inserter(requests), Exporting::requestFor);
            if (arguments.has("variant"))
                std::erase_if(requests, [&](const ExportRequest& it) { return it.variant != project.shownVariant; });
        }
        if (requests.empty())
            throw Error(arguments.has("variant") ? Text::tr("the project remembers no exports of that variant")
                                                 : Text::tr("the project remembers no exports"));

        Baker baker;
        SpriteCache sprites;
        Exporting exporting(project, baker, sprites, warnings);
        QStringList stale;
        const OutputGuard guard(project, {path});
        for (const ExportRequest& request : requests) {
            if (request.path.isEmpty()) {
                console.print(exporting.files(request).back().bytes);
                continue;
            }
            guard.check(request.path);
            if (arguments.has("check")) {
                stale << exporting.stale(request);
            } else {
                const std::vector<OutputFile> files = exporting.files(request);
                const DeferredInterrupt untilWritten;
                guard.write(files);
            }
        }
        if (!stale.isEmpty())
            throw Error(Text::tr("stale or missing; export %1 again").arg(path), {}, stale.join(", "));
    });
}

} // namespace

Command exportCommand() {
    const Options own{
        outputOption(Text::tr("The file to write, with sprite sheets beside it. Default: standard output."), "OUT"),
        {"format", Text::tr("One of: %1. Default: by OUT's extension, else json.").arg(exporterKeys().join(", ")), "F"},
        {"clip", Text::tr("Keeps only this clip and the clips that it launches."), "NAME"},
        {"targets", Text::tr("Writes every export that the project remembers, in place of OUT.")},
        {"check", Text::tr("Writes nothing, and exits 1 if the export or a sheet is stale or missing.")},
    };
    return {"export",
            "INPUT [-o OUT] [--format F] [--clip NAME] [--check]",
            Text::tr("Bakes clips to keyframes for a game."),
            Text::tr("INPUT is a project, or any file that import takes."),
            own + inputOptions(),
            runExport};
}

} // namespace arcsketch
