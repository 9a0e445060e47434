#pragma once

#include <QStringList>

// Sprites with a file for each frame: a folder, or a series such as "art/walk_#.png", where # stands for any number.
// Numbers after the # take only those frames: "art/walk_#3-7,9.png".
namespace arcsketch {

/// A file that really has a # in its name is no series.
bool isSeries(const QString& source);
bool hasFrameFiles(const QString& source);
/// The folder that holds a series; any other source as it is.
QString frameFolder(const QString& source);
/// Their paths in order of number, 2 before 10.
QStringList frameFiles(const QString& source);
/// The cause of an error, where there are none.
QString whyNoFrameFiles(const QString& source);

/// Whether a series takes the file with this name, were it in the series' folder.
bool isInSeries(const QString& fileName, const QString& source);

/// The series that an image's last number makes it part of; empty where its name has none.
QString seriesOf(const QString& path);
/// The source that takes just these images, which are of one series. It lists no numbers if the folder has no others.
QString seriesOfOnly(const QStringList& paths);

} // namespace arcsketch
