#include "app/render/excerpt.h"
#include "app/render/pictures.h"
#include "core/base/stop.h"
#include "core/sprites/builtins.h"
#include "core/sprites/images.h"
#include "tests/app/render/painting.h"

#include <QImageReader>
#include <QTemporaryDir>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr QRgb stageColour = 0xff14171d;
const Stage stage{200, 100};

/// From 20,50 to 180,50.
BakedClip shot(double duration, After after = After::Stop) {
    return {.name = "shot",
            .sprite = "art",
            .duration = duration,
            .after = after,
            .life = after == After::Stop ? duration : endlessLife,
            .keys = {{0, 20, 50}, {duration, 180, 50}},
            .looks = {{}}};
}

/// Fires `count` shots every 100 ms, for ever.
BakedClip gun(std::size_t count) {
    BakedClip emitter = shot(100, After::Loop);
    emitter.name = "gun";
    emitter.visible = false;
    emitter.spawns.assign(count, {.clip = "shot"});
    return emitter;
}

/// The first clip is launched.
Scene sceneOf(const std::vector<BakedClip>& clips) {
    Export content;
    for (const BakedClip& each : clips)
        content.clips.push_back(std::make_shared<BakedClip>(each));
    return {Library(content), {{.clip = clips.front().name}}};
}

SpriteSet square() {
    return setOf({filled({10, 10}, red)});
}

struct Gif {
    explicit Gif(const QString& path) {
        QImageReader reader(path);
        for (QImage frame; reader.read(&frame);) {
            frames << frame.convertToFormat(QImage::Format_RGB32);
            starts << length;
            length += reader.nextImageDelay();
        }
        loops = reader.loopCount() == -1;
    }

    QList<QImage> frames;
    QList<int> starts;
    int length = 0;
    bool loops = false;
};

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT
private slots:
    void aStillHasTheBackdropPixelForPixel() {
        const QTemporaryDir folder;
        const Scene scene = sceneOf({shot(1000)});
        Warnings warnings;
        const PictureSubject subject{scene, square(), {200, 100, folder.filePath("back.png")}, &warnings};
        QCOMPARE(renderStill(subject, 500).pixel(0, 0), stageColour);
        QCOMPARE(warnings, Warnings{subject.stage.backdrop + ": backdrop: there is no such image"});

        writeContents(subject.stage.backdrop, encodePng(filled({150, 300}, blue)));
        writeStill(subject, 500, {folder.filePath("still.png")});
        const QImage still(folder.filePath("still.png"));
        QCOMPARE(still.size(), QSize(200, 100));
        QCOMPARE(QList({still.pixel(94, 50), still.pixel(95, 50), still.pixel(149, 99), still.pixel(150, 0)}),
                 QList({blue, red, blue, stageColour}));
    }

    void aSequenceHasAFileForEachFrame() {
        const QTemporaryDir folder;
        const Scene scene = sceneOf({shot(300)});
        Warnings warnings;
        const PictureSubject subject{scene, square(), stage, &warnings};
        writeSequence(subject, {.fps = 10}, {folder.filePath("shot.png")});
        QCOMPARE(filesIn(folder), QStringList({"shot-0001.png", "shot-0002.png", "shot-0003.png"}));
        QCOMPARE(QImage(folder.filePath("shot-0003.png")), renderStill(subject, 200));
        QCOMPARE(warnings, Warnings());
        writeSequence(subject, {.fps = 10, .length = 200}, {folder.filePath("shot.png")});
        QVERIFY(warnings.join("").contains("shot-0003.png"));
    }

    void aGifLoopsAndKeepsTrueTime() {
        const QTemporaryDir folder;
        const Scene scene = sceneOf({shot(1500)});
        const PictureSubject subject{scene, setOf({filled({10, 10}, red)}, {.crisp = true}), stage};
        for (const auto& [fps, frames] : {std::pair{30, 45}, {7, 11}, {144, 75}}) {
            writeGif(subject, {.fps = double(fps)}, {folder.filePath("shot.gif")});
            const Gif gif(folder.filePath("shot.gif"));
            QVERIFY(gif.loops);
            QCOMPARE(gif.length, 1500);
            QCOMPARE(gif.frames.size(), frames);
            for (int i = 0; i < frames; ++i)
                QCOMPARE(gif.frames[i], renderStill(subject, gif.starts[i]));
            QVERIFY(contentsOf(folder.filePath("shot.gif")).size() < 1500 + 80 * frames);
        }
    }

    void framesThatChangeNothingAreMerged() {
        const QTemporaryDir folder;
        const Scene scene = sceneOf({shot(100)});
        writeGif({scene, square(), stage}, {.fps = 10, .length = 3000}, {folder.filePath("shot.gif")});
        const Gif gif(folder.filePath("shot.gif"));
        QCOMPARE(gif.starts, QList({0, 100, 200}));
        QCOMPARE(gif.length, 3000);
    }

    void glowsKeepTheirShadesInAGif() {
        const QTemporaryDir folder;
        const Scene scene = sceneOf({shot(500)});
        const PictureSubject subject{scene, setOf(*builtinFrames("builtin:fireball")), stage};
        writeGif(subject, {}, {folder.filePath("shot.gif")});
        const Gif gif(folder.filePath("shot.gif"));
        const QRect fireball(60, 30, 80, 40);
        const QImage truth = renderStill(subject, gif.starts[6]);
        COMPARE_NEAR(meanDifference(gif.frames[6].copy(fireball), truth.copy(fireball)), 0, 1);
    }

    void cancellingLeavesWhatWasThere() {
        const QTemporaryDir folder;
        const Scene scene = sceneOf({shot(1000)});
        const QStringList names{"shot-0001.png", "shot.gif", "still.png"};
        for (const QString& name : names)
            writeContents(folder.filePath(name), "old");
        const auto cancelledLast = [&](const QString& name) {
            return PictureOutput{folder.filePath(name), {}, [](qsizetype done, qsizetype total) {
                                     if (done == total)
                                         throw Cancelled();
                                 }};
        };
        const PictureSubject subject{scene, square(), stage};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeGif(subject, {}, cancelledLast("shot.gif")));
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeSequence(subject, {}, cancelledLast("shot.png")));
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeStill(subject, 0, cancelledLast("still.png")));
        QCOMPARE(filesIn(folder), names);
        for (const QString& name : names)
            QCOMPARE(contentsOf(folder.filePath(name)), "old");
    }

    void limitsAreRefusedBeforeAnyPainting() {
        const QTemporaryDir folder;
        const auto refusal = [&](const Scene& scene, const Animation& animation) -> QString {
            try {
                writeGif({scene, square(), stage}, animation,
                         {folder.filePath("shot.gif"), {}, [](qsizetype, qsizetype) { throw Error("painted"); }});
                return {};
            } catch (const Error& error) {
                return error.message();
            }
        };
        QVERIFY(refusal(sceneOf({gun(6000), shot(5000)}), {.length = 4000}).contains("200,000 live bodies"));
        QVERIFY(refusal(sceneOf({shot(3'600'000)}), {.fps = 50}).contains("100000 frames"));
        QVERIFY(refusal(sceneOf({shot(100)}), {.fps = 0}).contains("frame rate"));
        QCOMPARE(filesIn(folder), QStringList());
    }

    void anEndlessSceneIsCutWhereItRepeats() {
        const auto excerptOf = [](const std::vector<BakedClip>& clips) {
            const auto [start, length] = naturalExcerpt(sceneOf(clips));
            return QList{start, length};
        };
        QCOMPARE(excerptOf({shot(700)}), QList({0.0, 700.0}));
        QCOMPARE(excerptOf({shot(1500, After::Loop)}), QList({0.0, 1500.0}));
        QCOMPARE(excerptOf({shot(300, After::PingPong)}), QList({0.0, 1200.0}));
        QCOMPARE(excerptOf({shot(1500, After::Chain)}), QList({0.0, 4500.0}));
        QCOMPARE(excerptOf({gun(1), shot(1750)}), QList({2000.0, 1000.0}));
        BakedClip withIntro = shot(3000, After::Loop);
        withIntro.loopStart = 500;
        withIntro.keys.insert(withIntro.keys.begin() + 1, {500, 0, 0});
        QCOMPARE(excerptOf({withIntro}), QList({0.0, 5500.0}));
    }
};

ARCSKETCH_TEST(PicturesTest)
#include "pictures_test.moc"
