#include "app/window/examples.h"

#include "core/files/files.h"
#include "core/files/json.h"
#include "core/project_file/project_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace arcsketch {

Project Example::load() const {
    Warnings warnings;
    return loadProject(":/examples/" + file, warnings);
}

QString Example::picturePath() const {
    return ":/examples/pictures/" + QFileInfo(file).completeBaseName() + ".png";
}

std::vector<Example> examples() {
    const auto translated = [](const QString& text) { return QCoreApplication::translate("Examples", text.toUtf8()); };
    const JsonDocument index(readFile(":/examples/index.json"));
    std::vector<Example> list;
    for (const JsonValue entry : index.root()) {
        const std::optional<JsonValue> rank = entry.find("welcome");
        list.push_back({entry.find("file")->text(), translated(entry.find("title")->text()),
                        translated(entry.find("about")->text()), rank ? static_cast<int>(rank->number()) : 0});
    }
    return list;
}

} // namespace arcsketch
