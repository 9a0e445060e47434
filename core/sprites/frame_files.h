#pragma once

#include <QStringList>

// Sprites with a file for each frame: a folder, or a series such as "art/walk_#.png", where # stands for any number.
namespace arcsketch {

/// A file that really has a # in its name is no series.
bool isSeries(const QString& source);
bool hasFrameFiles(const QString& source);
/// The folder that holds a series; any other source as it is.
QString frameFolder(const QString& source);
/// Their paths in order of number, 2 before 10.
QStringList frameFiles(const QString& source);

/// The series that an image's last number makes it part of; empty where its name has none.
QString seriesOf(const QString& path);

} // namespace arcsketch
