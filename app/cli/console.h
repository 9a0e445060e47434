#pragma once

#include "core/base/error.h"

class QIODevice;

namespace arcsketch {

/// Standard output and standard error.
class Console {
public:
    Console(QIODevice& output, QIODevice& errors) : output_(output), errors_(errors) {}

    /// Throws Error where it cannot be written.
    void print(const QByteArray& bytes);

    /// Gathered until the end, or an error.
    Warnings& warnings() { return warnings_; }
    void reportWarnings();
    void reportError(const QString& message);

private:
    QIODevice& output_;
    QIODevice& errors_;
    Warnings warnings_;
};

/// With control characters spelled out, so that a name from a file cannot break a line or steer the terminal.
QString printable(const QString& text);

} // namespace arcsketch
