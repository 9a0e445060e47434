#include "core/playback/quads.h"
#include "core/sprites/builtins.h"
#include "core/sprites/sheet.h"
#include "tests/core/sprites/art_folder.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

SpriteArt artFrom(Frames frames) {
    return artOf({.name = "art"}, std::make_shared<const Frames>(std::move(frames)));
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT
private slots:
    /// After a change to a drawing, copy the picture that this saves over the one in resources/sprites.
    void eachDrawingsPixelsAreThoseOfItsSvg() {
        const QFileInfoList drawings = QDir(sourcePath("resources/sprites")).entryInfoList({"*.svg"});
        QVERIFY(!drawings.isEmpty());
        for (const QFileInfo& drawing : drawings) {
            const Frame& frame = builtinFrames("builtin:" + drawing.baseName())->front();
            const QImage painted =
                frame.sharper.front().scaled(frame.image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QCOMPARE(frame.sharper.front().size(), 2 * frame.image.size());
            double difference = 0;
            for (qsizetype at = 0; at < painted.sizeInBytes(); ++at)
                difference += std::abs(painted.constBits()[at] - frame.image.constBits()[at]);
            // Qt's versions differ by less than this, in levels a channel.
            if (const QString fresh = QDir::temp().filePath(drawing.baseName() + ".png");
                difference / static_cast<double>(painted.sizeInBytes()) > 0.1)
                QFAIL(qPrintable("the SVG now paints " + (painted.save(fresh) ? fresh : drawing.baseName())));
        }
    }

    void everyBuiltinComesBackFromItsSheetExactly() {
        QTest::failOnWarning(QRegularExpression("."));
        const ArtFolder folder;
        for (const Sprite& sprite : builtinSprites()) {
            const SpriteArt art = SpriteCache().load(sprite);
            QCOMPARE(problemOf(art), "");
            const Sheet sheet = packSheet(art, "sheet.png");
            folder.add("sheet.png", sheet.png);
            const SpriteArt back = loadSheets({sheet.sprite}, folder.path()).find(art.baked.name);
            QVERIFY(back.baked.style == sprite.style);
            QCOMPARE(back.frames->size(), art.frames->size());
            for (std::size_t i = 0; i < art.frames->size(); ++i)
                QCOMPARE((*back.frames)[i].image, (*art.frames)[i].image);
        }
    }

    void builtinsShowAndAreNotCutOff() {
        for (const Sprite& sprite : builtinSprites()) {
            const std::shared_ptr<const Frames> frames = builtinFrames(sprite.source);
            const QImage& first = frames->front().image;
            const Vec2 pivot = sprite.style.pivot;
            QVERIFY2(qAlpha(first.pixel(int(pivot.x * first.width()) - 1, int(pivot.y * first.height()))) > 200,
                     qPrintable(sprite.name));
            QCOMPARE(pivot.x, std::round(pivot.x * 1000) / 1000); // as an export writes it
            QCOMPARE(pivot.y, std::round(pivot.y * 1000) / 1000);
            for (const Frame& frame : *frames) {
                const QImage& image = frame.image;
                for (int y = 0; y < image.height(); ++y)
                    QVERIFY2(qAlpha(image.pixel(0, y) | image.pixel(image.width() - 1, y)) < 64,
                             qPrintable(sprite.name));
            }
        }
    }

    void gamesPlaceTheDartAsThePreviewDoes() {
        const BakedSprite dart = SpriteSet().find("").baked;
        QVERIFY(dart.frames == std::vector{Quads::dartFrame} && dart.style == SpriteStyle{.pivot = Quads::dartPivot});
    }

    void noSpriteIsTheDartAndAWrongNameListsTheRest() {
        QCOMPARE(SpriteSet().find("").frames, builtinFrames("builtin:dart"));
        QVERIFY(SpriteSet().find("ghost").problem);
        VERIFY_CONTAINS(problemOf(SpriteCache().load(Sprite{.source = "builtin:firebal"})), "dart, fireball, arrow");
    }

    void paddingRepeatsEachFramesEdge() {
        const QList<QColor> colours{Qt::red, Qt::green, Qt::blue, Qt::yellow, Qt::cyan};
        Frames frames;
        for (int i = 0; i < colours.size(); ++i)
            frames.emplace_back(filled({3 + i * 4, 12 - i * 2}, colours[i]), 10 + i);
        const Sheet sheet = packSheet(artFrom(frames), "sheet.png");
        QCOMPARE(sheet.sprite.image, "sheet.png");
        QVERIFY(layOutSheet(artFrom(frames), "sheet.png") == sheet.sprite);
        const QImage image = QImage::fromData(sheet.png).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (int i = 0; i < colours.size(); ++i) {
            const SpriteFrame& frame = sheet.sprite.frames[i];
            const QSize padded(frame.w + 2, frame.h + 2);
            QCOMPARE(image.copy({QPoint(frame.x - 1, frame.y - 1), padded}), filled(padded, colours[i]));
            QCOMPARE(frame.time, 10.0 + i);
        }
    }

    void clearPixelsTakeTheirNeighboursColour() {
        const Sheet sheet = packSheet(artFrom({gridOf(1, 1, {5, 5}, 1)}), "sheet.png");
        const SpriteFrame& frame = sheet.sprite.frames[0];
        QCOMPARE(QImage::fromData(sheet.png).pixel(frame.x, frame.y + 2), qRgba(0, 0, 200, 0));
    }

    void bytesDependOnlyOnThePixels() {
        QImage labelled = filled({6, 6}, Qt::red);
        labelled.setText("Saved", "today");
        labelled.setDotsPerMeterX(1234);
        QCOMPARE(encodePng(labelled), encodePng(filled({6, 6}, Qt::red)));
        QCOMPARE(packSheet(artFrom({labelled}), "a.png").png,
                 packSheet(artFrom({filled({6, 6}, Qt::red)}), "b.png").png);
    }

    void theWidestArtGoesWithoutPadding() {
        const Sheet sheet = packSheet(artFrom({filled({8192, 2}, Qt::red)}), "sheet.png");
        QCOMPARE(QImage::fromData(sheet.png).size(), QSize(8192, 2));
        const SpriteArt cross = artFrom({filled({8192, 2}, Qt::red), filled({2, 8192}, Qt::red)});
        QVERIFY_THROWS_EXCEPTION(Error, packSheet(cross, "sheet.png"));
    }

    void aBadSheetGivesAPlaceholder() {
        const ArtFolder folder;
        folder.add("small.png", filled({4, 4}, Qt::red));
        const SpriteSet set = loadSheets({{.name = "a", .image = "gone.png", .frames = {{0, 0, 4, 4}}},
                                          {.name = "b", .image = "small.png", .frames = {{2, 0, 4, 4}}},
                                          {.name = "c", .image = "small.png", .frames = {{0, 0, -4, -4}}},
                                          {.name = "d", .image = "small.png"}},
                                         folder.path());
        QCOMPARE(set.warnings().size(), 4);
    }
};

ARCSKETCH_TEST(SheetTest)
#include "sheet_test.moc"
