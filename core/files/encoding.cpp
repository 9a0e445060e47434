#include "core/files/encoding.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/text.h"

#include <QStringDecoder>

namespace arcsketch {

QByteArray toUtf8(const QByteArray& bytes, BadBytes badBytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (badBytes == BadBytes::Refuse) {
        // A zero is valid UTF-8, but is no text, and JSON's parser would take it for the end.
        const qsizetype bad = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        if (bad >= 0)
            throw Error(Text::tr("the text is not UTF-8; save the file as UTF-8"),
                        placeOfLine(1 + static_cast<int>(QStringView(text).first(bad).count('\n'))));
    }
    return text.toUtf8();
}

} // namespace arcsketch
