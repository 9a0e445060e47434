#include "app/manual/manual_view.h"
#include "tests/app/editor/editor.h"

#include <QApplication>
#include <QDirIterator>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>
#include <QXmlStreamReader>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

QStringList pagesIn(const QString& folder) {
    QStringList pages;
    const QDir docs(sourcePath("docs"));
    for (QDirIterator found(docs.filePath(folder), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        pages << docs.relativeFilePath(found.next());
    return pages;
}

QList<QTextCharFormat> formatsOf(const ManualView& view) {
    QList<QTextCharFormat> formats;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next())
        for (const QTextLayout::FormatRange& range : block.textFormats())
            formats << range.format;
    return formats;
}

QList<ManualView*> manualViews() {
    QList<ManualView*> views;
    for (const QWidget* window : QApplication::topLevelWidgets())
        views << window->findChildren<ManualView*>();
    return views;
}

/// All that the editor can say, with no marks for shortcut keys.
QStringList editorTexts() {
    QStringList texts;
    QXmlStreamReader catalogue(contentsOf(sourcePath("resources/translations/arcsketch_zh_CN.ts")));
    while (!catalogue.atEnd())
        if (catalogue.readNext() == QXmlStreamReader::StartElement && catalogue.name() == u"source")
            texts << catalogue.readElementText().remove('&').remove("…");
    return texts;
}

} // namespace

/// What a new user meets: the welcome screen, the tutorials and the manual.
class HelpTest : public QObject {
    Q_OBJECT

    static QList<QToolButton*> cardsOnShow(const QWidget& parent) {
        QList<QToolButton*> cards = parent.findChildren<QToolButton*>(QRegularExpression("Card$"));
        cards.removeIf([](const QToolButton* card) { return !card->isVisible(); });
        return cards;
    }

private slots:
    void aClickOnAPictureOpensItsExample() {
        Editor editor;
        editor.clickOn("example-04-magic-missiles.arcsketchCard");
        QVERIFY(editor.clipNames().contains("salvo"));
        QVERIFY(cardsOnShow(editor.window).isEmpty());
    }

    void aDragFromAPictureDraws() {
        Editor editor;
        QWidget* card = editor.find("example-04-magic-missiles.arcsketchCard");
        editor.dragIn(card, {20, 20}, {320, -180});
        QCOMPARE(editor.clipNames(), QStringList{"shot"});
        COMPARE_POINT(editor.nodes().back().position - editor.nodes().front().position, 300, -200, 1);
        editor.trigger("undo");
        QVERIFY(card->isVisible());
    }

    void theShelfShowsAsManyAsFit() {
        Editor editor;
        qsizetype before = 0;
        for (const int width : {1020, 1600}) {
            editor.window.resize(width, 800);
            editor.settle();
            const QList<QToolButton*> cards = cardsOnShow(editor.window);
            QVERIFY(cards.size() > before);
            before = cards.size();
            for (const QToolButton* card : cards)
                QCOMPARE(card->width(), card->sizeHint().width());
        }
    }

    void moreHasAPictureOfEachExample() {
        const Editor editor;
        QMenu* gallery = editor.find<QToolButton>("moreExamples")->menu();
        gallery->popup({});
        const QList<QToolButton*> cards = cardsOnShow(*gallery);
        QCOMPARE(cards.size(), QDir(sourcePath("resources/examples")).entryList({"*.arcsketch"}).size());
        for (const QToolButton* card : cards)
            QVERIFY2(!card->icon().pixmap(card->iconSize()).isNull(), qPrintable(card->text()));
        QTest::mouseClick(cards.first(), Qt::LeftButton);
        QVERIFY(!gallery->isVisible() && !editor.clipNames().isEmpty());
    }

    void helpOpensEachTutorial() {
        Editor editor;
        QCOMPARE(pagesIn("tutorials").size(), 3);
        for (const QString& page : pagesIn("tutorials")) {
            editor.trigger("help-" + page);
            QCOMPARE(manualViews().size(), 1);
            const ManualView* view = manualViews().first();
            QVERIFY(view->isVisible());
            QVERIFY(contentsOf(sourcePath("docs/" + page)).startsWith("# " + view->title().toUtf8() + '\n'));
        }
    }

    void theTutorialsUseTheEditorsLabels() {
        const QStringList texts = editorTexts() << R"(Add Variant "hard")" << "Godot 4";
        const QRegularExpression bold(R"(\*\*([^*]+)\*\*)");
        QStringList unknown;
        for (const QString& page : pagesIn("tutorials")) {
            const QString text = QString::fromUtf8(contentsOf(sourcePath("docs/" + page))).simplified().remove("…");
            for (const QRegularExpressionMatch& match : bold.globalMatch(text))
                for (const QString& label : match.captured(1).split(" > "))
                    if (!texts.contains(label))
                        unknown << page + ": " + label;
        }
        QCOMPARE(unknown.join(", "), "");
    }

    void everyPictureFitsAndEveryLinkLeadsSomewhere() {
        ManualView view;
        view.resize(600, 500);
        view.show();
        QSet<QString> places, links;
        for (const QString& page : pagesIn(".")) {
            view.showPage(page);
            places << view.source().toString();
            for (const QTextCharFormat& format : formatsOf(view)) {
                for (const QString& anchor : format.anchorNames())
                    places << view.source().toString() + '#' + anchor;
                if (const QUrl link = view.source().resolved(QUrl(format.anchorHref())); link.scheme() == "qrc")
                    links << link.toString();
                if (const QTextImageFormat picture = format.toImageFormat(); picture.isValid())
                    QVERIFY2(picture.width() > 0 && picture.width() < view.viewport()->width(),
                             qPrintable(picture.name()));
            }
            const QString text = QString::fromUtf8(contentsOf(sourcePath("docs/" + page)));
            for (const QRegularExpressionMatch& match : QRegularExpression(R"(\]\(([\w./-]+)[)#])").globalMatch(text))
                QVERIFY2(QFileInfo(sourcePath("docs/" + page)).dir().exists(match.captured(1)),
                         qPrintable(page + ": " + match.captured(1)));
        }
        QVERIFY(links.size() > pagesIn(".").size());
        QCOMPARE((links - places).values().join(' '), "");
    }

    void aTutorialKeepsItsPlaceAndCanBeSearched() {
        Editor editor;
        editor.trigger("help-tutorials/boss.md");
        ManualView* view = manualViews().first();
        auto* finder = view->window()->findChild<QLineEdit*>();
        QTest::keyClicks(finder, "on_hit");
        const QTextCursor first = view->textCursor();
        QCOMPARE(first.selectedText(), "on_hit");
        const int place = view->verticalScrollBar()->value();
        QVERIFY(place > 0);
        editor.trigger("help-tutorials/boss.md");
        QCOMPARE(view->verticalScrollBar()->value(), place);
        QTest::keyClick(finder, Qt::Key_Return);
        QVERIFY(view->textCursor().position() > first.position());
        QTest::keyClick(finder, Qt::Key_Return); // the script has it twice
        QCOMPARE(view->textCursor().position(), first.position());
    }

    void aLinkScrollsToItsHeadingAndBackReturns() {
        Editor editor;
        editor.trigger("help-guide.md");
        ManualView* view = manualViews().first();
        view->showPage("command-line.md#limits");
        QVERIFY(view->verticalScrollBar()->value() > 0);
        view->window()->findChild<QAction*>("manualBack")->trigger();
        QCOMPARE(view->title(), "Using the editor");
    }
};

ARCSKETCH_TEST(HelpTest)
#include "help_test.moc"
