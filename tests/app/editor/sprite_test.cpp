#include "app/style/theme.h"
#include "tests/app/editor/editor.h"
#include "tests/support/errors.h"

#include <QComboBox>
#include <QListWidget>
#include <QPainter>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

QString fixture(const QString& name) {
    return sourcePath("tests/core/sprites/fixtures/" + name);
}

/// The columns of a widget's middle row that have just this colour.
QList<int> columnsOf(QWidget* widget, const QColor& colour, int below = 0) {
    const QImage picture = widget->grab().toImage();
    QList<int> columns;
    for (int x = 0; x < picture.width(); ++x) {
        if (picture.pixelColor(x, picture.height() / 2 + below) == colour)
            columns << x;
    }
    return columns;
}

} // namespace

class SpriteTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;

    void dropAndSelect(const QString& path) {
        editor_->drop({path});
        auto* list = editor_->find<QListWidget>("spriteList");
        editor_->mouse(QTest::MouseClick, list->viewport(),
                       list->visualItemRect(list->item(list->count() - 1)).center());
        QCoreApplication::processEvents();
    }

    QStringList shownAmong(QStringList names) const {
        names.removeIf([&](const QString& name) { return !editor_->find(name)->isVisible(); });
        return names;
    }

    const SpriteArt& art() const {
        return editor_->workspace.artwork.sprites().find(editor_->document.selection().sprite.toStdString());
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        editor_->loadPath(R"({"x": 100, "y": 100}, {"x": 400, "y": 100})");
    }
    void cleanup() { editor_.reset(); }

    void aPlainImageShowsNoMoreUntilItIsCut() {
        const QStringList rows{"columns", "margin", "sheetCloseUp", "tag", "copyForTag"};
        QImage image(200, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(editor_->folder.filePath("bar.png")));
        dropAndSelect(editor_->folder.filePath("bar.png"));
        QCOMPARE(shownAmong(rows), QStringList{"columns"});
        QVERIFY(columnsOf(editor_->find("sheet"), theme::accent).isEmpty());
        editor_->type("columns", "2");
        QCOMPARE(shownAmong(rows), QStringList({"columns", "margin", "sheetCloseUp"}));
        editor_->type("margin", "3");
        QCOMPARE(art().frames->front().image.size(), QSize(97, 14));
        editor_->type("margin", "10"); // leaves nothing, and can be mended
        QVERIFY(art().problem);
        QCOMPARE(shownAmong(rows), QStringList({"columns", "margin", "sheetCloseUp"}));
    }

    void theGridFallsWhereTheSheetIsCut() {
        dropAndSelect(fixture("spacing/s.png"));
        QWidget* sheet = editor_->find("sheet");
        const QList<int> lines = columnsOf(sheet, theme::accent, 4);
        QCOMPARE(lines.size(), 12);
        const int zoom = (lines[1] - lines[0]) / 16;
        for (int cell = 0; cell < 6; ++cell) {
            QCOMPARE(lines[2 * cell] - lines[0], cell * 20 * zoom);
            QCOMPARE(lines[2 * cell + 1] - lines[2 * cell], 16 * zoom);
        }
        QCOMPARE(columnsOf(sheet, QColor(0xff4040), 4).first(), lines[0] + zoom); // inside its white edge

        // The close-up starts on the last cell, and goes where the sheet is pressed.
        QWidget* closeUp = editor_->find("sheetCloseUp");
        QVERIFY(columnsOf(closeUp, QColor(0x40ffff), 4).size() >= 14 * 2);
        QVERIFY(columnsOf(closeUp, QColor(0xff4040), 4).isEmpty());
        editor_->mouse(QTest::MouseClick, sheet, QPointF(lines[0] + 8 * zoom, sheet->height() / 2.0));
        QVERIFY(columnsOf(closeUp, QColor(0xff4040), 4).size() >= 14 * 2);

        editor_->type("frameCount", "5");
        QCOMPARE(columnsOf(sheet, theme::accent, 4), lines.first(10));
        QVERIFY(columnsOf(sheet, QColor(0x40ffff), 4).isEmpty()); // darkened
    }

    void aTagIsChosenFromAListAndCopiedForAnother() {
        dropAndSelect(fixture("padding/s.json"));
        QVERIFY(!editor_->find("tag")->isVisible());
        dropAndSelect(sourcePath("tests/core/project_file/fixtures/art/tiles.json"));
        QCOMPARE(shownAmong({"tag", "copyForTag", "columns"}), QStringList{"tag"});
        QCOMPARE(editor_->find<QComboBox>("tag")->count(), 3);
        editor_->choose("tag", "back");
        QCOMPARE(art().frames->size(), 2U);
        QCOMPARE(art().baked.frames[0].time, 30.0);
        editor_->clickOn("copyForTag");
        const std::vector<Sprite> sprites = editor_->document.project().sprites;
        QCOMPARE(QStringList({sprites.at(1).tag, sprites.at(2).tag}), QStringList({"back", "first"}));
        QCOMPARE(art().baked.frames[0].time, 10.0);
        QVERIFY(!editor_->find("copyForTag")->isVisible());
        editor_->choose("tag", "All frames");
        QCOMPARE(art().frames->size(), 3U);
    }

    void someNumberedFramesAreTakenAlone() {
        const auto path = [&](int number) { return editor_->folder.filePath(QString("walk_%1.png").arg(number)); };
        for (int number = 1; number <= 6; ++number) {
            QImage image(number, 4, QImage::Format_RGB32);
            image.fill(Qt::red);
            QVERIFY(image.save(path(number)));
        }
        VERIFY_CONTAINS(editor_->answering({"One Sprite"}, [&] { editor_->drop({path(5), path(2), path(3)}); }),
                        "the 3 images");
        QCOMPARE(editor_->clip().sprite, "walk");
        QList<int> widths;
        for (const SpriteFrame& frame : editor_->workspace.artwork.sprites().find("walk").baked.frames)
            widths << frame.w;
        QCOMPARE(widths, QList({2, 3, 5}));
    }

    void aDropSaysWhatItLeftOut() {
        editor_->drop({fixture("animated/s.png")});
        VERIFY_CONTAINS(editor_->notice(), "animated PNG");
        writeContents(editor_->folder.filePath("hero.aseprite"), "binary");
        editor_->drop({editor_->folder.filePath("hero.aseprite")});
        VERIFY_CONTAINS(editor_->notice(), "Export Sprite Sheet");
    }
};

ARCSKETCH_TEST(SpriteTest)
#include "sprite_test.moc"
