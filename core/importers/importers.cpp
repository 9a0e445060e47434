#include "core/importers/importers.h"

#include "core/files/encoding.h"
#include "core/files/files.h"
#include "core/gamemaker_paths/gamemaker_importer.h"
#include "core/godot_paths/godot_importer.h"
#include "core/point_lists/point_list_importer.h"
#include "core/svg/svg_importer.h"
#include "core/tiled_paths/tiled_importer.h"

#include <QFileInfo>

namespace arcsketch {

const std::vector<Importer>& importers() {
    static const std::vector<Importer> all{pointListImporter(), svgImporter(), godotImporter(), gameMakerImporter(),
                                           tiledImporter()};
    return all;
}

const Importer* recognisingImporter(const QByteArray& text) {
    const auto found =
        std::ranges::find_if(importers(), [&](const Importer& it) { return it.recognises && it.recognises(text); });
    return found == importers().end() ? nullptr : &*found;
}

const Importer& importerFor(const QString& path, const QByteArray& text) {
    if (const Importer* importer = recognisingImporter(text))
        return *importer;
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Importer& importer : importers()) {
        if (importer.extensions.contains(extension))
            return importer;
    }
    return importers().front();
}

Project importProject(const QString& path, const QByteArray& bytes, const Trajectory& settings, Warnings& warnings) {
    requireFileSize(bytes.size(), path);
    Project project;
    namingFile(path, warnings, [&](Warnings& found) {
        const ImportFile file{path, toUtf8(bytes), settings};
        project = importerFor(path, file.text).read(file, found);
    });
    return project;
}

} // namespace arcsketch
