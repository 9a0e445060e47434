#include "app/cli/command_line.h"

#include <QCoreApplication>
#include <QFile>
#include <QScopeGuard>

#include <csignal>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a quota on file size then gives an error to report, instead of ending the program
#endif
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY); // or each line of an export would gain a carriage return
    const auto restoreConsole = qScopeGuard([codePage = GetConsoleOutputCP()] { SetConsoleOutputCP(codePage); });
    SetConsoleOutputCP(CP_UTF8);
#endif
    const QCoreApplication application(argc, argv);
    QFile output, errors;
    if (!output.open(stdout, QIODevice::WriteOnly) || !errors.open(stderr, QIODevice::WriteOnly))
        return 1;
    return static_cast<int>(arcsketch::runCommandLine(QCoreApplication::arguments().mid(1), output, errors));
}
