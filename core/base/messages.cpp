#include "core/base/messages.h"

#include "core/base/text.h"

#include <QLocale>

namespace arcsketch {

QString placeOfClip(const QString& name) {
    return Text::tr("clip \"%1\"").arg(name);
}

QString placeOfField(const QString& clipName, const QString& key) {
    return placeOfClip(clipName) + ", " + key;
}

QString placeOfSprite(const QString& name) {
    return Text::tr("sprite \"%1\"").arg(name);
}

QString placeOfLine(qint64 line) {
    return Text::tr("line %1").arg(line);
}

QString noClipNamed(const QString& name) {
    return Text::tr("there is no clip named \"%1\"").arg(name);
}

QString notOneOf(const QString& value, const QStringList& valid) {
    return Text::tr("\"%1\" is not one of: %2").arg(value, valid.join(", "));
}

QString grouped(std::size_t count) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
}

} // namespace arcsketch
