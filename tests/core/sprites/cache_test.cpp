#include "tests/core/sprites/art_folder.h"

using namespace arcsketch;
using namespace arcsketch::test;

class CacheTest : public QObject {
    Q_OBJECT
private slots:
    void decodesOnceWhateverTheStyle() {
        const ArtFolder folder;
        SpriteCache cache;
        const QString source = folder.add("a.png", filled({4, 4}, Qt::red));
        const SpriteArt plain = cache.load(Sprite{.name = "plain", .source = source});
        const SpriteArt glowing = cache.load(Sprite{.source = source, .frameTime = 9, .style = {.additive = true}});
        QCOMPARE(glowing.frames, plain.frames);
        QVERIFY(glowing.baked.style.additive);
        QCOMPARE(glowing.baked.frames[0].time, 9.0);
    }

    void followsAFileThatAppearsChangesAndGoes() {
        const ArtFolder folder;
        SpriteCache cache;
        const std::vector<Sprite> sprites{{.name = "shot", .source = folder.filePath("a.png")}};
        QCOMPARE(cache.load(sprites).warnings(),
                 Warnings{sprites[0].source + ": sprite \"shot\": there is no such image"});
        QVERIFY(!cache.refresh());
        for (const int red : {4, 90}) {
            folder.add("a.png", filled({red, red}, QColor(red, 0, 0)));
            QVERIFY(cache.refresh());
            QCOMPARE(redsOf(cache.load(sprites).find("shot")), QList{red});
            QVERIFY(!cache.refresh());
        }
        QFile::remove(sprites[0].source);
        QVERIFY(cache.refresh());
        QCOMPARE(cache.load(sprites).warnings().size(), 1);
    }

    void followsAFoldersFramesAndAnAsepriteSheet() {
        const ArtFolder folder;
        SpriteCache cache;
        folder.add("frames/1.png", filled({4, 4}, Qt::red));
        folder.add("a.png", filled({4, 4}, Qt::red));
        const Sprite frames{.source = folder.filePath("frames")};
        const Sprite aseprite{
            .source = folder.add("a.json", QByteArray(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}]})"))};
        QCOMPARE(redsOf(cache.load(frames)), QList{255});
        QCOMPARE(redsOf(cache.load(aseprite)), QList{255});

        QTest::qSleep(20); // a folder's size need not change, so its date must
        folder.add("frames/2.png", filled({4, 4}, Qt::black));
        folder.add("a.png", filled({40, 40}, Qt::black));
        QVERIFY(cache.refresh());
        QCOMPARE(redsOf(cache.load(frames)), QList({255, 0}));
        QCOMPARE(redsOf(cache.load(aseprite)), QList{0});
    }

    void dropsTheOldestOfWhatNobodyHolds() {
        const ArtFolder folder;
        SpriteCache cache(1'000'000); // room for two
        const auto load = [&](int i) {
            return cache.load(Sprite{.source = folder.add(QString("%1.png").arg(i), filled({256, 256}, Qt::red))});
        };
        const SpriteArt held = load(0);
        std::vector<std::weak_ptr<const Frames>> others;
        for (int i = 1; i <= 6; ++i)
            others.push_back(load(i).frames);
        QVERIFY(others[2].expired());
        QVERIFY(!others[3].expired());
        QCOMPARE(load(0).frames, held.frames);
    }
};

ARCSKETCH_TEST(CacheTest)
#include "cache_test.moc"
