#include "core/sprites/images.h"
#include "core/sprites/sprite_cache.h"
#include "tests/core/project_file/fixtures.h"

using namespace arcsketch;
using namespace arcsketch::test;

class SpriteFieldsTest : public QObject {
    Q_OBJECT
private slots:
    void aVersion2ProjectOpensWholeAndIsSavedAsItWas() {
        const QString path = fixture("version2.arcsketch");
        Warnings warnings;
        const Project project = loadProject(path, warnings);
        const SpriteSet sprites = SpriteCache().load(project.sprites);
        QCOMPARE(warnings + sprites.warnings(), Warnings());
        const QImage sheet = readImage(fixture("art/tiles.png"));
        QCOMPARE(sprites.find("tiles").frames->back().image, sheet.copy(5, 5, 2, 2));
        QCOMPARE(sprites.find("back").frames->front().image, sheet.copy(0, 4, 4, 4));
        QCOMPARE(sprites.find("back").frames->back().image, sheet.copy(4, 0, 4, 4));
        QCOMPARE(writeProject(project, QFileInfo(path).path()), contentsOf(path));
    }

    void eachNewFieldAloneNeedsVersion2() {
        const auto versionWith = [](const Sprite& sprite) {
            return objectIn(writeProject({.sprites = {sprite}}, {}))["version"].toInt();
        };
        QCOMPARE(versionWith({.name = "a", .columns = 2, .rows = 2, .frameCount = 3}), 1);
        QCOMPARE(versionWith({.name = "a", .margin = 1}), 2);
        QCOMPARE(versionWith({.name = "a", .spacing = 1}), 2);
        QCOMPARE(versionWith({.name = "a", .tag = "walk"}), 2);
    }
};

ARCSKETCH_TEST(SpriteFieldsTest)
#include "sprite_fields_test.moc"
