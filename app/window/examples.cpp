#include "app/window/examples.h"

#include "core/files/files.h"
#include "core/files/json.h"
#include "core/project_file/project_file.h"

#include <QCoreApplication>

namespace arcsketch {

Project Example::load() const {
    Warnings warnings;
    return loadProject(":/examples/" + file, warnings);
}

std::vector<Example> examples() {
    const auto translated = [](const QString& text) { return QCoreApplication::translate("Examples", text.toUtf8()); };
    const JsonDocument index(readFile(":/examples/index.json"));
    std::vector<Example> list;
    for (const JsonValue entry : index.root())
        list.push_back({entry.find("file")->text(), translated(entry.find("title")->text()),
                        translated(entry.find("about")->text()), entry.find("welcome").has_value()});
    return list;
}

} // namespace arcsketch
