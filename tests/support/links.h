#pragma once

#include <QTest>

/// On Windows, QFile::link makes a shortcut, and a symbolic link needs a privilege.
#ifdef Q_OS_WIN
#define SKIP_WITHOUT_SYMBOLIC_LINKS() QSKIP("needs symbolic links")
#else
#define SKIP_WITHOUT_SYMBOLIC_LINKS() static_cast<void>(0)
#endif
