#pragma once

#include "app/document/clip_commands.h"

#include <QWidget>

namespace arcsketch {

/// Makes sprites of images, GIFs, folders and Aseprite exports, for the selected clip. Failures go to `refused`.
Warnings useSpriteFiles(Document& document, QWidget* parent, const QStringList& paths, SpriteUse use);
/// The same, through a dialog.
void chooseSpriteFile(Document& document, QWidget* parent, SpriteUse use);
void chooseSpriteFolder(Document& document, QWidget* parent, SpriteUse use);

/// Empty if the dialog is cancelled.
QString askForSpriteSource(QWidget* parent, bool folder, const QString& start = {});

} // namespace arcsketch
