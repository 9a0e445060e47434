#pragma once

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace arcsketch {

/// What a point is made of, in the order of a list that has no names.
enum Coordinate : std::size_t { AxisX, AxisY, AxisTime };

struct Column {
    std::size_t index = 0;
    QString unit; ///< lower case; empty where none is given
};

/// By Coordinate.
using Columns = std::array<std::optional<Column>, 3>;

/// Which coordinate a header cell or JSON key stands for: "x", "Pos_X", "X (px)", "time [s]", "timestampMs",
/// or the end of a tracker's "Ball/0/X".
std::optional<Coordinate> coordinateNamed(const QString& name);

/// A plain name such as "x" wins over a qualified one such as "screen x". Throws where two names tie.
Columns findColumns(const std::vector<QString>& names);

/// The column that says which track a point belongs to: "track_id", "particle", "id"...
std::optional<std::size_t> findIdColumn(const std::vector<QString>& names);

/// For `count` values that have no names.
Columns columnsInOrder(std::size_t count);

/// Pixels, or milliseconds for time, in one `unit`. Nothing where there is no such unit.
std::optional<double> unitSize(Coordinate coordinate, const QString& unit);
/// The same, but throws an Error that lists the units.
double requireUnit(Coordinate coordinate, const QString& unit);

} // namespace arcsketch
