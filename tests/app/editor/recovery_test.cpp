#include "tests/app/editor/editor.h"

#include <QProcess>
#include <QStandardPaths>

#include <cstdio>

using namespace arcsketch;
using namespace arcsketch::test;

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr auto victimVariable = "ARCSKETCH_TEST_VICTIM_DATA";

    static QDir recoveryFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    }
    static QStringList copies() { return recoveryFolder().entryList({"*.arcsketch"}); }

private slots:
    /// In the second process only: draws, and waits to be killed.
    void initTestCase() {
        if (!qEnvironmentVariableIsSet(victimVariable))
            return;
        qputenv("XDG_DATA_HOME", qgetenv(victimVariable));
        QCoreApplication::setApplicationName(QFileInfo(qEnvironmentVariable(victimVariable)).fileName());
        Editor editor;
        editor.draw(linePoints({60, 100}, {660, 100}));
        editor.type("speed", "123");
        editor.preview.transport().setPlaying(false);
        std::fputs("edited\n", stderr);
        std::fflush(stderr); // Windows buffers it
        QTest::qWait(60'000);
        qFatal("nobody killed this editor");
    }

    void workSurvivesAKillAndIsNotTakenBefore() {
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, qEnvironmentVariable("XDG_DATA_HOME"));
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"recovery_test"});
        victim.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(victim.peek(100'000).contains("edited"), 60'000);
        const auto holdsTheEdit = [] {
            return !copies().isEmpty() &&
                   contentsOf(recoveryFolder().filePath(copies().first())).contains("\"speed\": 123");
        };
        QTRY_VERIFY_WITH_TIMEOUT(holdsTheEdit(), 10'000);
        {
            Editor alongside;
            alongside.answering({}, [&] { alongside.window.files().offerRecovery(); });
        }
        victim.kill();
        QVERIFY(victim.waitForFinished());
        {
            Editor undecided;
            undecided.answering({"Ask Next Time"}, [&] { undecided.window.files().offerRecovery(); });
        }

        Editor next;
        QVERIFY(next.answering({"Recover"}, [&] { next.window.files().offerRecovery(); }).contains("Untitled"));
        QCOMPARE(next.trajectory().speed, 123.0);
        QVERIFY(next.window.isWindowModified());
        QCOMPARE(copies().size(), 1); // its own, in case it is killed too
        next.answering({next.folder.filePath("kept.arcsketch")}, "save");
        QVERIFY(copies().isEmpty());
    }

    void aDamagedCopyIsExplainedOnceAndKept() {
        writeContents(recoveryFolder().filePath("old.arcsketch"), "[1, 2");
        Editor editor;
        QVERIFY(editor.answering({"Recover", "OK"}, [&] { editor.window.files().offerRecovery(); })
                    .contains("old.damaged"));
        editor.answering({}, [&] { editor.window.files().offerRecovery(); });
        QVERIFY(recoveryFolder().exists("old.damaged"));
    }
};

ARCSKETCH_TEST(RecoveryTest)
#include "recovery_test.moc"
