#pragma once

#include <QStringList>

// Which files a sprite's source stands for. Nothing here decodes an image, or throws.
namespace arcsketch {

/// The source itself, its frames, or an atlas's JSON and each place where its images are looked for.
/// None for built-in art.
QStringList filesOfSource(const QString& source);

/// Whether a new file of this name, in the folder of a source with frame files, would be one of its frames.
bool wouldBeFrame(const QString& source, const QString& fileName);

} // namespace arcsketch
