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

/// Fails the test, as QVERIFY does, unless the numbers are this near. NaN is near nothing.
bool verifyNear(const char* name, double actual, double expected, double within, const char* file, int line);
/// Fails the test unless the text holds every part.
bool verifyContains(const QString& text, const QStringList& parts, const char* file, int line);

} // namespace arcsketch::test

#define ARCSKETCH_TEST(Suite)                                                                                          \
    [[maybe_unused]] static const bool suiteAdded =                                                                    \
        arcsketch::test::addSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

#define COMPARE_NEAR(actual, expected, within)                                                                         \
    do {                                                                                                               \
        if (!arcsketch::test::verifyNear(#actual, actual, expected, within, __FILE__, __LINE__))                       \
            return;                                                                                                    \
    } while (false)

/// For anything with members x and y.
#define COMPARE_POINT(actual, expectedX, expectedY, within)                                                            \
    do {                                                                                                               \
        const auto actualPoint = (actual);                                                                             \
        if (!arcsketch::test::verifyNear(#actual ".x", actualPoint.x, expectedX, within, __FILE__, __LINE__) ||        \
            !arcsketch::test::verifyNear(#actual ".y", actualPoint.y, expectedY, within, __FILE__, __LINE__))          \
            return;                                                                                                    \
    } while (false)
