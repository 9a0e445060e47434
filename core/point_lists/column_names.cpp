#include "core/point_lists/column_names.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace arcsketch {

namespace {

struct Unit {
    QStringList names;
    double size = 1;
};

const std::vector<Unit>& unitsOf(Coordinate coordinate) {
    static const std::vector<Unit> lengths{
        {{"px", "pixel", "pixels", "像素"}, 1}, {{"mm"}, 96 / 25.4}, {{"cm"}, 96 / 2.54},
        {{"in", "inch", "inches"}, 96},         {{"pt"}, 96.0 / 72}, {{"pc"}, 16}};
    static const std::vector<Unit> times{{{"ms", "msec", "millis", "milliseconds", "毫秒"}, 1},
                                         {{"s", "sec", "secs", "second", "seconds", "秒"}, 1e3},
                                         {{"min", "minutes"}, 6e4},
                                         {{"us", "μs", "usec", "micros", "microseconds"}, 1e-3},
                                         {{"ns", "nanos", "nanoseconds"}, 1e-6}};
    return coordinate == AxisTime ? times : lengths;
}

struct Name {
    Coordinate coordinate = AxisX;
    QString unit;
    bool qualified = false;
};

std::optional<Coordinate> coordinateOfWord(const QString& word) {
    static const std::array<QStringList, 3> words{
        {{"x", "posx", "xpos", "横坐标", "x坐标"},
         {"y", "posy", "ypos", "纵坐标", "y坐标"},
         {"t", "time", "timestamp", "ts", "elapsed", "datetime", "时间", "时间戳"}}};
    for (const Coordinate coordinate : {AxisX, AxisY, AxisTime}) {
        if (words[coordinate].contains(word))
            return coordinate;
    }
    return std::nullopt;
}

std::optional<Name> parseWords(const QString& text) {
    static const QRegularExpression bracketed(R"([(\[]\s*(?:in )?([^)\]]*?)\s*[)\]]\s*$)");
    static const QRegularExpression wordBreak(R"([\s_./:\-]+|(?<=[a-z])(?=[A-Z]))");
    static const QStringList qualifiers{"pos",     "position", "coord", "coordinate", "location", "point",  "mouse",
                                        "pointer", "cursor",   "pen",   "touch",      "screen",   "client", "page",
                                        "world",   "axis",     "stamp", "unix",       "epoch",    "utc",    "in"};
    if (text.isEmpty() || text.size() > 64)
        return std::nullopt;
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    const QRegularExpressionMatch brackets = bracketed.match(plain);
    QStringList words = plain.left(brackets.capturedStart()).split(wordBreak, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();

    const auto named =
        std::ranges::find_if(words, [](const QString& word) { return coordinateOfWord(word).has_value(); });
    if (named == words.end()) { // a unit alone, as in "ms", but not a letter that could be anything
        const bool isTime =
            words.size() == 1 && words[0].size() > 1 && words[0] != "min" && unitSize(AxisTime, words[0]);
        return isTime ? std::optional(Name{AxisTime, words[0], true}) : std::nullopt;
    }
    Name name{*coordinateOfWord(*named), brackets.captured(1).toLower()};
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (word > named && *word != "min" && unitSize(name.coordinate, *word))
            name.unit = *word;
        else if (qualifiers.contains(*word) || (word != named && coordinateOfWord(*word) == name.coordinate))
            name.qualified = true;
        else if (word != named)
            return std::nullopt; // "velocity x", "delta time"
    }
    return name;
}

/// Trackers put the body's name first, as in "Ball/0/X". A slash can also lead a unit, as in "t/s".
std::optional<Name> parseName(const QString& text) {
    if (const std::optional<Name> whole = parseWords(text); whole || !text.contains('/'))
        return whole;
    std::optional<Name> last = parseWords(text.mid(text.lastIndexOf('/') + 1));
    if (!last || last->coordinate == AxisTime) // "dx/t"
        return std::nullopt;
    last->qualified = true;
    return last;
}

} // namespace

std::optional<Coordinate> coordinateNamed(const QString& name) {
    const std::optional<Name> parsed = parseName(name);
    return parsed ? std::optional(parsed->coordinate) : std::nullopt;
}

Columns findColumns(const std::vector<QString>& names) {
    std::vector<std::optional<Name>> parsed;
    std::ranges::transform(names, std::back_inserter(parsed), parseName);
    Columns columns;
    for (const bool qualified : {false, true}) {
        const Columns settled = columns;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const std::optional<Name>& name = parsed[index];
            if (!name || name->qualified != qualified || settled[name->coordinate])
                continue;
            if (const std::optional<Column>& rival = columns[name->coordinate])
                throw Error(Text::tr("\"%1\" and \"%2\" name the same thing; remove or rename one of them")
                                .arg(names[rival->index], names[index]));
            columns[name->coordinate] = {index, name->unit};
        }
    }
    return columns;
}

std::optional<std::size_t> findIdColumn(const std::vector<QString>& names) {
    static const QRegularExpression gaps(R"([\s_.\-]+)");
    static const QStringList bestFirst{"trackid",  "track",  "trajectoryid", "trajectory", "particleid", "particle",
                                       "strokeid", "stroke", "pathid",       "objectid",   "pointerid",  "touchid",
                                       "id"};
    QStringList plain;
    for (const QString& name : names)
        plain << name.left(64).toLower().remove(gaps);
    for (const QString& wanted : bestFirst) {
        if (const qsizetype index = plain.indexOf(wanted); index >= 0)
            return index;
    }
    return std::nullopt;
}

Columns columnsInOrder(std::size_t count) {
    Columns columns;
    for (std::size_t index = 0; index < std::min(count, columns.size()); ++index)
        columns[index] = {index};
    return columns;
}

std::optional<double> unitSize(Coordinate coordinate, const QString& unit) {
    for (const Unit& known : unitsOf(coordinate)) {
        if (known.names.contains(unit))
            return known.size;
    }
    return std::nullopt;
}

double requireUnit(Coordinate coordinate, const QString& unit) {
    if (const std::optional<double> size = unitSize(coordinate, unit))
        return *size;
    QStringList valid;
    for (const Unit& known : unitsOf(coordinate))
        valid << known.names.front();
    throw Error(Text::tr("unknown unit \"%1\"; use one of: %2").arg(unit, valid.join(", ")));
}

} // namespace arcsketch
