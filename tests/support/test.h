#pragma once

#include <QTest>

#include <cmath>
#include <memory>

namespace arcsketch::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Makes a Qt Test class runnable by the stem of its file: `test-model edits_test [Qt Test's arguments]`.
bool addSuite(const char* file, SuiteFactory factory) noexcept;

/// A file of the checkout, such as "resources/examples".
QString sourcePath(const QString& relative);

/// Both stop the test program if the file cannot be opened. Writing makes the folders it needs.
QByteArray contentsOf(const QString& path);
void writeContents(const QString& path, const QByteArray& bytes);

} // namespace arcsketch::test

#define ARCSKETCH_TEST(Suite)                                                                                          \
    [[maybe_unused]] static const bool suiteAdded =                                                                    \
        arcsketch::test::addSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

#define COMPARE_NEAR(actual, expected, within)                                                                         \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (within),                                                    \
                 qPrintable(QString::asprintf("%s is %.9g, not %.9g", #actual, actualValue, expectedValue)));          \
    } while (false)

/// For anything with members x and y.
#define COMPARE_POINT(actual, expectedX, expectedY, within)                                                            \
    do {                                                                                                               \
        const auto actualPoint = (actual);                                                                             \
        COMPARE_NEAR(actualPoint.x, expectedX, within);                                                                \
        COMPARE_NEAR(actualPoint.y, expectedY, within);                                                                \
    } while (false)
