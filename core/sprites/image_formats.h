#pragma once

#include <QStringList>

// Telling the kinds of image file apart, also those that cannot be read.
namespace arcsketch {

/// Of a format that can be read.
bool hasImageSuffix(const QString& path);
/// Of a format that artists keep their work in, whether or not it can be read.
bool hasArtSuffix(const QString& path);
/// Patterns for a file dialog: "*.png", "*.gif"...
QStringList imagePatterns();

bool isGif(const QString& path);
/// Qt reads only the still image of an APNG file.
bool isAnimatedPng(const QString& path);

/// For a file that Qt cannot read: its format, if that is known, and what to do.
QString whyUnreadable(const QString& path);

} // namespace arcsketch
