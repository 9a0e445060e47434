#include "core/exporters/exporters.h"

#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/exporters/writers.h"

#include <QFileInfo>

#include <algorithm>

namespace arcsketch {

const std::vector<Exporter>& exporters() {
    static const std::vector<Exporter> all{
        {.key = "json", .label = Text::tr("JSON keyframes"), .extension = "json", .sheets = true, .write = writeJson},
        {.key = "csv", .label = Text::tr("CSV table"), .extension = "csv", .write = writeCsv},
        {.key = "lua", .label = Text::tr("Lua table"), .extension = "lua", .sheets = true, .write = writeLua},
        {.key = "c", .label = Text::tr("C tables"), .extension = "h", .write = writeC},
        {.key = "godot",
         .label = Text::tr("Godot animation"),
         .extension = "tres",
         .oneClip = true,
         .write = writeGodot},
        {.key = "html", .label = Text::tr("Web page"), .extension = "html", .isPage = true, .write = writeHtml},
    };
    return all;
}

QStringList exporterKeys() {
    QStringList keys;
    for (const Exporter& exporter : exporters())
        keys << exporter.key;
    return keys;
}

const Exporter& exporterNamed(const QString& key) {
    for (const Exporter& exporter : exporters())
        if (exporter.key.compare(key, Qt::CaseInsensitive) == 0)
            return exporter;
    throw Error(notOneOf(key, exporterKeys()), Text::tr("format"));
}

const Exporter* exporterFor(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(
        exporters(), [&](const Exporter& exporter) { return suffix == exporter.extension || suffix == exporter.key; });
    return found == exporters().end() ? nullptr : &*found;
}

} // namespace arcsketch
