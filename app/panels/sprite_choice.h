#pragma once

#include "app/document/clip_commands.h"

#include <QWidget>

namespace arcsketch {

/// Makes a sprite of an image, a GIF, a folder or an Aseprite export, for the selected clip. Failures go to `refused`.
void useSpriteFile(Document& document, const QString& path, SpriteUse use);
/// The same, through a dialog.
void chooseSpriteFile(Document& document, QWidget* parent, SpriteUse use);
void chooseSpriteFolder(Document& document, QWidget* parent, SpriteUse use);

/// Empty if the dialog is cancelled.
QString askForSpriteSource(QWidget* parent, bool folder, const QString& start = {});

} // namespace arcsketch
