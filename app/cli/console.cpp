#include "app/cli/console.h"

#include "core/base/text.h"

#include <QFileDevice>

namespace arcsketch {

void Console::print(const QByteArray& bytes) {
    auto* file = qobject_cast<QFileDevice*>(&output_);
    if (output_.write(bytes) != bytes.size() || (file && !file->flush()))
        throw Error(Text::tr("cannot be written: %1").arg(output_.errorString()), {}, Text::tr("standard output"));
}

void Console::reportWarnings() {
    warnings_.removeDuplicates();
    for (const QString& warning : std::exchange(warnings_, {}))
        errors_.write(Text::tr("warning: %1\n").arg(printable(warning)).toUtf8());
}

void Console::reportError(const QString& message) {
    reportWarnings();
    errors_.write(Text::tr("error: %1\n").arg(printable(message)).toUtf8());
}

QString printable(const QString& text) {
    QString safe;
    for (const QChar c : text)
        safe += c.category() == QChar::Other_Control ? QString::asprintf("\\x%02x", c.unicode()) : QString(c);
    return safe;
}

} // namespace arcsketch
