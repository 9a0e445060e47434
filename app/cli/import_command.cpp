#include "app/cli/commands.h"
#include "app/cli/deferred_interrupt.h"
#include "app/cli/input_options.h"
#include "core/bake/baker.h"
#include "core/base/text.h"
#include "core/edits/copy_edits.h"
#include "core/edits/variant_edits.h"
#include "core/files/files.h"
#include "core/project_file/backup.h"

namespace arcsketch {

namespace {

void runImport(const Arguments& arguments, Console& console) {
    const QStringList paths = arguments.operands("INPUT");
    const QString output = arguments.requiredText("output");
    std::vector<Input> inputs = openInputs(paths, arguments, console.warnings());
    for (Input& input : inputs)
        if (arguments.has("variant"))
            keepOnlyShownVariant(input.project);
    Project project = inputs[0].requireProject(paths[0]);
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const Project& part = inputs[i].requireProject(paths[i]);
        if (inputs[i].source == Input::Source::Import) {
            // What cannot be baked is refused now, while the file that it came from is known.
            namingFile(paths[i], console.warnings(), [&](Warnings&) { Baker().all(part); });
        }
        if (i == 0)
            continue;
        const QStringList given = addProject(project, part);
        for (qsizetype index = 0; index < given.size(); ++index)
            if (const QString& name = part.clips[index]->name;
                name != given[index] && inputs[i].source == Input::Source::ProjectFile)
                console.warnings()
                    << Error(Text::tr("the name \"%1\" is taken, so the clip is now \"%2\"").arg(name, given[index]),
                             {}, paths[i])
                           .message();
    }
    const DeferredInterrupt untilWritten;
    saveProjectWithBackup(project, output, paths, console.warnings());
}

} // namespace

Command importCommand() {
    return {"import",
            "INPUT... -o PROJECT",
            Text::tr("Makes a project from point lists, SVG files and engines' paths."),
            Text::tr("INPUT is a point list (.csv, .tsv, .txt, .json), an SVG file, a Godot scene or curve (.tscn, "
                     ".tres), a GameMaker path (.yy, .path.gmx) or a Tiled map (.tmx, .tmj, .json). Clips take their "
                     "paths' names, or else their files'. Projects among the inputs are merged in."),
            Options{outputOption(Text::tr("The project to write."), "PROJECT")} + inputOptions(),
            runImport};
}

} // namespace arcsketch
