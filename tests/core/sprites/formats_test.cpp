#include "tests/core/sprites/art_folder.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Red, then blue at half strength. Type 2 is plain, and 10 compressed.
QByteArray tgaOf(char type, const QByteArray& pixels) {
    return QByteArray::fromHex("0000") + type + QByteArray::fromHex("0000000000 00000000 0200 0100 20 28" + pixels) +
           QByteArray(8, 0) + "TRUEVISION-XFILE." + '\0';
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT
private slots:
    void anAnimatedPngSaysThatItsOtherFramesAreLeftOut() {
        const SpriteArt art = load({.source = fixture("animated/s.png")});
        QCOMPARE(imagesOf(art), QList{edged(16, 0xff4040)});
        VERIFY_CONTAINS(warningsOf(art), "s.png: only the first frame of an animated PNG", "save it as a sheet");
        QCOMPARE(warningsOf(load({.source = fixture("spacing/s.png")})), "");
    }

    void aWebPFileIsReadWhateverItsName() {
        const ArtFolder folder;
        QVERIFY(edged(5, 0x4080ff).save(folder.filePath("a.png"), "WEBP", 100));
        QCOMPARE(imagesOf(load({.source = folder.filePath("a.png")})), QList{edged(5, 0x4080ff)});
    }

    void anAnimatedWebPFileKeepsItsFramesAndTimes() {
        // Red on the left for 30 ms, which is then cleared, and blue on the right for 200.
        const QByteArray webp = QByteArray::fromHex(
            "52494646 84000000 57454250 56503858 0a000000 12000000 030000 030000 414e494d 06000000 ffffffff 0000"
            "414e4d46 28000000 000000 000000 010000 030000 1e0000 03 5650384c 0f000000 2f01c000100710fd8ffe0722a2ff0100"
            "414e4d46 28000000 010000 000000 010000 030000 c80000 00 5650384c 0f000000 "
            "2f01c000000710d1fffe0722a2ff0100");
        const ArtFolder folder;
        const SpriteArt art = load({.source = folder.add("a.webp", webp)});
        QCOMPARE(imagesOf(art),
                 QList({filled({2, 4}, Qt::red).copy(0, 0, 4, 4), filled({2, 4}, Qt::blue).copy(-2, 0, 4, 4)}));
        QCOMPARE(timesOf(art), QList({30.0, 200.0}));
    }

    void aPlainTgaFileIsRead() {
        const ArtFolder folder;
        const SpriteArt art = load({.source = folder.add("a.TGA", tgaOf(2, "0000ffff ff000080"))});
        QCOMPARE(problemOf(art), "");
        QCOMPARE(art.frames->front().image.pixelColor(0, 0), QColor(255, 0, 0));
        QCOMPARE(art.frames->front().image.pixelColor(1, 0), QColor(0, 0, 255, 128));
    }

    void aFormatThatCannotBeReadIsNamed() {
        const ArtFolder folder;
        const auto problem = [&](const QString& name, const QByteArray& bytes) {
            return problemOf(load({.source = folder.add(name, bytes)}));
        };
        VERIFY_CONTAINS(problem("a.aseprite", QByteArray::fromHex("80000000 e0a5 0100")), "Aseprite's own files",
                        "Export Sprite Sheet");
        VERIFY_CONTAINS(problem("a.tga", tgaOf(10, "01 0000ffff ff000080")), "TGA", "no compression", "save it as PNG");
        VERIFY_CONTAINS(problem("old.tga", tgaOf(2, QByteArray(64, 'f')).chopped(26)), "only TGA 2.0");
        VERIFY_CONTAINS(problem("a.png", "8BPS"), "Photoshop files cannot be read; save it as PNG");
        VERIFY_CONTAINS(problem("a.webp", "RIFF1234WEBP"), "the WebP file is damaged");
        VERIFY_CONTAINS(problem("frames/1.kra", "PK"), "Krita files");
        VERIFY_CONTAINS(problemOf(load({.source = folder.filePath("frames")})), "Krita files");
    }
};

ARCSKETCH_TEST(FormatsTest)
#include "formats_test.moc"
