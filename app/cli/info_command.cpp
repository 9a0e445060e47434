#include "app/cli/commands.h"
#include "app/cli/input_options.h"
#include "core/bake/baker.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/notation.h"
#include "core/model/fields.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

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
    const Project project = openProject(path, arguments, console.warnings());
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

} // namespace

Command infoCommand() {
    return {"info",
            "INPUT [--json]",
            Text::tr("Lists each clip's kind, nodes, length, duration and keys."),
            Text::tr("INPUT is a project, or any file that import takes."),
            Options{{"json", Text::tr("Prints JSON in place of a table.")}} + inputOptions(),
            runInfo};
}

} // namespace arcsketch
