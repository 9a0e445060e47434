#pragma once

#include "core/importers/importers.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QStringEncoder>

namespace arcsketch::test {

/// Imports texts under one file name, and keeps the last one's warnings.
struct ImportBench {
    QString file;
    Trajectory settings;
    Warnings warnings;

    Project project(const QByteArray& bytes) {
        warnings.clear();
        return importProject(file, bytes, settings, warnings);
    }

    std::vector<Trajectory> trajectories(const QByteArray& bytes) {
        std::vector<Trajectory> all;
        for (const Shared<Clip>& clip : project(bytes).clips)
            all.push_back(*clip->as<Trajectory>());
        return all;
    }

    Path path(const QByteArray& bytes) { return trajectories(bytes).front().path; }
    QString error(const QByteArray& bytes) {
        return errorOf([&] { project(bytes); });
    }
    QString warned() const { return warnings.join('\n'); }

    /// With other line ends, a byte order mark, as UTF-16, and indented.
    bool readsAlikeWhenSavedAgain(const QByteArray& bytes) {
        const auto with = [&](const char* lineEnd) { return QByteArray(bytes).replace('\n', lineEnd); };
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(bytes));
        const Project clean = project(bytes);
        return std::ranges::all_of(
            QByteArrayList{with("\r\n"), with("\r"), with(" \n\n\t"), "\xEF\xBB\xBF" + bytes, utf16},
            [&](const QByteArray& other) { return project(other) == clean; });
    }
};

} // namespace arcsketch::test
