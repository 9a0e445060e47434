#pragma once

#include "core/base/error.h"

#include <QTest>

namespace arcsketch::test {

/// The message of the Error that `work` throws, or "no error".
template <class Work>
QString errorOf(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

} // namespace arcsketch::test

/// Takes one part or several.
#define VERIFY_CONTAINS(text, ...)                                                                                     \
    do {                                                                                                               \
        const QString wholeText = (text);                                                                              \
        for (const QString& wantedPart : QStringList{__VA_ARGS__})                                                     \
            QVERIFY2(wholeText.contains(wantedPart), qPrintable(wholeText.left(2000) + " lacks " + wantedPart));       \
    } while (false)

#define VERIFY_ERROR(statement, part) VERIFY_CONTAINS(arcsketch::test::errorOf([&] { statement; }), part)
