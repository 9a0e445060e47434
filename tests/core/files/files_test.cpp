#include "core/base/limits.h"
#include "core/files/file_batch.h"
#include "core/files/paths.h"
#include "tests/support/errors.h"
#include "tests/support/links.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace arcsketch;

namespace {

QStringList namesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

#ifdef Q_OS_UNIX
/// Runs `work` in a process of its own, and gives its wait status: 0 if it returned true.
template <class Work>
int inChild(Work work) {
    const pid_t child = fork();
    if (child == 0)
        _exit(work() ? 0 : 1);
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void limitFileSize(rlim_t bytes, void (*onExcess)(int)) {
    const rlimit limit{bytes, bytes};
    std::signal(SIGXFSZ, onExcess);
    setrlimit(RLIMIT_FSIZE, &limit);
}
#endif

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void writesAndReadsBack() {
        const QTemporaryDir folder;
        const OutputFile file{folder.filePath("弹道 one.bin"), QByteArray("a\0\r\nb", 5)};
        QVERIFY(!isUpToDate(file));
        writeFile(file.path, "longer old contents");
        QVERIFY(!isUpToDate(file));
        writeFile(file.path, file.bytes);
        QVERIFY(isUpToDate(file));
        QCOMPARE(readFile(file.path), file.bytes);
        QCOMPARE(namesIn(folder), {"弹道 one.bin"});
    }

    void errorsNameTheFileAndTheCause() {
        const QTemporaryDir folder;
        QFile gone(folder.filePath("gone"));
        QVERIFY(!gone.open(QIODevice::ReadOnly)); // for the system's own words
        VERIFY_ERROR(readFile(gone.fileName()), "gone: cannot be read: " + gone.errorString());
        VERIFY_ERROR(readFile(folder.path()), "it is a folder");
        VERIFY_ERROR(writeFile(folder.path(), "x"), "it is a folder");
        VERIFY_ERROR(writeFile(folder.filePath("a/b"), "x"), "a/b: cannot be written: there is no folder");
    }

    void refusesAFileOverTheLimit() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("big"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(limits::fileBytes + 1));
        VERIFY_ERROR(readFile(file.fileName()), "limit of 64 MiB");
        QVERIFY(file.resize(limits::fileBytes));
        QCOMPARE(readFile(file.fileName()).size(), qsizetype(limits::fileBytes));
    }

    void noFileOfSeveralIsReplacedIfOneFails() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "old");
        VERIFY_ERROR(writeFiles({{folder.filePath("a"), "new"}, {folder.filePath("no/b"), "new"}}), "no/b");
        QCOMPARE(readFile(folder.filePath("a")), "old");
        QCOMPARE(namesIn(folder), {"a"});
    }

    void aFullDiskLeavesTheOldFile_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("small") << 2000;
        QTest::newRow("large") << 2'000'000;
    }

    void aFullDiskLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        QFETCH(int, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        writeFile(path, "old");
        const auto save = [&] {
            limitFileSize(1000, SIG_IGN);
            return test::errorOf([&] { writeFile(path, QByteArray(size, 'x')); }).contains("File too large");
        };
        QCOMPARE(inChild(save), 0);
        QCOMPARE(readFile(path), "old");
        QCOMPARE(namesIn(folder), {"a"});
#else
        QSKIP("needs a quota on file size");
#endif
    }

    void aKillHalfwayLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        writeFile(path, "old");
        const int status = inChild([&] {
            limitFileSize(100'000, [](int) { raise(SIGKILL); });
            writeFile(path, QByteArray(200'000, 'x'));
            return true;
        });
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        QCOMPARE(readFile(path), "old");
#else
        QSKIP("needs signals");
#endif
    }

    void aReadOnlyFolderLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        writeFile(path, "old");
        QFile::setPermissions(path, QFile::Permissions(0x6666));
        QFile::setPermissions(folder.path(), QFile::Permissions(0x5555));
        const int status = inChild([&] {
            constexpr uid_t nobody = 65534; // root may write anywhere, so the child gives that up
            return (geteuid() != 0 || setuid(nobody) == 0) &&
                   test::errorOf([&] { writeFile(path, "new"); }).contains("Permission denied");
        });
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7700));
        QCOMPARE(status, 0);
        QCOMPARE(readFile(path), "old");
#else
        QSKIP("needs Unix permissions");
#endif
    }

    void writesThroughALink() {
        SKIP_WITHOUT_SYMBOLIC_LINKS();
        const QTemporaryDir folder;
        writeFile(folder.filePath("real"), "old");
        QVERIFY(QFile::link(folder.filePath("real"), folder.filePath("link")));
        writeFile(folder.filePath("link"), "new");
        QCOMPARE(readFile(folder.filePath("real")), "new");
        writeFiles({{folder.filePath("link"), "newer"}, {folder.filePath("other"), ""}});
        QCOMPARE(readFile(folder.filePath("real")), "newer");
        QVERIFY(isSameFile(folder.filePath("real"), folder.filePath("link")));
    }

    void aBatchKeepsPermissions() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("usual"), "");
        writeFile(folder.filePath("a"), "old");
        QVERIFY(QFile::setPermissions(folder.filePath("a"), QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const QFile::Permissions before = QFile::permissions(folder.filePath("a"));
        writeFiles({{folder.filePath("a"), "new"}, {folder.filePath("b"), "new"}});
        QCOMPARE(QFile::permissions(folder.filePath("a")), before);
        QCOMPARE(QFile::permissions(folder.filePath("b")), QFile::permissions(folder.filePath("usual")));
        QCOMPARE(namesIn(folder), QStringList({"a", "b", "usual"}));
    }

    void aRealPathFollowsLinksBeforeItClimbs() {
        SKIP_WITHOUT_SYMBOLIC_LINKS();
        const QTemporaryDir folder;
        const QDir root(realPath(folder.path()));
        QVERIFY(root.mkpath("deep/inner") && QFile::link(root.filePath("deep/inner"), root.filePath("link")));
        QVERIFY(QFile::link("link/new", root.filePath("dangling")) && QFile::link("loop", root.filePath("loop")));
        QCOMPARE(realPath(root.filePath("link/../new")), root.filePath("deep/new"));
        QCOMPARE(realPath(root.filePath("dangling")), root.filePath("deep/inner/new"));
        QCOMPARE(realPath(root.filePath("loop")), root.filePath("loop"));
    }
};

ARCSKETCH_TEST(FilesTest)
#include "files_test.moc"
