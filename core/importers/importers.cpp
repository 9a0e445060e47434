#include "core/importers/importers.h"

#include "core/files/encoding.h"
#include "core/files/files.h"
#include "core/point_lists/point_list_importer.h"
#include "core/svg/svg_importer.h"

#include <QFileInfo>

namespace arcsketch {

const std::vector<Importer>& importers() {
    static const std::vector<Importer> all{pointListImporter(), svgImporter()};
    return all;
}

const Importer& importerFor(const QString& path, const QByteArray& text) {
    for (const Importer& importer : importers()) {
        if (importer.recognises && importer.recognises(text))
            return importer;
    }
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
