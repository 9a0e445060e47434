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

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString wholeText = (text);                                                                              \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText.left(2000)));                                          \
    } while (false)

#define VERIFY_ERROR(statement, part) VERIFY_CONTAINS(arcsketch::test::errorOf([&] { statement; }), part)
