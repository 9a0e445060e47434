#pragma once

#include <QString>
#include <QStringList>

#include <stdexcept>

namespace arcsketch {

/// Bad input or failed I/O, in words for the user. The only exception that a caller is expected to catch.
class Error : public std::runtime_error {
public:
    /// `place` is where in the file: "line 3", or "clip \"lob\", speed".
    explicit Error(const QString& cause, const QString& place = {}, const QString& file = {});

    const QString& cause() const { return cause_; }
    const QString& place() const { return place_; }
    const QString& file() const { return file_; }
    /// "file: place: cause", without the parts that are empty.
    QString message() const;

    /// The same error, at `place` unless it has one already.
    Error at(const QString& place) const;
    /// The same error, naming `file` unless it names one already.
    Error inFile(const QString& file) const;

private:
    QString cause_;
    QString place_;
    QString file_;
};

/// Things that the user should hear about, but that did not stop the work.
using Warnings = QStringList;

} // namespace arcsketch
