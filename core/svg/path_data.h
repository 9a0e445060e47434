#pragma once

#include <QString>

namespace arcsketch {

constexpr int longestPathData = 0x7fff; // points, after which Qt Svg takes path data for corrupt

/// The start of a path's `d` that is valid. Versions of Qt Svg differ over the rest: they cut it off or drop the whole
/// path, often in silence.
struct ValidPathData {
    QString text; // with each arc that has no radius as the line that it stands for
    bool isWhole = true;
    qsizetype points = 0; // the most that Qt makes of it, control points included; counting stops past the limit
};

/// `data` has no white space but single blanks, as from `QString::simplified()`.
ValidPathData validPathData(QStringView data);

} // namespace arcsketch
