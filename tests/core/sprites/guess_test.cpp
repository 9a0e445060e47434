#include "core/sprites/guess.h"
#include "tests/core/sprites/art_folder.h"

using namespace arcsketch;
using namespace arcsketch::test;

class GuessTest : public QObject {
    Q_OBJECT
private slots:
    void findsTheCellsOfASheet() {
        struct Case {
            int columns, rows;
            QSize cell;
            int used;
        };
        const ArtFolder folder;
        for (const Case sheet : {Case{6, 1, {32, 32}, 6},
                                 {7, 1, {35, 36}, 7},
                                 {1, 5, {20, 16}, 5},
                                 {4, 3, {16, 24}, 10},
                                 {3, 1, {32, 32}, 2},
                                 {7, 1, {35, 36}, 5},
                                 {1, 4, {16, 16}, 3},
                                 {2, 2, {16, 16}, 3},
                                 {1, 1, {64, 8}, 1}}) {
            const Sprite sprite =
                guessSprite(folder.add("fx.v2.png", gridOf(sheet.columns, sheet.rows, sheet.cell, sheet.used)));
            QCOMPARE(sprite.name, "fx.v2");
            QCOMPARE(sprite.columns, sheet.columns);
            QCOMPARE(sprite.rows, sheet.rows);
            QCOMPARE(redsOf(SpriteCache().load(sprite)).size(), sheet.used);
            QVERIFY(sprite.style.crisp);
        }
    }

    void cutsAStripThatEndsOnABlankCell() {
        const Sprite sprite = guessSprite(fixture("blank-cell/s.png"));
        QCOMPARE(QSize(sprite.columns, sprite.rows), QSize(5, 1));
        const QImage strip = readImage(sprite.source);
        QCOMPARE(imagesOf(load(sprite)), QList({strip.copy(0, 0, 32, 32), strip.copy(32, 0, 32, 32),
                                                strip.copy(64, 0, 32, 32), strip.copy(96, 0, 32, 32)}));
    }

    void leavesArtInOneHalfOfItsImageWhole() {
        const ArtFolder folder;
        QCOMPARE(guessSprite(folder.add("a.png", gridOf(2, 1, {16, 16}, 1))).columns, 1);
    }

    void findsTheSpacingOfAStrip() {
        const Sprite across = guessSprite(fixture("spacing/s.png"));
        QCOMPARE(QList({across.columns, across.rows, across.spacing}), QList({6, 1, 4}));
        const ArtFolder folder;
        const Sprite down =
            guessSprite(folder.add("a.png", readImage(across.source).transformed(QTransform().rotate(90))));
        QCOMPARE(QList({down.columns, down.rows, down.spacing}), QList({1, 6, 4}));
    }

    void believesANameThatCountsTheFrames() {
        const ArtFolder folder;
        const Sprite sprite = guessSprite(folder.add("beam_strip4.png", filled({64, 8}, Qt::red)));
        QCOMPARE(sprite.name, "beam");
        QCOMPARE(sprite.columns, 4);
    }

    void leavesSoftArtWholeAndSmooth() {
        const ArtFolder folder;
        for (const char* name : {"fireball", "arrow", "explosion", "spark", "ship", "button"}) {
            const QImage image = SpriteCache().load(Sprite{.source = QString("builtin:") + name}).frames->back().image;
            const Sprite sprite = guessSprite(folder.add("art.png", image));
            QVERIFY2(sprite.columns * sprite.rows == 1 && !sprite.style.crisp, name);
        }
    }

    void namesAFolderAfterItself() {
        const ArtFolder folder;
        folder.add("big blast/1.png", gridOf(2, 1, {8, 8}, 2));
        const Sprite sprite = guessSprite(folder.filePath("big blast/"));
        QCOMPARE(sprite.name, "big blast");
        QCOMPARE(sprite.columns, 1);
        QVERIFY_THROWS_EXCEPTION(Error, guessSprite(folder.path()));
    }

    void tellsSpritesFromPathsToImport() {
        const ArtFolder folder;
        QVERIFY(isSpriteSource(folder.path()));
        QVERIFY(isSpriteSource("SHOT.PNG"));
        QVERIFY(isSpriteSource("shot.aseprite")); // so that the message is about art
        QVERIFY(isSpriteSource(folder.add("walk.json", QByteArray(R"({"frames": []})"))));
        QVERIFY(!isSpriteSource(folder.add("path.json", QByteArray(R"({"points": [[0, 0]]})"))));
        QVERIFY(!isSpriteSource("path.svg"));
        QVERIFY(!isSpriteSource("path.csv"));
    }
};

ARCSKETCH_TEST(GuessTest)
#include "guess_test.moc"
