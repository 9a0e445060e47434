#include "core/exporters/players.h"

#include "core/base/text.h"
#include "core/project_file/output_guard.h"

#include <QDir>
#include <QDirIterator>

namespace arcsketch {

const std::vector<Choice>& playerLanguages() {
    static const std::vector<Choice> languages{{"cpp", "C++"},           {"js", "JavaScript"}, {"lua", "Lua"},
                                               {"gdscript", "GDScript"}, {"csharp", "C#"},     {"c", "C"}};
    return languages;
}

QStringList writePlayer(const QString& language, const QString& folder) {
    const FieldInfo choice{.choices = playerLanguages(), .type = FieldType::Choice};
    if (const QString objection = choice.objection(language); !objection.isEmpty())
        throw Error(objection);

    const QDir embedded(":/players/" + language);
    std::vector<OutputFile> files;
    QStringList paths;
    for (QDirIterator found(embedded.path(), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
        const QString source = found.next();
        const QFileInfo target(QDir(folder).filePath(embedded.relativeFilePath(source)));
        if (!QDir().mkpath(target.path()))
            throw Error(Text::tr("the folder cannot be made"), {}, target.path());
        files.push_back({target.filePath(), readFile(source)});
        paths << target.filePath();
    }
    OutputGuard().write(files);
    paths.sort();
    return paths;
}

} // namespace arcsketch
