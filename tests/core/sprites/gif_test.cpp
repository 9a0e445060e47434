#include "core/sprites/gif_reader.h"
#include "tests/core/sprites/art_folder.h"

#include <gif_lib.h>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// A pixel is a letter: r, g, b, or . for clear.
const QByteArray letters = "rgb.";

struct GifFrame {
    QByteArrayList rows; ///< in the order of the file
    QPoint corner;
    int disposal = DISPOSE_DO_NOT;
    int delay = 5; ///< hundredths of a second
    bool interlaced = false;
    bool swapsRedAndBlue = false; ///< by a palette of its own
};

/// Its background colour is green.
QByteArray gifOf(QSize screen, const std::vector<GifFrame>& frames) {
    std::array<GifColorType, 4> usual{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}}}, swapped{usual[2], usual[1], usual[0]};
    const ColorMapObject global{4, 2, false, usual.data()}, local{4, 2, false, swapped.data()};
    QByteArray bytes;
    const auto append = [](GifFileType* gif, const GifByteType* data, int size) {
        static_cast<QByteArray*>(gif->UserData)->append(QByteArrayView(data, size));
        return size;
    };
    GifFileType* gif = EGifOpen(&bytes, append, nullptr);
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, screen.width(), screen.height(), 2, 1, &global);
    for (const GifFrame& frame : frames) {
        const GraphicsControlBlock control{frame.disposal, false, frame.delay, 3};
        std::array<GifByteType, 4> extension{};
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, int(EGifGCBToExtension(&control, extension.data())),
                         extension.data());
        EGifPutImageDesc(gif, frame.corner.x(), frame.corner.y(), int(frame.rows[0].size()), int(frame.rows.size()),
                         frame.interlaced, frame.swapsRedAndBlue ? &local : nullptr);
        for (const char letter : frame.rows.join())
            EGifPutPixel(gif, GifPixelType(letters.indexOf(letter)));
        GifFreeMapObject(std::exchange(gif->Image.ColorMap, nullptr)); // giflib leaks it if the next frame has none
    }
    EGifCloseFile(gif, nullptr);
    return bytes;
}

/// Each frame's pixels, row after row.
QByteArrayList shown(const QByteArray& gif) {
    const QList<QRgb> colours{0xffff0000, 0xff00ff00, 0xff0000ff, 0};
    GifReader reader(gif, "a.gif");
    QByteArrayList frames(reader.frameCount());
    for (QByteArray& frame : frames) {
        const QImage image = reader.read();
        for (int i = 0; i < image.width() * image.height(); ++i)
            frame += ('?' + letters).at(colours.indexOf(image.pixel(i % image.width(), i / image.width())) + 1);
    }
    return frames;
}

} // namespace

class GifTest : public QObject {
    Q_OBJECT
private slots:
    void aDisposedAreaIsCleared() {
        const SpriteArt art = load({.source = fixture("dispose/s.gif")});
        QCOMPARE(timesOf(art), QList({100.0, 100.0, 100.0}));
        QCOMPARE(art.frames->back().image, filled({12, 12}, Qt::blue).copy(-36, -36, 48, 48));
    }

    void eachDisposalLeavesWhatABrowserDoes() {
        const auto last = [](int disposal) {
            return shown(gifOf({4, 1}, {{{"rrr"}}, {{"b."}, {1, 0}, disposal}, {{"g"}, {3, 0}}})).last();
        };
        QCOMPARE(last(DISPOSAL_UNSPECIFIED), "rbrg");
        QCOMPARE(last(DISPOSE_DO_NOT), "rbrg");
        QCOMPARE(last(DISPOSE_BACKGROUND), "r..g");
        QCOMPARE(last(DISPOSE_PREVIOUS), "rrrg");
        QCOMPARE(shown(gifOf({2, 1}, {{{"r"}, {}, DISPOSE_PREVIOUS}, {{"b"}, {1, 0}}})), QByteArrayList({"r.", ".b"}));
    }

    void interlacedRowsAndOwnPalettesAreFollowed() {
        // Rows 0 and 8, then 4, then 2 and 6, then the odd ones.
        const GifFrame interlaced{.rows = {"r", "r", "g", "b", "b", ".", ".", ".", "."}, .interlaced = true};
        QCOMPARE(shown(gifOf({1, 9}, {interlaced})), QByteArrayList{"r.b.g.b.r"});
        QCOMPARE(shown(gifOf({2, 1}, {{.rows = {"rg"}, .swapsRedAndBlue = true}, {{".r"}}})),
                 QByteArrayList({"bg", "br"}));
    }

    void onlyTheFirstFrameCanWidenThePicture() {
        QCOMPARE(shown(gifOf({1, 1}, {{{"rr"}}, {{"bb"}, {1, 0}}})), QByteArrayList({"rr", "rb"}));
    }

    void theShortestDelaysAreSlowedDown() {
        const ArtFolder folder;
        const QByteArray gif =
            gifOf({1, 1}, {{.rows = {"r"}, .delay = 0}, {.rows = {"g"}, .delay = 1}, {.rows = {"b"}, .delay = 2}});
        QCOMPARE(timesOf(load({.source = folder.add("saved as.png", gif)})), QList({100.0, 100.0, 20.0}));
    }

    void aStillGifIsASheet() {
        const ArtFolder folder;
        const SpriteArt art = load({.source = folder.add("a.gif", gifOf({2, 1}, {{{"br"}}})), .columns = 2});
        QCOMPARE(redsOf(art), QList({0, 255}));
        QCOMPARE(timesOf(art), QList({50.0, 50.0}));
    }

    void aGifThatIsCutShortKeepsItsWholeFrames() {
        const ArtFolder folder;
        const QByteArray gif = gifOf({1, 1}, {{{"r"}}, {{"b"}}});
        const auto without = [&](int bytes) { return load({.source = folder.add("a.gif", gif.chopped(bytes))}); };
        QCOMPARE(redsOf(without(1)), QList({255, 0}));
        QCOMPARE(warningsOf(without(1)), "");
        QCOMPARE(redsOf(without(3)), QList({255}));
        VERIFY_CONTAINS(warningsOf(without(3)), "a.gif: the GIF is damaged after frame 1");
        VERIFY_CONTAINS(problemOf(without(27)), "a.gif", "damaged: it ends too soon");
    }

    void limitsAreRefusedBeforeDecoding() {
        VERIFY_ERROR(GifReader(gifOf({8193, 1}, {{{"r"}}}), "a.gif"), "a.gif: the image is 8193 x 1");
        QByteArray gif = gifOf({1, 1}, {{{"r"}}, {{"b"}}});
        gif.replace(gif.lastIndexOf(',') + 5, 4, "\xff\xff\xff\xff"); // the size of the second frame
        VERIFY_ERROR(shown(gif), "65535 x 65535, past the limit");
        const ArtFolder folder;
        const SpriteArt art =
            load({.source = folder.add("a.gif", gifOf({1, 1}, std::vector<GifFrame>(65537, {{"r"}})))});
        VERIFY_CONTAINS(problemOf(art), "65536 frames");
    }
};

ARCSKETCH_TEST(GifTest)
#include "gif_test.moc"
