#pragma once

#include <QStringList>

// Parts of errors that every layer words alike.
namespace arcsketch {

// For an Error's place.
QString placeOfClip(const QString& name);
QString placeOfField(const QString& clipName, const QString& key);
QString placeOfSprite(const QString& name);
QString placeOfLine(qint64 line);

// For its cause.
QString noClipNamed(const QString& name);
QString notOneOf(const QString& value, const QStringList& valid);

/// "200,000", in any locale.
QString grouped(std::size_t count);

} // namespace arcsketch
