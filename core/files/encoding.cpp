#include "core/files/encoding.h"

#include "core/base/text.h"

#include <QLocale>
#include <QStringDecoder>

#include <optional>

namespace arcsketch {

namespace {

/// Our files start with ASCII, which in UTF-16 has a zero in every other byte.
std::optional<QStringConverter::Encoding> unicodeEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    if (bytes.size() < 2 || bytes.size() % 2 != 0 || (bytes[0] == 0) == (bytes[1] == 0))
        return std::nullopt;
    return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

const char* windowsCodePage(const QLocale& locale) {
    switch (locale.script()) {
    case QLocale::SimplifiedHanScript:
        return "GB18030";
    case QLocale::TraditionalHanScript:
        return "Big5";
    case QLocale::JapaneseScript:
        return "Shift_JIS";
    case QLocale::KoreanScript:
        return "windows-949";
    case QLocale::CyrillicScript:
        return "windows-1251";
    default:
        return "windows-1252";
    }
}

} // namespace

QByteArray toUtf8(const QByteArray& bytes, Warnings* warnings) {
    if (const auto encoding = unicodeEncoding(bytes))
        return QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    if (bytes.isValidUtf8())
        return bytes;

    const char* codePage = windowsCodePage(QLocale());
    if (!QStringDecoder(codePage).isValid()) // Qt was built without ICU
        codePage = "ISO-8859-1";
    if (warnings)
        *warnings << Text::tr("the text is not UTF-8, and was read as %1").arg(codePage);
    return QString(QStringDecoder(codePage)(bytes)).toUtf8();
}

} // namespace arcsketch
