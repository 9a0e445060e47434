// What ArcSketch 0.1.0 printed, which must stay true. tests/engines/release.test.js has the other languages.
#include "tests/support/test.h"

#include <QProcess>
#include <QRegularExpression>

using namespace arcsketch::test;

namespace {

QStringList linesOf(const QByteArray& text) {
    return QString::fromUtf8(text).remove('\r').split('\n', Qt::SkipEmptyParts);
}

/// What it printed, and then what it complained of if it failed.
QStringList run(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(sourcePath(folder));
    process.start(program, arguments);
    const bool succeeded = process.waitForFinished(-1) && process.exitStatus() == 0 && process.exitCode() == 0;
    return linesOf(process.readAllStandardOutput() + (succeeded ? "" : "failed: " + process.readAllStandardError()));
}

/// Words are equal, and numbers may round the other way in their third decimal.
bool agree(const QString& actual, const QString& expected) {
    static const QRegularExpression separator("[ ,]");
    return std::ranges::equal(actual.split(separator), expected.split(separator), [](const auto& a, const auto& b) {
        bool aIsNumber = false, bIsNumber = false;
        const double difference = a.toDouble(&aIsNumber) - b.toDouble(&bIsNumber);
        return a == b || (aIsNumber && bIsNumber && std::abs(difference) < 0.0015);
    });
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT
private slots:
    void theCppGamePrintsTheSame() {
        const QStringList actual = run(RELEASE_GAME, {}, "tests/release/games");
        const QStringList expected = linesOf(contentsOf(sourcePath("tests/release/games/game.cpp.txt")));
        for (qsizetype line = 0; line < expected.size(); ++line)
            QVERIFY2(agree(actual.value(line), expected[line]),
                     qPrintable(QString("line %1 is %2").arg(line + 1).arg(actual.value(line))));
        QCOMPARE(actual.size(), expected.size());
    }

    /// A recording is "$ ARGUMENTS", "N lines", and some of those lines, each after its number and a space.
    void theExamplesPlayTheSame() {
        QString command;
        QStringList actual;
        int commands = 0;
        for (const QString& line : linesOf(contentsOf(sourcePath("tests/release/examples/recorded.txt")))) {
            const qsizetype number = line.section(' ', 0, 0).toLongLong();
            const QString rest = line.section(' ', 1);
            if (line.startsWith('$')) {
                command = rest;
                actual = run(ARCSKETCH_CLI, QProcess::splitCommand(command), "tests/release/examples");
                ++commands;
            } else if (rest == "lines") {
                QVERIFY2(actual.size() == number, qPrintable(QString("%1: %2 lines, up to %3")
                                                                 .arg(command, QString::number(actual.size()),
                                                                      actual.value(actual.size() - 1))));
            } else {
                QVERIFY2(agree(actual.value(number - 1), rest),
                         qPrintable(QString("%1: %2, not %3").arg(command, actual.value(number - 1), line)));
            }
        }
        QCOMPARE(commands, 36);
    }
};

ARCSKETCH_TEST(ReleaseTest)
#include "release_test.moc"

#include <algorithm>
