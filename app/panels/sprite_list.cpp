#include "app/panels/sprite_list.h"

#include "app/document/clip_commands.h"
#include "app/panels/sprite_choice.h"
#include "app/style/icons.h"
#include "app/widgets/controls.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

SpriteList::SpriteList(Document& document, Artwork& artwork, QWidget* parent)
    : QListWidget(parent), document_(document), artwork_(artwork), addMenu_(new QMenu(tr("Add Sprite"), this)) {
    setObjectName("spriteList");
    setAccessibleName(tr("Sprites"));
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({24, 24});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);

    addMenu_->addAction(makeAction(this, {"addSpriteFile", tr("Image, Sheet, GIF or Aseprite Export…")},
                                   [this] { chooseSpriteFile(document_, this, SpriteUse::IfClipHasNone); }));
    addMenu_->addAction(makeAction(this, {"addSpriteFolder", tr("Folder of Frames…")},
                                   [this] { chooseSpriteFolder(document_, this, SpriteUse::IfClipHasNone); }));
    addMenu_->addSeparator();
    for (const Sprite& sprite : builtinSprites()) {
        QAction* action = makeAction(this, {"addSprite-" + sprite.name, sprite.name},
                                     [this, sprite] { useSprite(document_, sprite, SpriteUse::IfClipHasNone); });
        connect(addMenu_, &QMenu::aboutToShow, action, [=, this] { action->setIcon(artwork_.iconOf(sprite)); });
        addMenu_->addAction(action);
    }

    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        document_.select({.clip = document_.selection().clip,
                          .sprite = selectedItems().isEmpty() ? QString() : selectedItems().first()->text()});
    });
    connect(this, &QListWidget::itemDoubleClicked, this, [this] { showSelectedSprite(document_); });
    connect(&document, &Document::settled, this, &SpriteList::showDocument);
    connect(&artwork, &Artwork::changed, this, &SpriteList::showDocument);
}

void SpriteList::showDocument() {
    const QSignalBlocker quiet(this);
    const std::vector<Sprite>& sprites = document_.project().sprites;
    while (count() > std::ssize(sprites))
        delete takeItem(count() - 1);
    for (int row = 0; const Sprite& sprite : sprites) {
        if (row == count())
            addItem(QString());
        const SpriteArt& art = artwork_.sprites().find(sprite.name.toStdString());
        QListWidgetItem* shown = item(row++);
        shown->setText(sprite.name);
        shown->setIcon(art.problem ? icon("warning", theme::event) : artwork_.iconOf(sprite));
        shown->setData(Qt::ForegroundRole, art.notes.warnings.isEmpty() ? QVariant() : QBrush(theme::event));
        shown->setToolTip((art.problem ? art.problem->message() : art.notes.warnings.join(' ')).toHtmlEscaped());
        const bool selected = sprite.name == document_.selection().sprite;
        if (selected && !shown->isSelected())
            scrollToItem(shown);
        shown->setSelected(selected);
    }
}

void SpriteList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintEmptyNote(viewport(), tr("Drop an image, a GIF or a folder of frames on the window."));
}

} // namespace arcsketch
