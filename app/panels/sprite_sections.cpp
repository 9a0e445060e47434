#include "app/document/clip_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/panels/sheet_view.h"
#include "app/panels/sprite_choice.h"
#include "app/style/theme.h"
#include "app/widgets/controls.h"
#include "core/edits/names.h"
#include "core/sprites/builtins.h"
#include "core/sprites/decode.h"
#include "core/sprites/grid.h"

#include <QFileInfo>
#include <QPainter>
#include <QPushButton>

namespace arcsketch {

namespace {

/// The first frames side by side, each with its pivot.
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

/// The selected sprite, with its art.
struct Inspected {
    Subject<Sprite> sprite;
    Artwork& artwork;

    const Sprite* operator->() const { return sprite.find(); }
    bool exists() const { return sprite.find() != nullptr; }
    const SpriteArt& art() const { return artwork.sprites().find(sprite.find()->name.toStdString()); }
    bool isFromFile() const { return exists() && !isBuiltin(sprite.find()->source); }
    bool isAnimated() const { return exists() && art().frames->size() > 1; }
    bool isStillImage() const { return exists() && art().notes.isStillImage; }
    bool isSheet() const { return isStillImage() && isCut(*sprite.find()); }
    /// Of a still image, before it is cut.
    Frame wholeImage() const { return artwork.wholeImageOf(*sprite.find()); }
};

Binding only(Binding binding, const std::function<bool()>& shown) {
    binding.shown = shown;
    return binding;
}

/// What the frames are, and what is wrong with them.
void addOverview(Section* section, const Inspected& inspected, SheetView* sheet) {
    section->addWide({sheet, [=] { sheet->showCut(inspected.wholeImage(), *inspected.sprite.find()); }},
                     [=] { return inspected.isStillImage(); });
    auto* frames = new QLabel;
    section->addWide({frames, [=] { frames->setPixmap(contactSheet(inspected.art(), frames->devicePixelRatio())); }},
                     [=] { return inspected.exists() && !inspected.isStillImage(); });
    addNote(section, "dim", [=] {
        if (!inspected.exists())
            return QString();
        const Frames& all = *inspected.art().frames;
        if (inspected.art().problem) // the row stays, so that the fields below do not move while they are dragged
            return inspected.isStillImage() ? Text::tr("No frames") : QString();
        const QSize size = all.front().image.size();
        return Text::tr("%1 × %2 px    frames: %3").arg(size.width()).arg(size.height()).arg(all.size());
    });
}

void addSourceButton(Section* section, const Inspected& inspected) {
    auto* source = new QPushButton;
    source->setObjectName("spriteSource");
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    source->setToolTip(Text::tr("Choose another file for this sprite."));
    auto* menu = new QMenu(source);
    for (const bool folder : {false, true}) {
        menu->addAction(folder ? Text::tr("Another Folder of Frames…") : Text::tr("Another File…"), source, [=] {
            const QString path = askForSpriteSource(source, folder, inspected->source);
            if (!path.isEmpty())
                inspected.sprite.edit(*findField<Sprite>("source"), [&](Sprite& sprite) {
                    sprite.source = path;
                    sprite.tag = hasJsonSuffix(path) ? sprite.tag : QString();
                });
        });
    }
    source->setMenu(menu);
    section->addWide({source, [=] { source->setText(literalLabel(QFileInfo(inspected->source).fileName())); }},
                     [=] { return inspected.isFromFile(); });
}

void addCutting(Section* section, const Inspected& inspected, const SheetView* sheet) {
    for (const char* key : {"columns", "rows"})
        section->add(only(inspected.sprite[key], [=] { return inspected.isStillImage(); }));
    for (const char* key : {"margin", "spacing"})
        section->add(only(inspected.sprite[key], [=] { return inspected.isSheet(); }));
    auto* closeUp = new SheetView(SheetView::Extent::CloseUp);
    QObject::connect(sheet, &SheetView::pointedAt, closeUp, &SheetView::lookAt);
    section->addWide({closeUp, [=] { closeUp->showCut(inspected.wholeImage(), *inspected.sprite.find()); }}, [=] {
        return inspected.isSheet() && SheetView::needsCloseUp(inspected.wholeImage().image.size());
    });
}

/// The first of the source's tags that no sprite plays yet; empty if there is none.
QString unusedTag(const Inspected& inspected) {
    QStringList tags = inspected.art().notes.tags;
    for (const Sprite& sprite : inspected.sprite.document.project().sprites) {
        if (sprite.source == inspected->source)
            tags.removeOne(sprite.tag);
    }
    return tags.value(0);
}

void addTags(Section* section, const Inspected& inspected) {
    Binding tag = only(inspected.sprite["tag"], [=] {
        return inspected.exists() && !(inspected.art().notes.tags.isEmpty() && inspected->tag.isEmpty());
    });
    tag.field.type = FieldType::Choice;
    tag.options = [=] {
        std::vector<Option> options{{"", Text::tr("All frames")}};
        const QStringList& tags = inspected.art().notes.tags;
        for (const QString& name : tags)
            options.push_back({name, name});
        if (!inspected->tag.isEmpty() && !tags.contains(inspected->tag))
            options.push_back({inspected->tag, Text::tr("%1 (missing)").arg(inspected->tag)});
        return options;
    };
    section->add(tag);

    auto* copy = new QPushButton(Text::tr("Copy for another tag"));
    copy->setObjectName("copyForTag");
    copy->setFocusPolicy(Qt::TabFocus);
    QObject::connect(copy, &QPushButton::clicked, copy, [=] {
        Sprite sprite = *inspected.sprite.find();
        sprite.tag = unusedTag(inspected);
        sprite.frameCount = 0;
        inspected.sprite.document.edit(Text::tr("Add sprite"), [&](Project& project, Selection& selection) {
            sprite.name = freeSpriteName(project, sprite.name);
            selection.sprite = project.sprites.emplace_back(sprite).name;
        });
    });
    section->addWide(
        {copy}, [=] { return inspected.exists() && !inspected->tag.isEmpty() && !unusedTag(inspected).isEmpty(); });
}

void addTiming(Section* section, const Inspected& inspected, const Subject<SpriteStyle>& style) {
    section->add(only(inspected.sprite["frameCount"],
                      [=] { return inspected.isFromFile() && (inspected.isAnimated() || inspected->frameCount > 0); }));
    const auto timed = [=] {
        return inspected.isAnimated() &&
               (inspected->style.play == SpritePlay::Loop || inspected->style.play == SpritePlay::Once);
    };
    const auto bringsTimes = [=] { return timed() && inspected.art().frames->front().time > 0; };
    section->add(only(style["play"], [=] { return inspected.isAnimated(); }));
    section->add(only(inspected.sprite["ownTimes"], bringsTimes));
    section->add(
        only(inspected.sprite["frameTime"], [=] { return timed() && !(bringsTimes() && inspected->ownTimes); }));
}

/// Without the source's path where the file was read, as its name is on show just above.
QString troubleOf(const Inspected& inspected) {
    if (!inspected.exists())
        return {};
    const SpriteArt& art = inspected.art();
    QStringList lines = art.notes.warnings;
    if (art.problem)
        lines.prepend(art.problem->message());
    if (QFileInfo::exists(inspected->source))
        lines.replaceInStrings(inspected->source + ": ", "");
    return lines.join("\n\n");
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
    const Inspected inspected{sprite, artwork};

    auto* frames = new Section(Text::tr("Frames"));
    auto* sheet = new SheetView(SheetView::Extent::Whole);
    addOverview(frames, inspected, sheet);
    addSourceButton(frames, inspected);
    addCutting(frames, inspected, sheet);
    addTags(frames, inspected);
    addNote(frames, "warning", [=] { return troubleOf(inspected); });
    addTiming(frames, inspected, style);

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
