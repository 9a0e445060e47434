#include "core/sprites/aseprite.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/json.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace arcsketch {

namespace {

JsonValue member(JsonValue object, const char* name) {
    if (const std::optional<JsonValue> found = object.find(name))
        return *found;
    throw Error(Text::tr("\"%1\" is missing, which an Aseprite export has").arg(name), object.place());
}

double numberIn(JsonValue object, const char* name, double least, double most) {
    const JsonValue value = member(object, name);
    if (value.is(JsonType::Number) && value.number() >= least && value.number() <= most)
        return value.number();
    const QString cause = Text::tr("\"%1\" must be a number from %2 to %3, not %4");
    throw Error(cause.arg(name).arg(qint64(least)).arg(qint64(most)).arg(value.describe()), value.place());
}

QPoint cornerOf(JsonValue box) {
    return {qRound(numberIn(box, "x", 0, limits::coordinate)), qRound(numberIn(box, "y", 0, limits::coordinate))};
}

QSize sizeOf(JsonValue box) {
    return {qRound(numberIn(box, "w", 1, limits::coordinate)), qRound(numberIn(box, "h", 1, limits::coordinate))};
}

AsepriteFrame frameOf(JsonValue entry) {
    const JsonValue box = member(entry, "frame");
    const std::optional<JsonValue> rotated = entry.find("rotated");
    AsepriteFrame frame{.rotated = rotated && rotated->flag(), .size = sizeOf(box)};
    frame.inSheet = {cornerOf(box), frame.rotated ? frame.size.transposed() : frame.size};
    if (const std::optional<JsonValue> untrimmed = entry.find("sourceSize"))
        frame.size = sizeOf(*untrimmed);
    if (const std::optional<JsonValue> kept = entry.find("spriteSourceSize"))
        frame.offset = cornerOf(*kept);
    if (entry.find("duration"))
        frame.time = numberIn(entry, "duration", 0, limits::duration);
    return frame;
}

/// In the file's order, unless their names differ only by a number: a JSON formatter may have sorted those as text.
std::vector<JsonValue> inPlayingOrder(JsonValue frames) {
    static const QRegularExpression lastNumber("^(.*[^0-9])?([0-9]{1,9})([^0-9]*)$");
    std::vector<JsonValue> entries;
    std::multimap<int, JsonValue> byNumber;
    std::set<QStringList> stems;
    for (const JsonValue entry : frames) {
        entries.push_back(entry);
        if (const QRegularExpressionMatch name = lastNumber.match(entry.key()); name.hasMatch()) {
            byNumber.emplace(name.captured(2).toInt(), entry);
            stems.insert({name.captured(1), name.captured(3)});
        }
    }
    if (stems.size() == 1 && byNumber.size() == entries.size())
        std::ranges::transform(byNumber, entries.begin(), [](const auto& numbered) { return numbered.second; });
    return entries;
}

/// Aseprite may record a path from the artist's machine, so the sheet is also looked for beside the JSON.
QString imageOf(JsonValue root, const QFileInfo& json) {
    const std::optional<JsonValue> meta = root.find("meta");
    const std::optional<JsonValue> image = meta ? meta->find("image") : std::nullopt;
    QString named = image ? image->text().replace('\\', '/') : QString();
    if (named.isEmpty())
        named = json.completeBaseName() + ".png";
    const QString path = json.dir().filePath(named);
    return QFileInfo::exists(path) ? path : json.dir().filePath(QFileInfo(named).fileName());
}

} // namespace

AsepriteSheet readAseprite(const QString& path) {
    try {
        const JsonDocument document(readFile(path));
        const JsonValue frames = member(document.root(), "frames");
        AsepriteSheet sheet{.image = imageOf(document.root(), QFileInfo(path))};
        for (const JsonValue entry : inPlayingOrder(frames))
            sheet.frames.push_back(frameOf(entry));
        if (sheet.frames.empty())
            throw Error(Text::tr("there are no frames"), frames.place());
        return sheet;
    } catch (const Error& error) {
        throw error.inFile(path);
    }
}

bool isAseprite(const QString& path) {
    try {
        return JsonDocument(readFile(path)).root().find("frames").has_value();
    } catch (const Error&) {
        return false;
    }
}

} // namespace arcsketch
