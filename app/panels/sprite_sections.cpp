#include "app/document/clip_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/panels/sprite_choice.h"
#include "app/style/theme.h"
#include "app/widgets/controls.h"
#include "core/sprites/builtins.h"
#include "core/sprites/decode.h"

#include <QFileInfo>
#include <QPainter>
#include <QPushButton>

namespace arcsketch {

namespace {

/// The first frames side by side, each with its pivot, to check how a sheet was cut.
QPixmap contactSheet(const SpriteArt& art, double density) {
    constexpr int cell = 48, columns = 5, mostFrames = 10;
    const int count = std::min(static_cast<int>(art.frames->size()), mostFrames);
    QPixmap sheet(QSize(cell * std::min(count, columns), cell * ((count + columns - 1) / columns)) * density);
    sheet.setDevicePixelRatio(density);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !art.baked.style.crisp);
    for (int index = 0; index < count; ++index) {
        const QRectF box(QPoint(index % columns, index / columns) * cell, QSize(cell - 2, cell - 2));
        const QImage& image = art.frames->at(index).image;
        QRectF place({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
        place.moveCenter(box.center());
        painter.fillRect(box, theme::stage);
        painter.drawImage(place, image);
        const Vec2 pivot = art.baked.style.pivot;
        painter.fillRect(
            QRectF(place.left() + pivot.x * place.width() - 1.5, place.top() + pivot.y * place.height() - 1.5, 3, 3),
            theme::caster);
    }
    return sheet;
}

} // namespace

Sections spriteSections(Document& document, Artwork& artwork) {
    const auto reach = [](Project& project, Selection& selection) -> Sprite& {
        return *std::ranges::find(project.sprites, selection.sprite, &Sprite::name);
    };
    const Subject<Sprite> sprite{
        document, [&document] { return document.project().findSprite(document.selection().sprite); }, reach};
    const Subject<SpriteStyle> style{
        document, [sprite] { return sprite.find() ? &sprite.find()->style : nullptr; },
        [reach](Project& project, Selection& selection) -> SpriteStyle& { return reach(project, selection).style; }};
    const auto art = [sprite, &artwork]() -> const SpriteArt& {
        return artwork.sprites().find(sprite.find()->name.toStdString());
    };
    const auto fromFile = [sprite] { return sprite.find() && !isBuiltin(sprite.find()->source); };
    const auto animated = [sprite, art] { return sprite.find() && art().frames->size() > 1; };
    const auto only = [](Binding binding, const std::function<bool()>& shown) {
        binding.shown = shown;
        return binding;
    };

    auto* frames = new Section(Text::tr("Frames"));
    auto* sheet = new QLabel;
    frames->addWide({sheet, [=] { sheet->setPixmap(contactSheet(art(), sheet->devicePixelRatio())); }},
                    sprite.exists());
    addNote(frames, "dim", [=] {
        if (!sprite.find() || art().problem)
            return QString();
        const QSize size = art().frames->front().image.size();
        return Text::tr("%1 × %2 px    frames: %3").arg(size.width()).arg(size.height()).arg(art().frames->size());
    });
    addNote(frames, "warning", [=] { return sprite.find() && art().problem ? art().problem->message() : QString(); });
    auto* source = new QPushButton;
    source->setObjectName("spriteSource");
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    source->setToolTip(Text::tr("Choose another file for this sprite."));
    auto* menu = new QMenu(source);
    for (const bool folder : {false, true}) {
        menu->addAction(folder ? Text::tr("Another Folder of Frames…") : Text::tr("Another File…"), source, [=] {
            if (const QString path = askForSpriteSource(source, folder, sprite.find()->source); !path.isEmpty())
                sprite["source"].set(path);
        });
    }
    source->setMenu(menu);
    frames->addWide({source, [=] { source->setText(literalLabel(QFileInfo(sprite.find()->source).fileName())); }},
                    fromFile);
    const auto isOneImage = [=] {
        return fromFile() && isImageSource(sprite.find()->source) && art().frames->front().time == 0;
    };
    for (const char* key : {"columns", "rows"})
        frames->add(only(sprite[key], isOneImage));
    frames->add(
        only(sprite["frameCount"], [=] { return fromFile() && (animated() || sprite.find()->frameCount > 0); }));
    const auto timed = [=] {
        return animated() && (style.find()->play == SpritePlay::Loop || style.find()->play == SpritePlay::Once);
    };
    const auto bringsTimes = [=] { return timed() && art().frames->front().time > 0; };
    frames->add(only(style["play"], animated));
    frames->add(only(sprite["ownTimes"], bringsTimes));
    frames->add(only(sprite["frameTime"], [=] { return timed() && !(bringsTimes() && sprite.find()->ownTimes); }));

    auto* use = new QPushButton(Text::tr("Use on the selected clip"));
    use->setObjectName("useSprite");
    use->setFocusPolicy(Qt::TabFocus);
    QObject::connect(use, &QPushButton::clicked, use, [&document] { showSelectedSprite(document); });
    frames->addWide({use}, [sprite, &document] {
        return sprite.find() && document.clip() && document.clip()->hasBody() &&
               document.clip()->sprite != sprite.find()->name;
    });

    auto* look = new Section(Text::tr("Look"));
    addFields(look, style, {"pivot", "forward", "flip", "additive", "crisp"});
    return {frames, look};
}

} // namespace arcsketch
