#pragma once

#include "app/cli/command_line.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QProcess>

namespace arcsketch::test {

struct Result {
    ExitStatus status;
    QByteArray output;
    QString errors;

    QJsonValue clip(int index = 0) const { return QJsonDocument::fromJson(output)["clips"][index]; }
};

inline Result run(const QString& command) {
    QBuffer output, errors;
    output.open(QIODevice::WriteOnly);
    errors.open(QIODevice::WriteOnly);
    const ExitStatus status = runCommandLine(QProcess::splitCommand(command), output, errors);
    return {status, output.data(), errors.data()};
}

inline QByteArray project(const QByteArray& clips, const QByteArray& more = {}) {
    return R"({"format": "arcsketch-project", "version": 1, )" + more + R"("clips": [)" + clips + "]}";
}

} // namespace arcsketch::test
