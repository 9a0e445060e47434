#pragma once

#include "core/base/error.h"
#include "tests/support/test.h"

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
        if (!arcsketch::test::verifyContains(text, QStringList{__VA_ARGS__}, __FILE__, __LINE__))                      \
            return;                                                                                                    \
    } while (false)

#define VERIFY_ERROR(statement, part) VERIFY_CONTAINS(arcsketch::test::errorOf([&] { statement; }), part)
