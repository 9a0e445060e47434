#pragma once

#include <QStringList>

class QIODevice;

namespace arcsketch {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2 };

/// All of arcsketch-cli, which docs/command-line.md describes. `arguments` are without the program's name.
ExitStatus runCommandLine(const QStringList& arguments, QIODevice& output, QIODevice& errors);

} // namespace arcsketch
