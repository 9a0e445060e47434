#include "app/cli/command_line.h"

#include <QCoreApplication>
#include <QFile>

#include <csignal>

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a quota on file size then gives an error to report, instead of ending the program
#endif
    const QCoreApplication application(argc, argv);
    QFile output, errors;
    if (!output.open(stdout, QIODevice::WriteOnly) || !errors.open(stderr, QIODevice::WriteOnly))
        return 1;
    return static_cast<int>(arcsketch::runCommandLine(QCoreApplication::arguments().mid(1), output, errors));
}
