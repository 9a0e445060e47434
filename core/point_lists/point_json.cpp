#include "core/point_lists/point_json.h"

#include "core/base/limit_checks.h"
#include "core/base/text.h"
#include "core/files/json.h"
#include "core/point_lists/cell_numbers.h"
#include "core/point_lists/point_list.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace arcsketch {

namespace {

constexpr std::size_t mostMembers = 1000;

JsonValue listOfPoints(const JsonValue& root) {
    const std::optional<JsonValue> list = root.is(JsonType::Object) ? root.find("points") : root;
    if (!list || !list->is(JsonType::List))
        throw Error(Text::tr("expected a list of points, bare or under \"points\""), list.value_or(root).place());
    return *list;
}

double numberOf(const JsonValue& value) {
    if (value.is(JsonType::Number))
        return value.number();
    const std::string text = value.text().toStdString();
    const std::optional<double> number = text.find(',') == std::string::npos ? parseNumber(text, '.') : std::nullopt;
    if (!number)
        throw Error(Text::tr("expected a number, not %1").arg(value.describe()));
    return *number;
}

QString idOf(const JsonValue& value) {
    return value.is(JsonType::Number) ? QString::number(value.number(), 'g', 17) : value.text();
}

/// Reads points that have the same coordinates as the first one, in the same units.
class PointReader {
public:
    void read(const JsonValue& point) {
        std::vector<JsonValue> values;
        std::vector<QString> names;
        if (point.size() > mostMembers)
            throw Error(Text::tr("a point has at most %1 values").arg(mostMembers));
        for (const JsonValue value : point) {
            values.push_back(value);
            if (point.is(JsonType::Object))
                names.push_back(value.key());
        }
        const auto [columns, id] = names.empty() ? Keys{unnamedColumns(values.size())} : namedColumns(std::move(names));
        const auto isNull = [&](const std::optional<Column>& it) { return it && values[it->index].is(JsonType::Null); };
        if (point.is(JsonType::Null) || (isNull(columns[AxisX]) && isNull(columns[AxisY]))) {
            lost_.add(point);
            return;
        }
        if (!columns[AxisX] || !columns[AxisY])
            throw Error(Text::tr("a point needs an x and a y, as in [1, 2] or {\"x\": 1, \"y\": 2}"));
        if (!points_) {
            points_.emplace(columns);
            first_ = columns;
        }
        if (columns[AxisTime].has_value() != first_[AxisTime].has_value())
            throw Error(Text::tr("some points have a time and others have none"));
        for (const Coordinate coordinate : {AxisX, AxisY, AxisTime}) {
            if (columns[coordinate] && columns[coordinate]->unit != first_[coordinate]->unit)
                throw Error(Text::tr("the units differ from the first point's"));
        }
        const auto number = [&](Coordinate it) { return columns[it] ? numberOf(values[columns[it]->index]) : 0; };
        points_->add({{{number(AxisX), number(AxisY)}, number(AxisTime)}, id ? idOf(values[*id]) : QString()});
    }

    std::vector<ListedTrack> finish(Warnings& warnings) {
        lost_.report(warnings);
        if (hasExtraNumbers_)
            warnings << Text::tr("points have more than three values; the first three were read as x, y and t");
        return points_.value_or(PointList({})).finish(warnings);
    }

private:
    struct Keys {
        Columns columns;
        std::optional<std::size_t> id;
    };

    Columns unnamedColumns(std::size_t count) {
        hasExtraNumbers_ = hasExtraNumbers_ || count > 3;
        return columnsInOrder(count);
    }

    /// Points mostly repeat their names, which are slow to interpret.
    Keys namedColumns(std::vector<QString> names) {
        const auto isIrrelevant = [&](const QString& name) {
            const auto known = relevant_.constFind(name);
            if (known == relevant_.cend() && relevant_.size() >= qsizetype{mostMembers})
                throw Error(Text::tr("the points have more than %1 different keys").arg(mostMembers));
            return !(known != relevant_.cend() ? *known
                                               : relevant_[name] = coordinateNamed(name) || findIdColumn({name}));
        };
        std::ranges::replace_if(names, isIrrelevant, QString());
        const auto [entry, isNew] = columnsByNames_.try_emplace(names);
        if (columnsByNames_.size() > mostMembers)
            throw Error(Text::tr("the points have their keys in more than %1 different orders").arg(mostMembers));
        if (isNew)
            entry->second = {findColumns(names), findIdColumn(names)};
        return entry->second;
    }

    std::optional<PointList> points_;
    Columns first_;
    QHash<QString, bool> relevant_;
    std::map<std::vector<QString>, Keys> columnsByNames_;
    bool hasExtraNumbers_ = false;
    LostPoints lost_;
};

} // namespace

std::vector<ListedTrack> readPointJson(const QByteArray& utf8, Warnings& warnings) {
    const JsonDocument document(utf8);
    const JsonValue list = listOfPoints(document.root());
    checkStrokePoints(list.size());
    PointReader reader;
    int count = 0;
    for (const JsonValue point : list) {
        ++count;
        try {
            reader.read(point);
        } catch (const Error& error) {
            throw error.at(Text::tr("%1, point %2").arg(point.place()).arg(count));
        }
    }
    return reader.finish(warnings);
}

} // namespace arcsketch
