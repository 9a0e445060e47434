#pragma once

#include "core/importing/importer.h"

namespace arcsketch {

/// Every kind of file that can be imported.
const std::vector<Importer>& importers();

/// The first that finds its format's marks in the text, or null.
const Importer* recognisingImporter(const QByteArray& text);

/// That one, else the first with the file's extension, else that of point lists.
const Importer& importerFor(const QString& path, const QByteArray& text);

/// The clips in a file, at least one, with unique names. `settings` gives the motion, `smooth` and other fields, and
/// its `path.closed` closes a point list. Errors and warnings name `path`, which is never opened.
/// Needs no display, and no QGuiApplication.
Project importProject(const QString& path, const QByteArray& bytes, const Trajectory& settings, Warnings& warnings);

} // namespace arcsketch
