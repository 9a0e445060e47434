#include "app/document/staging_commands.h"
#include "app/render/cast.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "app/widgets/field_editors.h"
#include "app/window/menus.h"
#include "core/base/text.h"
#include "core/sprites/backdrop.h"
#include "core/sprites/builtins.h"

#include <QButtonGroup>
#include <QWidgetAction>

namespace arcsketch {

namespace {

constexpr QSize pictureSize{140, 84};

QIcon pictureOf(const Staging& staging, SpriteCache& cache) {
    constexpr double density = 2;
    QImage picture(pictureSize * density, QImage::Format_RGB32);
    picture.fill(theme::stage);
    const bool tall = staging.caster == "wizard"; // its pivot is the top of its staff
    const Cast cast{{staging.caster, tall ? Vec2{52, 22} : Vec2{38, 38}}, {staging.target, {104, 42}}};
    if (staging.caster.isEmpty()) {
        picture.setDevicePixelRatio(density);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        overlay::drawMarker(painter, {38, 34}, false, false, {});
        overlay::drawMarker(painter, {102, 34}, true, false, {});
    } else {
        ScenePainter painter;
        paintCast(painter, picture, {density},
                  cache.load(std::array{builtinSprite(staging.caster), builtinSprite(staging.target)}), cast);
    }
    return QPixmap::fromImage(picture);
}

FieldEditor makeStagingTiles(Workspace& workspace) {
    Document& document = workspace.document;
    Binding binding{
        {.key = "staging", .help = Text::tr("What the caster and the target wear, here and in pictures.")},
        [&document] { return stagingOf(document.project()) ? stagingOf(document.project())->key : QString(); },
        [&document](const QVariant& key) {
            chooseStaging(document, *std::ranges::find(stagings(), key.toString(), &Staging::key));
            closeMenus();
        }};
    for (const Staging& staging : stagings())
        binding.field.choices.push_back({staging.key, staging.label});
    const FieldEditor tiles = makeTiles(binding, std::vector<QIcon>(stagings().size()), pictureSize);
    tiles.widget->setMinimumWidth(3 * (pictureSize.width() + 24));
    tiles.widget->setContentsMargins(4, 4, 4, 4);
    return tiles;
}

} // namespace

void fillStagingMenu(QMenu* menu, Workspace& workspace) {
    Document& document = workspace.document;
    const FieldEditor tiles = makeStagingTiles(workspace);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(tiles.widget);
    menu->addAction(holder);
    const auto paintPictures = [buttons = tiles.widget->findChild<QButtonGroup*>()] {
        SpriteCache cache;
        for (int index = 0; const Staging& staging : stagings())
            buttons->button(index++)->setIcon(pictureOf(staging, cache));
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, paintPictures, Qt::SingleShotConnection);
    QObject::connect(menu, &QMenu::aboutToShow, menu, tiles.refresh);

    QAction* floor = makeToggle(
        menu, {.name = "floor", .text = Text::tr("Stone &Floor"), .help = Text::tr("A backdrop on which shadows show")},
        false, [&document](bool on) { setFloor(document, on); });
    QObject::connect(&document, &Document::settled, floor,
                     [&document, floor] { floor->setChecked(document.project().stage.backdrop == builtinFloor); });
    menu->addAction(floor);
    menu->addAction(makeAction(menu, {.name = "ownStaging", .text = Text::tr("Your Own Sprites and Backdrop")},
                               [&document] { document.select({}); }));
}

} // namespace arcsketch
