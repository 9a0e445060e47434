#include "app/panels/sprite_choice.h"

#include "app/widgets/questions.h"
#include "core/base/text.h"
#include "core/sprites/frame_files.h"
#include "core/sprites/guess.h"
#include "core/sprites/image_formats.h"

#include <QFileDialog>

namespace arcsketch {

namespace {

/// Asks about each series of numbered images among them, which may as well be different bullets.
QStringList withSeriesJoined(QStringList paths, QWidget* parent) {
    QMap<QString, QStringList> members;
    for (const QString& path : std::as_const(paths))
        members[seriesOf(path)] << path;
    for (const auto& [series, files] : members.asKeyValueRange()) {
        if (series.isEmpty() || files.size() < 2)
            continue;
        const QString question = Text::tr("Are the %1 images named like %2 the frames of one animation?")
                                     .arg(files.size())
                                     .arg(QFileInfo(files.first()).fileName());
        const int answer =
            askUser(parent, question, {Text::tr("One Sprite"), Text::tr("Separate Sprites"), Text::tr("Cancel")});
        if (answer == 2)
            return {};
        if (answer == 0) {
            paths.removeIf([&joined = files](const QString& path) { return joined.contains(path); });
            paths << seriesOfOnly(files);
        }
    }
    return paths;
}

QString spriteFilter() {
    // Aseprite's own files are offered, so that choosing one says how to export it.
    return Text::tr("Pictures and Aseprite exports (%1 *.json *.aseprite *.ase)").arg(imagePatterns().join(' '));
}

} // namespace

Warnings useSpriteFiles(Document& document, QWidget* parent, const QStringList& paths, SpriteUse use) {
    Warnings warnings;
    for (const QString& path : withSeriesJoined(withoutSheets(paths), parent))
        document.tryTo([&] { useSprite(document, guessSprite(path, &warnings), use); });
    return warnings;
}

void chooseSpriteFile(Document& document, QWidget* parent, SpriteUse use) {
    useSpriteFiles(document, parent,
                   QFileDialog::getOpenFileNames(parent, Text::tr("Choose a Sprite"), {}, spriteFilter()), use);
}

void chooseSpriteFolder(Document& document, QWidget* parent, SpriteUse use) {
    if (const QString folder = askForSpriteSource(parent, true); !folder.isEmpty())
        useSpriteFiles(document, parent, {folder}, use);
}

QString askForSpriteSource(QWidget* parent, bool folder, const QString& start) {
    if (folder)
        return QFileDialog::getExistingDirectory(parent, Text::tr("Choose a Folder of Numbered Frames"), start);
    return QFileDialog::getOpenFileName(parent, Text::tr("Choose a Sprite"), start, spriteFilter());
}

} // namespace arcsketch
