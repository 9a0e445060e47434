#include "tests/support/test.h"

#include <algorithm>

namespace arcsketch::test {

bool verifyNear(const char* name, double actual, double expected, double within, const char* file, int line) {
    if (std::abs(actual - expected) <= within)
        return true;
    QTest::qFail(qPrintable(QString::asprintf("%s is %.9g, not %.9g", name, actual, expected)), file, line);
    return false;
}

bool verifyContains(const QString& text, const QStringList& parts, const char* file, int line) {
    const auto missing = std::ranges::find_if(parts, [&](const QString& part) { return !text.contains(part); });
    if (missing == parts.end())
        return true;
    QTest::qFail(qPrintable(text.left(2000) + " lacks " + *missing), file, line);
    return false;
}

} // namespace arcsketch::test
