#pragma once

#include <QStringView>

namespace arcsketch {

/// The start of a path's `d` that is valid. Versions of Qt Svg differ over the rest: they cut it off or drop the whole
/// path, often in silence.
struct ValidPathData {
    QStringView text;
    bool isWhole = true;
    qsizetype points = 0; // the most that Qt makes of it, control points included
};

/// `data` has no white space but single blanks, as from `QString::simplified()`.
ValidPathData validPathData(QStringView data);

} // namespace arcsketch
