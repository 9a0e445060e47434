#include "tests/support/test.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace {

std::map<QString, arcsketch::test::SuiteFactory>& suites() {
    static std::map<QString, arcsketch::test::SuiteFactory> all;
    return all;
}

} // namespace

bool arcsketch::test::addSuite(const char* file, SuiteFactory factory) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), factory).second;
}

int main(int argc, char** argv) {
    qputenv("TMPDIR", QDir::temp().canonicalPath().toLocal8Bit()); // macOS reaches it through a link
    // Tests need no display, and never touch the user's settings or recovery files.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
#ifdef Q_OS_WIN
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts"); // offscreen, Qt knows none of the system's fonts
    qputenv("QT_FORCE_STDERR_LOGGING", "1");                 // or CTest would get no output
#endif
    const QApplication application(argc, argv);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    // Windows and macOS cannot be told where data goes, so each run has a folder of its own there.
    QCoreApplication::setOrganizationName("ArcSketchTests");
    QCoreApplication::setApplicationName(QFileInfo(home.path()).fileName());
    const auto removeData =
        qScopeGuard([folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)] {
            QDir(folder).removeRecursively();
        });

    QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() > 1 && suites().contains(arguments[1])) {
        const auto suite = suites().at(arguments.takeAt(1))();
        return QTest::qExec(suite.get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, makeSuite] : suites())
        failures += QTest::qExec(makeSuite().get(), arguments);
    return failures > 0 ? 1 : 0;
}
