#include "core/sprites/frame_files.h"
#include "tests/core/sprites/art_folder.h"

#include <QtEndian>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Two frames of one pixel, red for 30 ms and then blue for 200, which claim to have the given side.
QByteArray gifOf(quint16 side) {
    QByteArray gif = QByteArray::fromHex("474946383961 0000 0000 800000 ff0000 0000ff"
                                         "21f90400 0300 0000 2c 00000000 01000100 00 02 024401 00"
                                         "21f90400 1400 0000 2c 00000000 01000100 00 02 024c01 00 3b");
    for (const int size : {6, 8, 32, 34})
        qToLittleEndian(side, gif.data() + size);
    return gif;
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT
private slots:
    void anImageIsOneFrame() {
        const ArtFolder folder;
        const QImage image = gridOf(1, 1, {13, 9}, 1);
        const SpriteArt art = load({.name = "shot", .source = folder.add("火 球.png", image)});
        QCOMPARE(problemOf(art), "");
        QCOMPARE(art.frames->front().image, image);
        QVERIFY((art.baked.frames == std::vector<SpriteFrame>{{0, 0, 13, 9, 50}}));
    }

    void aFolderIsInOrderOfNumber() {
        const ArtFolder folder;
        for (const int number : {10, 2, 1, 100, 9})
            folder.add(QString("Shot %1.png").arg(number), filled({number, 5}, QColor(number, 0, 0)));
        folder.add("preview.png", filled({4, 4}, Qt::white));
        folder.add("notes 1.txt", QByteArray("no image"));
        const SpriteArt art = load({.source = folder.path()});
        QCOMPARE(redsOf(art), QList({1, 2, 9, 10, 100}));
        QCOMPARE(art.baked.frames[3].w, 10);
    }

    void aSeriesTakesItsOwnFramesFromAFolder() {
        const ArtFolder folder;
        for (const int number : {10, 2, 1})
            for (const char* name : {"v2 walk_%1.png", "v2 run_%1.png", "v3 walk_%1.png"})
                folder.add(QString(name).arg(number), filled({4, 4}, QColor(number, 0, 0)));
        const Sprite walk{.source = folder.filePath("v2 walk_#.png")};
        SpriteCache cache;
        QCOMPARE(redsOf(cache.load(walk)), QList({1, 2, 10}));
        QVERIFY(QFile::remove(folder.filePath("v2 walk_2.png")));
        QVERIFY(cache.refresh());
        QCOMPARE(redsOf(cache.load(walk)), QList({1, 10}));
        VERIFY_CONTAINS(problemOf(load({.source = folder.filePath("jump_#.png")})), "jump_#.png",
                        "no image has this name");
        QCOMPARE(redsOf(load({.source = folder.add("v2 run_#.png", filled({4, 4}, QColor(7, 0, 0)))})), QList({7}));
    }

    void aSeriesOfSomeFramesTakesOnlyThose() {
        const ArtFolder folder;
        const auto path = [&](int number) { return folder.filePath(QString::asprintf("2 #a_%03d-b.png", number)); };
        for (const int number : {1, 2, 3, 4, 10, 20, 30, 40})
            writeContents(path(number), encodePng(filled({4, 4}, QColor(number, 0, 0))));
        const std::vector<std::pair<QList<int>, QString>> cases{
            {{2, 3}, "2-3"}, {{1, 3, 40}, "1,3,40"}, {{1, 4, 10, 20}, "1,4-20"}, {{1, 2, 3, 4, 10, 20, 30, 40}, ""}};
        for (const auto& [numbers, list] : cases) {
            QStringList paths;
            for (const int number : numbers)
                paths.prepend(path(number));
            const QString source = seriesOfOnly(paths);
            QCOMPARE(source, folder.filePath("2 #a_#" + list + "-b.png"));
            QCOMPARE(redsOf(load({.source = source})), numbers);
        }
        QVERIFY(isInSeries("a_7.png", "art/a_#5-9.png") && !isInSeries("a_10.png", "art/a_#5-9.png"));
    }

    void aFrameInTwoFormatsCountsOnce() {
        const ArtFolder folder;
        folder.add("1.png", filled({4, 4}, QColor(1, 0, 0)));
        QVERIFY(filled({4, 4}, QColor(9, 0, 0)).save(folder.filePath("1.bmp")));
        QVERIFY(filled({4, 4}, QColor(2, 0, 0)).save(folder.filePath("2.bmp")));
        QCOMPARE(redsOf(load({.source = folder.path()})), QList({1, 2}));
    }

    void spacingLiesBetweenTheCells() {
        Sprite sprite{.source = fixture("spacing/s.png"), .columns = 6, .spacing = 4};
        QCOMPARE(imagesOf(load(sprite)), QList({edged(16, 0xff4040), edged(16, 0x40ff40), edged(16, 0x4080ff),
                                                edged(16, 0xffff40), edged(16, 0xff40ff), edged(16, 0x40ffff)}));
        QCOMPARE(warningsOf(load(sprite)), "");
        sprite.spacing = 0;
        VERIFY_CONTAINS(warningsOf(load(sprite)), "s.png: cells of 19 x 16 leave out some art", "spacing");
        sprite.spacing = 23;
        VERIFY_CONTAINS(problemOf(load(sprite)), "116 x 16 has no room for 6 x 1 cells");
    }

    void aMarginLiesAroundTheCells() {
        const ArtFolder folder;
        QImage sheet = filled({3 + 5 + 2 + 5 + 2 + 5 + 3, 3 + 5 + 2 + 5 + 3}, Qt::magenta);
        QList<QImage> cells;
        for (const int y : {3, 10}) {
            for (const int x : {3, 10, 17})
                QPainter(&sheet).drawImage(x, y, cells.emplace_back(edged(5, qRgb(x, y, 0))));
        }
        Sprite sprite{.source = folder.add("a.png", sheet), .columns = 3, .rows = 2, .margin = 3, .spacing = 2};
        QCOMPARE(imagesOf(load(sprite)), cells);

        // The same from a cache that has the whole sheet, and has cut it in other ways.
        SpriteCache cache;
        QCOMPARE(imagesOf(cache.load(Sprite{.source = sprite.source})), QList{sheet});
        QCOMPARE(imagesOf(cache.load(Sprite{.source = sprite.source, .margin = 3})), QList{sheet.copy(3, 3, 19, 12)});
        QCOMPARE(cache.load(Sprite{.source = sprite.source, .columns = 3, .rows = 2, .margin = 3}).baked.frames[0].w,
                 6);
        QCOMPARE(imagesOf(cache.load(sprite)), cells);
        QVERIFY(QFile::remove(sprite.source) && cache.refresh());
        VERIFY_CONTAINS(problemOf(cache.load(sprite)), "no such image");
    }

    void aGridIsReadRowByRow() {
        const ArtFolder folder;
        Sprite sprite{.source = folder.add("grid.png", gridOf(3, 2, {8, 6}, 6)), .columns = 3, .rows = 2};
        QCOMPARE(redsOf(load(sprite)), QList({0, 1, 2, 3, 4, 5}));
        sprite.frameCount = 4;
        QCOMPARE(redsOf(load(sprite)), QList({0, 1, 2, 3}));
        sprite.columns = 25;
        VERIFY_CONTAINS(problemOf(load(sprite)), "24 x 12 cannot be cut into 25 columns");
    }

    void aGifKeepsItsTimesUnlessToldOtherwise() {
        const ArtFolder folder;
        Sprite sprite{.source = folder.add("blink.gif", gifOf(1)), .frameTime = 70};
        const SpriteArt art = load(sprite);
        QCOMPARE(redsOf(art), QList({255, 0}));
        QCOMPARE(art.baked.frames[0].time, 30.0);
        QCOMPARE(art.baked.frames[1].time, 200.0);
        sprite.ownTimes = false;
        QCOMPARE(load(sprite).baked.frames[1].time, 70.0);
    }

    void badSourcesGiveAPlaceholderAndTheCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& contents, const char* cause) {
            QTest::newRow(name) << name << contents << cause;
        };
        row("text.png", "hello", "is not an image");
        row("cut.png", encodePng(gridOf(9, 9, {9, 9}, 81)).left(120), "damaged");
        row("points.json", "[[0, 0], [1, 1]]", "\"frames\" is missing");
        row("none.json", R"({"frames": []})", "there are no frames");
        row("word.json", "{\"frames\": [\n{\"frame\": {\"x\": 0, \"y\": 0, \"w\": \"wide\", \"h\": 1}}]}",
            "line 2: \"w\" must be");
        row("sheet.json", R"({"frames": [{"frame": {"x": 1, "y": 0, "w": 4, "h": 4}}]})",
            "frame 1: the frame is not inside");
        row("lone.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}]})", "no such image");
    }
    void badSourcesGiveAPlaceholderAndTheCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const ArtFolder folder;
        folder.add("sheet.png", filled({4, 4}, Qt::red));
        const SpriteArt art = load({.name = "shot", .source = folder.add(name, contents)});
        VERIFY_CONTAINS(problemOf(art), cause);
        VERIFY_CONTAINS(problemOf(art), folder.path());
        VERIFY_CONTAINS(problemOf(art), "sprite \"shot\"");
        QVERIFY(!art.pastLimit);
        QCOMPARE(art.frames->size(), 1U);
    }

    void limitsAreRefusedByName() {
        const ArtFolder folder;
        QCOMPARE(problemOf(load({.source = folder.add("fits.png", filled({8192, 1}, Qt::red))})), "");
        const QByteArray hugeFrame =
            R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 90000, "h": 9}}]})";
        const std::vector<std::pair<Sprite, QString>> cases{
            {{.source = folder.add("wide.png", filled({8193, 1}, Qt::red))}, "8193 x 1, past the limit of 8192 x 8192"},
            {{.source = folder.add("long.gif", gifOf(8000))}, "together are past the limit"},
            {{.source = folder.add("huge.json", hugeFrame)}, "90000 x 9, past the limit"},
            {{.source = folder.add("dust.png", filled({300, 300}, Qt::red)), .columns = 300, .rows = 300},
             "65536 frames"}};
        for (const auto& [sprite, cause] : cases) {
            VERIFY_CONTAINS(problemOf(load(sprite)), cause);
            QVERIFY_THROWS_EXCEPTION(Error, SpriteCache().load({&sprite, 1}).requireWithinLimits());
        }
    }
};

ARCSKETCH_TEST(SourcesTest)
#include "sources_test.moc"
