#include "core/sprites/decode.h"
#include "core/sprites/guess.h"
#include "tests/core/sprites/atlases.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

const QByteArrayList sixFrames{"s 0.ase", "s 1.ase", "s 2.ase", "s 3.ase", "s 4.ase", "s 5.ase"};

QList<QImage> threeSquares() {
    return {edged(16, 0xff4040), edged(16, 0x40ff40), edged(16, 0x4080ff)};
}

} // namespace

class AtlasTest : public QObject {
    Q_OBJECT
private slots:
    void asepriteFramesKeepTheirOrderInBothForms() {
        const ArtFolder folder;
        folder.add("sheet.png", gridOf(2, 1, {8, 8}, 2));
        const QByteArray first = R"({"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 120})";
        const QByteArray second = R"({"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 40})";
        const QByteArrayList forms{"{\"b 2\": " + first + ", \"a 10\": " + second + "}",
                                   "[" + first + "," + second + "]",
                                   "{\"a 10.ase\": " + second + ", \"a 2.ase\": " + first + "}"};
        for (const QByteArray& frames : forms) {
            const QByteArray json = R"({"meta": {"image": "C:\\Art\\sheet.png"}, "frames": )" + frames + "}";
            const SpriteArt art = load({.source = folder.add("walk.json", json)});
            QCOMPARE(redsOf(art), QList({1, 0}));
            QCOMPARE(art.baked.frames[0].time, 120.0);
            QCOMPARE(art.baked.frames[1].time, 40.0);
        }
    }

    void trimmedAndRotatedFramesArePutBack() {
        const ArtFolder folder;
        QImage sheet = filled({2, 3}, Qt::blue);
        sheet.setPixelColor(1, 0, Qt::red); // the top left, after a quarter turn clockwise
        folder.add("a.png", sheet);
        const SpriteArt art = load({.source = folder.add("a.json", QByteArray(R"({"frames": [{
            "frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true,
            "spriteSourceSize": {"x": 5, "y": 4, "w": 3, "h": 2}, "sourceSize": {"w": 16, "h": 12}}]})"))});
        QImage expected = filled({16, 12}, Qt::transparent);
        QPainter(&expected).fillRect(5, 4, 3, 2, Qt::blue);
        expected.setPixelColor(5, 4, Qt::red);
        QCOMPARE(art.frames->front().image, expected);
    }

    void innerPaddingIsTakenOff() { QCOMPARE(imagesOf(load({.source = fixture("padding/s.json")})), threeSquares()); }

    void innerPaddingIsTakenOffATrimmedFrame() {
        const ArtFolder folder;
        QImage sheet = filled({9, 9}, Qt::transparent);
        QPainter(&sheet).drawImage(3, 3, edged(3, 0xff0000));
        folder.add("a.png", sheet);
        const SpriteArt art = load({.source = folder.add("a.json", QByteArray(R"({"frames": [{
            "frame": {"x": 1, "y": 1, "w": 7, "h": 7},
            "spriteSourceSize": {"x": 5, "y": 4, "w": 3, "h": 3}, "sourceSize": {"w": 8, "h": 8}}]})"))});
        QCOMPARE(imagesOf(art), QList{edged(3, 0xff0000).copy(-5, -4, 8, 8)});
    }

    void aSplitGridShowsEveryCell() {
        const QImage sheet = readImage(fixture("grid/grid.png"));
        QCOMPARE(
            imagesOf(load({.source = fixture("grid/grid.json")})),
            QList({sheet.copy(0, 0, 8, 8), sheet.copy(8, 0, 8, 8), sheet.copy(16, 0, 8, 8), sheet.copy(24, 0, 8, 8)}));
    }

    void aTrimmedCellKeepsItsPlaceInTheCell() {
        const ArtFolder folder;
        folder.add("a.png", edged(3, 0xff0000));
        const SpriteArt art = load({.source = folder.add("a.json", QByteArray(R"({"frames": [{
            "frame": {"x": 0, "y": 0, "w": 3, "h": 3},
            "spriteSourceSize": {"x": 18, "y": 9, "w": 3, "h": 3}, "sourceSize": {"w": 8, "h": 8}}]})"))});
        QCOMPARE(imagesOf(art), QList{edged(3, 0xff0000).copy(-2, -1, 8, 8)});
    }

    void numberedFramesPlayByNumber() {
        QCOMPARE(redsOf(load({.source = fixture("order/order.json")})),
                 QList({10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120}));
        const Atlases folder;
        const auto order = [&](const QByteArrayList& names, const QByteArray& more = {}) {
            return redsOf(load({.source = folder.atlas(names, {}, more)}));
        };
        const QByteArray timed = R"(, "duration": 80)";
        QCOMPARE(order({"hit1", "hit10", "hit2", "Run1", "Run10", "Run2"}, timed), QList({0, 2, 1, 3, 5, 4}));
        QCOMPARE(order({"a3.png", "a1.png", "a2.png"}), QList({1, 2, 0}));
        // These orders were meant.
        QCOMPARE(order({"a3.png", "a1.png", "a2.png"}, timed), QList({0, 1, 2}));
        QCOMPARE(order({"a1.png", "a2.png", "a3.png", "a2.png"}), QList({0, 1, 2, 3}));
        QCOMPARE(order({"red", "green", "blue"}), QList({0, 1, 2}));
    }

    void aRenamedImageIsFoundBesideTheJson() {
        const QString json = fixture("renamed/s.json"), image = fixture("renamed/s.png");
        QCOMPARE(imagesOf(load({.source = json})), threeSquares());
        QCOMPARE(withoutSheets({image, json}), QStringList{json});
        QStringList read;
        decodeFrames({.source = json}, [&](const QString& path) { read << path; });
        QCOMPARE(read, QStringList({json, fixture("renamed/Sprite-0001.png"), image}));
    }

    void anImageThatMayBeTheWrongOneGivesAWarning() {
        const Atlases folder;
        QCOMPARE(warningsOf(load({.source = folder.atlas({"a"}, R"("size": {"w": 48, "h": 4})")})), "");
        VERIFY_CONTAINS(warningsOf(load({.source = folder.atlas({"a"}, R"("size": {"w": 24, "h": 2})")})),
                        "a.json: it was written for an image of 24 x 2, but \"a.png\" is 48 x 4");
        folder.add("old.png", filled({4, 4}, QColor(77, 0, 0)));
        const SpriteArt art = load({.source = folder.atlas({"a"}, R"("image": "old.png")")});
        QCOMPARE(redsOf(art), QList{77});
        VERIFY_CONTAINS(warningsOf(art), "\"old.png\", so \"a.png\" beside it is not used");
    }

    void phaserTexturesAreRead() {
        QVERIFY(isSpriteSource(fixture("textures/s.json")));
        QCOMPARE(imagesOf(load({.source = fixture("textures/s.json")})), threeSquares());
    }

    void framesOnSeveralPagesPlayByNumber() {
        const Atlases folder;
        const QString other = folder.add("b.png", filled({4, 4}, QColor(77, 0, 0)));
        const QString json = folder.add("a.json", QByteArray(R"({"textures": [
            {"image": "a.png", "frames": [{"filename": "f10", "frame": {"x": 4, "y": 0, "w": 4, "h": 4}},
                                          {"filename": "f1", "frame": {"x": 8, "y": 0, "w": 4, "h": 4}}]},
            {"image": "b.png", "frames": [{"filename": "f2", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}}]}]})"));
        QCOMPARE(redsOf(load({.source = json})), QList({2, 77, 1}));
        QStringList read;
        decodeFrames({.source = json, .frameCount = 1}, [&](const QString& path) { read << path; });
        QVERIFY(read.contains(other));
        QVERIFY(QFile::remove(other));
        VERIFY_CONTAINS(problemOf(load({.source = json})), "b.png", "no such image");
    }

    void splitLayersAreJoined() {
        QList<QImage> expected;
        for (const QRgb core : {0xff4040, 0xffff40, 0xff4040})
            QPainter(&expected.emplace_back(edged(24, 0x4080ff))).drawImage(8, 8, edged(8, core));
        const SpriteArt art = load({.source = fixture("layers/s.json")});
        QCOMPARE(imagesOf(art), expected);
        QCOMPARE(timesOf(art), QList({100.0, 100.0, 100.0}));
        QCOMPARE(warningsOf(art), "");
    }

    void layersAreMatchedByNumberAndDrawnInTheirOrderAndMode() {
        const Atlases folder;
        const auto joined = [&](const QByteArray& mode) {
            const QByteArray layers =
                QByteArray(R"j("layers": [{"name": "low"}, {"name": "top (2)", "blendMode": "?"}])j")
                    .replace('?', mode);
            return load({.source = folder.atlas({"s (1) (top (2)) 0.ase", "s (1) (top (2)) 2.ase", "s (1) (low) 0.ase",
                                                 "s (1) (low) 1.ase", "s (1) (low) 2.ase"},
                                                layers)});
        };
        QCOMPARE(redsOf(joined("normal")), QList({0, 3, 1}));
        QCOMPARE(redsOf(joined("addition")), QList({0 + 2, 3, 1 + 4}));
        VERIFY_CONTAINS(warningsOf(joined("hsl_hue")), "\"top (2)\" is drawn as normal, not as \"hsl_hue\"");
    }

    void layersThatCannotBeJoinedGiveAWarning() {
        const Atlases folder;
        const QByteArray layers = R"("layers": [{"name": "glow"}, {"name": "core"}])";
        const SpriteArt unlisted = load({.source = folder.atlas({"s (glow) 0.ase", "s (core) 0.ase"})});
        QCOMPARE(redsOf(unlisted), QList({0, 1}));
        VERIFY_CONTAINS(warningsOf(unlisted), "a.json: the frames look like separate layers");
        VERIFY_CONTAINS(warningsOf(load({.source = folder.atlas({"glow_0", "core_0"}, layers)})), "separate layers");
        VERIFY_CONTAINS(warningsOf(load({.source = folder.atlas({"x", "s (glow).ase", "s (core).ase"}, layers)})),
                        "separate layers");
        QCOMPARE(warningsOf(load({.source = folder.atlas({"glow 0.ase", "glow 1.ase"}, layers)})), "");
        QCOMPARE(warningsOf(load({.source = folder.atlas({"shot (1).png", "shot (2).png"})})), "");
    }

    void aTagPlaysInItsDirection() {
        const Atlases folder;
        const auto played = [&](int from, int to, const QByteArray& direction) {
            return redsOf(
                load({.source = folder.atlas(sixFrames, tagsOf({tagOf("t", from, to, direction)})), .tag = "t"}));
        };
        QCOMPARE(played(1, 4, "forward"), QList({1, 2, 3, 4}));
        QCOMPARE(played(1, 4, "reverse"), QList({4, 3, 2, 1}));
        QCOMPARE(played(1, 4, "pingpong"), QList({1, 2, 3, 4, 3, 2}));
        QCOMPARE(played(1, 4, "pingpong_reverse"), QList({4, 3, 2, 1, 2, 3}));
        QCOMPARE(played(2, 3, "pingpong"), QList({2, 3}));
        QCOMPARE(played(5, 5, "PingPong"), QList({5}));
    }

    void aTagsFramesKeepTheirTimes() {
        const Atlases folder;
        const QByteArray frame = R"({"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": )";
        const QByteArray json = R"({"frames": [)" + frame + "10}," + frame + "20}," + frame + R"(30}], "meta": {)" +
                                tagsOf({tagOf("t", 0, 2, "pingpong_reverse")}) + "}}";
        Sprite sprite{.source = folder.add("a.json", json), .tag = "t"};
        QCOMPARE(timesOf(load(sprite)), QList({30.0, 20.0, 10.0, 20.0}));
        sprite.frameCount = 2;
        QCOMPARE(timesOf(load(sprite)), QList({30.0, 20.0}));
    }

    void framesThatAreNamedAfterTheirTagsBelongToThem() {
        const Atlases folder;
        const QByteArray tags = tagsOf({tagOf("idle", 0, 3), tagOf("walk", 4, 5, "reverse"), tagOf("hit 2", 9, 9)});
        const QString json = folder.atlas({"s #walk 0.ase", "s #walk 1.ase", "s #hit 2.ase"}, tags);
        SpriteCache cache;
        QCOMPARE(cache.load(Sprite{.source = json}).notes.tags, QStringList({"walk", "hit 2"}));
        QCOMPARE(redsOf(cache.load(Sprite{.source = json, .tag = "walk"})), QList({1, 0}));
        QCOMPARE(redsOf(cache.load(Sprite{.source = json, .tag = "hit 2"})), QList({2}));
    }

    void aBadTagSpoilsOnlyItself() {
        const Atlases folder;
        const QString json = folder.atlas(sixFrames, tagsOf({tagOf("far", 4, 6), tagOf("odd", 0, 1, "sideways")}));
        QCOMPARE(redsOf(load({.source = json})), QList({0, 1, 2, 3, 4, 5}));
        VERIFY_CONTAINS(problemOf(load({.source = json, .tag = "far"})), "a.json", "tag \"far\"", "from 0 to 5");
        VERIFY_CONTAINS(problemOf(load({.source = json, .tag = "odd"})), "sideways", "pingpong_reverse");
        const SpriteArt gone = load({.source = json, .tag = "gone"});
        VERIFY_CONTAINS(problemOf(gone), "no tag \"gone\"; the tags are far, odd");
        QCOMPARE(gone.notes.tags, QStringList({"far", "odd"}));
        VERIFY_CONTAINS(problemOf(load({.source = folder.atlas(sixFrames), .tag = "t"})), "export with Tags");
        VERIFY_CONTAINS(warningsOf(load({.source = folder.filePath("a.png"), .tag = "t"})), "\"t\" is not used");
    }

    void limitsAreRefusedBeforeDecoding() {
        const ArtFolder folder; // with no image, which would be the error otherwise
        const auto refusal = [&](const QByteArray& json) {
            const SpriteArt art = load({.source = folder.add("a.json", json)});
            return art.pastLimit ? problemOf(art) : QString();
        };
        const QByteArray large = R"({"frame": {"x": 0, "y": 0, "w": 8000, "h": 8000}, "sourceSize": {"w": 1, "h": 1}})";
        VERIFY_CONTAINS(refusal(R"({"frames": [)" + QByteArray("0,").repeated(65536) + "0]}"), "a.json",
                        "65536 frames");
        VERIFY_CONTAINS(refusal(R"({"textures": [)" + QByteArray("0,").repeated(65536) + "0]}"), "65536 items");
        VERIFY_CONTAINS(refusal(R"({"frames": [)" + large + "," + large + "]}"), "together are past the limit");
        const QByteArray deep = R"({"frames": )" + QByteArray(65, '[') + QByteArray(65, ']') + "}";
        VERIFY_CONTAINS(problemOf(load({.source = folder.add("a.json", deep)})), "64");
    }
};

ARCSKETCH_TEST(AtlasTest)
#include "atlas_test.moc"
