#include "app/window/dropped_art.h"

#include "app/panels/sprite_choice.h"
#include "app/widgets/questions.h"
#include "core/base/text.h"
#include "core/sprites/guess.h"

#include <QFileInfo>

namespace arcsketch {

void takeDroppedArt(Document& document, const QStringList& paths, QWidget* window, Notice& toast) {
    if (paths.size() == 1 && looksLikeBackdrop(paths.first(), document.project().stage)) {
        const int answer = askUser(
            window,
            Text::tr("Is \"%1\" a backdrop to draw over, or a sprite?").arg(QFileInfo(paths.first()).fileName()),
            {Text::tr("Backdrop"), Text::tr("Sprite"), Text::tr("Cancel")});
        if (answer == 0)
            document.edit(Text::tr("Change backdrop"), [&](Project& project, Selection& selection) {
                project.stage.backdrop = paths.first();
                selection = {}; // for the stage's settings
            });
        if (answer != 1)
            return;
    }
    const QString old = document.clip() ? document.clip()->sprite : QString();
    const Warnings warnings = useSpriteFiles(document, window, paths, SpriteUse::Always);
    if (!warnings.isEmpty())
        toast.warn(warnings);
    else if (!old.isEmpty() && document.clip()->sprite != old)
        toast.tell(Text::tr("\"%1\" now shows \"%2\" in place of \"%3\".")
                       .arg(document.clip()->name, document.clip()->sprite, old));
}

} // namespace arcsketch
