#include "app/panels/sprite_choice.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/sprites/guess.h"

#include <QFileDialog>

namespace arcsketch {

void useSpriteFile(Document& document, const QString& path, SpriteUse use) {
    try {
        if (!path.isEmpty())
            useSprite(document, guessSprite(path), use);
    } catch (const Error& error) {
        emit document.refused(error.message());
    }
}

void chooseSpriteFile(Document& document, QWidget* parent, SpriteUse use) {
    useSpriteFile(document, askForSpriteSource(parent, false), use);
}

void chooseSpriteFolder(Document& document, QWidget* parent, SpriteUse use) {
    useSpriteFile(document, askForSpriteSource(parent, true), use);
}

QString askForSpriteSource(QWidget* parent, bool folder, const QString& start) {
    if (folder)
        return QFileDialog::getExistingDirectory(parent, Text::tr("Choose a Folder of Numbered Frames"), start);
    return QFileDialog::getOpenFileName(
        parent, Text::tr("Choose a Sprite"), start,
        Text::tr("Pictures and Aseprite exports (%1 *.json)").arg(imagePatterns().join(' ')));
}

} // namespace arcsketch
