#include "app/document/clipboard.h"
#include "app/panels/clip_thumbnail.h"
#include "core/model/references.h"
#include "core/project_file/project_file.h"
#include "tests/app/editor/list_driver.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

QByteArray shot(const QString& name, const QString& more = {}) {
    return QString(R"({"name": "%1", "kind": "trajectory", "nodes": [{"x": 100, "y": 100}, {"x": 500, "y": 100}]%2})")
        .arg(name, more.isEmpty() ? more : ',' + more)
        .toUtf8();
}

QByteArray volley(const QString& name, const QString& fired, int count) {
    return QString(R"({"name": "%1", "kind": "volley", "clip": "%2", "count": %3})")
        .arg(name, fired)
        .arg(count)
        .toUtf8();
}

QByteArray fight() {
    return QByteArrayList{shot("dart"), volley("fan", "dart", 3), volley("ring", "dart", 12), volley("wall", "dart", 7),
                          shot("boss", R"("spawns": [{"at": 0.2, "clip": "fan"}, {"at": 0.6, "clip": "ring"}])")}
        .join(',');
}

/// The folder F has b and d, which are not neighbours in the file.
QByteArray withFolder() {
    return QByteArrayList{shot("a"), shot("b", R"("folder": "F")"), shot("c"), shot("d", R"("folder": "F")")}.join(',');
}

} // namespace

class ClipListTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> editor_;
    std::unique_ptr<ListDriver> list_;

    const Project& project() const { return editor_->document.project(); }
    QString selected() const { return editor_->document.selection().allClips().join(' '); }
    QString folderOf(const QString& name) const { return project().find(name)->folder; }
    int shotsOf(const QString& name) const { return project().find(name)->as<Volley>()->count; }
    bool shows(const QString& name) const {
        return std::ranges::any_of(editor_->window.findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    void clickLink(const QString& labelName, const QString& textBefore) {
        QWidget* label = editor_->find(labelName);
        editor_->mouse(QTest::MouseClick, label,
                       QPoint(label->fontMetrics().horizontalAdvance(textBefore) + 8, label->height() / 2));
    }

    /// Imports a file, and clicks these buttons and rows in the question that follows.
    void importChoosing(const QString& path, const QStringList& clicks) {
        QTimer poll;
        connect(&poll, &QTimer::timeout, this, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (auto* name = dialog ? dialog->findChild<QLineEdit*>("fileNameEdit") : nullptr) {
                name->setText(path);
                return static_cast<QDialog*>(dialog)->accept();
            }
            const auto* rows = dialog ? dialog->findChild<QListWidget*>("importList") : nullptr;
            for (const QString& text : rows ? clicks : QStringList()) {
                for (QPushButton* button : dialog->findChildren<QPushButton*>())
                    if (button->text().remove('&') == text)
                        QTest::mouseClick(button, Qt::LeftButton);
                for (const QListWidgetItem* row : rows->findItems(text, Qt::MatchStartsWith | Qt::MatchCaseSensitive))
                    QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualItemRect(row).center());
            }
        });
        poll.start(5);
        editor_->trigger("import");
    }

private slots:
    void init() {
        editor_ = std::make_unique<Editor>();
        list_ = std::make_unique<ListDriver>(*editor_);
    }
    void cleanup() { editor_.reset(); }

    void aProjectOfOneClipHasNothingToSearchOrFollow() {
        QVERIFY(!shows("variantButton"));
        editor_->load(shot("a"));
        for (const char* name : {"clipSearch", "uses", "usedBy", "variantNote", "variantFrame"})
            QVERIFY2(!shows(name), name);
    }

    void aFolderIsMadeOfTheSelectionAndNamedAtOnce() {
        editor_->load(fight());
        list_->click("fan");
        list_->click("wall", Qt::ControlModifier);
        editor_->key(Qt::Key_G, Qt::ControlModifier);
        list_->typeAndEnter("volleys");
        QCOMPARE(list_->rows(), "dart volleys fan wall ring boss");
        QCOMPARE(folderOf("wall"), "volleys");
        QCOMPARE(folderOf("ring"), "");

        editor_->mouse(QTest::MouseDClick, list_->widget()->viewport(), list_->middleOf("volleys"));
        list_->typeAndEnter("attacks");
        QCOMPARE(list_->rows(), "dart attacks fan wall ring boss");
        editor_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(list_->rows(), "dart volleys fan wall ring boss");

        list_->click("ring");
        editor_->key(Qt::Key_G, Qt::ControlModifier);
        list_->typeAndEnter("volleys");
        QVERIFY(editor_->notice().contains("taken"));
        QCOMPARE(folderOf("ring"), "ring");

        list_->click("volleys");
        editor_->key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(list_->rows(), "dart fan wall ring ring boss");
    }

    void aFolderOpensClosesAndSelectsItsClipsWithoutAnEdit() {
        editor_->load(withFolder());
        QCOMPARE(list_->rows(), "a F c");
        list_->clickArrow("F");
        QCOMPARE(list_->rows(), "a F b d c");
        QCOMPARE(selected(), "a");
        list_->click("b", Qt::ShiftModifier);
        QCOMPARE(selected(), "a b");
        list_->click("F");
        QCOMPARE(selected(), "b d");
        list_->click("b", Qt::ControlModifier);
        QCOMPARE(selected(), "d");
        editor_->key(Qt::Key_Left);
        QCOMPARE(list_->rows(), "a F c");
        editor_->key(Qt::Key_Down);
        QCOMPARE(selected(), "c");
        editor_->key(Qt::Key_PageUp); // into the closed folder
        QCOMPARE(selected(), "d");
        QCOMPARE(list_->rows(), "a F b d c");
        QVERIFY(!editor_->workspace.file.isModified());
    }

    void draggingReordersAndMovesIntoAndOutOfFolders() {
        editor_->load(withFolder());
        list_->drag("c", list_->topOf("a"));
        QCOMPARE(editor_->clipNames().join(' '), "c a b d");
        QCOMPARE(selected(), "a");
        list_->drag("c", list_->middleOf("F"));
        list_->clickArrow("F");
        QCOMPARE(list_->rows(), "a F b d c");
        QCOMPARE(folderOf("c"), "F");
        list_->drag("a", list_->bottomOf("b"));
        QCOMPARE(list_->rows(), "F b a d c");
        list_->drag("d", list_->topOf("F"));
        QCOMPARE(list_->rows(), "d F b a c");
        QCOMPARE(folderOf("d"), "");
        list_->drag("b", {3, list_->bottomOf("c").y()}); // left of the folder's clips
        QCOMPARE(list_->rows(), "d F a c b");
        QCOMPARE(folderOf("b"), "");
        list_->drag("F", list_->bottomOf("b"));
        QCOMPARE(list_->rows(), "d b F a c");
        list_->click("c");
        list_->click("d", Qt::ControlModifier);
        list_->drag("c", list_->bottomOf("c") + QPoint(0, 12)); // both, below the last row
        QCOMPARE(list_->rows(), "b F a d c");
        QCOMPARE(folderOf("c"), "");
        QCOMPARE(editor_->document.history().count(), 7);
    }

    void keysMoveAClipPastAFolderButNotOutOfIt() {
        editor_->load(withFolder());
        editor_->key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(list_->rows(), "F a c");
        editor_->document.selectClip("b");
        editor_->key(Qt::Key_Down, Qt::ControlModifier);
        editor_->key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(list_->rows(), "F d b a c");
        list_->click("F");
        editor_->key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(list_->rows(), "a F d b c");
    }

    void stepsFollowTheOrderOfTheClicks() {
        editor_->load(shot("a") + ',' + shot("b") + ',' + shot("c"));
        list_->click("b");
        list_->click("c", Qt::ControlModifier);
        list_->click("a", Qt::ControlModifier);
        editor_->trigger("newStoryboard");
        QCOMPARE(referencesOf(editor_->clip()), QStringList({"b", "c", "a"}));
    }

    void aRowDraggedToTheTimelineBecomesAStep() {
        editor_->load(shot("a") + ',' + shot("b"));
        editor_->trigger("newStoryboard");
        const auto carried = list_->pull("b");
        QCOMPARE(draggedClips(*carried), QStringList{"b"});
        QWidget* lane = editor_->find("stepsLane");
        QVERIFY(dropOn(lane, {lane->width() - 20, 20}, *carried));
        QCOMPARE(referencesOf(editor_->clip()), QStringList({"a", "b"}));
    }

    void searchFindsByNameKindAndFolder() {
        editor_->load(fight() + ',' + withFolder());
        QVERIFY(shows("clipSearch"));
        editor_->key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "VOLLEY n");
        QCOMPARE(list_->rows(), "fan ring");
        editor_->key(Qt::Key_Return);
        QCOMPARE(selected(), "fan");
        editor_->key(Qt::Key_PageUp);
        QCOMPARE(selected(), "ring");

        editor_->key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "f traj");
        QCOMPARE(list_->rows(), "F b d");
        editor_->key(Qt::Key_Escape);
        QCOMPARE(list_->rows(), "dart fan ring wall boss a F c");

        editor_->type("clipSearch", "boss");
        editor_->draw(linePoints({100, 300}, {400, 300})); // the new clip must not be hidden
        QCOMPARE(editor_->find<QLineEdit>("clipSearch")->text(), "");
        QVERIFY(list_->rows().endsWith(editor_->clip().name));
    }

    void linksLeadDownAndUp() {
        editor_->load(fight());
        list_->click("boss");
        clickLink("uses", "Uses fan, ");
        QCOMPARE(selected(), "ring");
        clickLink("uses", "Uses ");
        QCOMPARE(selected(), "dart");
        clickLink("usedBy", "Used by ");
        QCOMPARE(selected(), "fan");
        clickLink("usedBy", "Used by ");
        QCOMPARE(selected(), "boss");
    }

    void aThumbnailHasTheColourOfWhatFlies() {
        editor_->load(shot("dart", R"("tracks": {"tint": [{"at": 0, "value": [1, 0, 0]}]})") + ',' +
                      volley("fan", "dart", 3) +
                      R"(, {"name": "wave", "kind": "encounter", "actors": [{"clip": "fan"}]})");
        editor_->trigger("addSprite-orb");
        for (const QString& name : editor_->clipNames()) {
            const QImage picture = thumbnailOf(editor_->document, editor_->workspace.artwork, name, 2).toImage();
            const QColor sprite = picture.pixelColor(picture.width() - 24, picture.height() / 2);
            QVERIFY2(sprite.alpha() > 200 && sprite.red() > 150 && sprite.green() == 0 && sprite.blue() == 0,
                     qPrintable(name));
        }
    }

    void aFieldSetsEverySelectedClipThatHasIt() {
        editor_->load(fight());
        list_->click("fan");
        list_->click("boss", Qt::ShiftModifier);
        QVERIFY(!shows("ownName"));
        QVERIFY(!shows("spreadDiffers"));
        QVERIFY(editor_->find("countDiffers")->toolTip().contains("ring: 12"));
        editor_->type("count", "9");
        QCOMPARE(QList({shotsOf("fan"), shotsOf("ring"), shotsOf("wall")}), QList({9, 9, 9}));
        QVERIFY(!shows("countDiffers"));
        QCOMPARE(editor_->document.history().count(), 1);

        editor_->trigger("undo");
        editor_->type("count", "3"); // what the field shows already
        QCOMPARE(shotsOf("ring"), 3);
        editor_->trigger("undo");
        editor_->clickOn("countDiffers");
        QCOMPARE(shotsOf("wall"), 3);

        list_->click("dart");
        list_->click("boss", Qt::ShiftModifier);
        editor_->choose("sprite", "orb (built in)");
        QCOMPARE(project().find("boss")->sprite, "orb");
        QCOMPARE(project().find("fan")->sprite, "");
        editor_->choose("plainColour", "Red");
        QCOMPARE(project().find("boss")->tracks.tint, editor_->clip().tracks.tint);
        QCOMPARE(editor_->clip().tracks.tint.size(), 1);
        editor_->dragIn(editor_->find("speedLabel"), {10, 8}, {50, 8});
        QVERIFY(editor_->trajectory().speed > 400);
        QCOMPARE(project().find("boss")->as<Trajectory>()->speed, editor_->trajectory().speed);
    }

    void copiesUseEachOther() {
        editor_->load(fight());
        list_->click("boss");
        list_->click("fan", Qt::ControlModifier);
        editor_->key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(selected(), "boss-2 fan-2");
        QCOMPARE(referencesOf(editor_->clip()), QStringList({"fan-2", "ring"}));
        QCOMPARE(referencesOf(*project().find("boss")), QStringList({"fan", "ring"}));

        editor_->trigger("undo");
        list_->click("boss");
        editor_->trigger("selectUsed");
        editor_->key(Qt::Key_G, Qt::ControlModifier);
        editor_->key(Qt::Key_Return);
        editor_->key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(list_->rows(), "boss dart fan ring boss wall boss-2 dart-2 fan-2 ring-2 boss-2");
        QCOMPARE(referencesOf(*project().find("ring-2")), QStringList{"dart-2"});
    }

    void importAsksWhichClipsAndNamesThoseItRenamed() {
        const QString path = editor_->folder.filePath("fight.arcsketch");
        editor_->load(fight());
        saveProject(project(), path);
        editor_->load(shot("dart"));
        importChoosing(path, {"Cancel"});
        QCOMPARE(editor_->clipNames(), QStringList{"dart"});
        importChoosing(path, {"None", "ring", "dart", "Import"}); // the ring needs its dart
        QCOMPARE(editor_->clipNames().join(' '), "dart dart-2 ring");
        QCOMPARE(editor_->notice(), "Some names were taken: \"dart\" is now \"dart-2\".");
        editor_->trigger("undo");
        importChoosing(path, {"boss", "Import"});
        QCOMPARE(editor_->clipNames().join(' '), "dart dart-2 wall");

        const QString drawing = editor_->folder.filePath("two.svg");
        writeContents(drawing, "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'>"
                               "<path d='M10 90L90 10'/><path d='M10 10L90 90'/></svg>");
        importChoosing(drawing, {"two-1", "Import"});
        QCOMPARE(editor_->clipNames().join(' '), "dart dart-2 wall two-2");
    }

    void spaceOnlyPlaysOrPausesWhereverTheFocusIs() {
        editor_->load(shot("a"));
        const Project before = project();
        const Transport& transport = editor_->preview.transport();
        int tried = 0;
        for (QWidget* widget : editor_->window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || !widget->isEnabled() || !(widget->focusPolicy() & Qt::TabFocus) ||
                widget->inherits("QLineEdit"))
                continue;
            const QVariant wasChecked = widget->property("checked");
            const bool wasPlaying = transport.isPlaying();
            widget->setFocus(Qt::TabFocusReason);
            editor_->key(Qt::Key_Space);
            QVERIFY2(transport.isPlaying() != wasPlaying, widget->metaObject()->className());
            editor_->key(Qt::Key_Space);
            QCOMPARE(widget->property("checked"), wasChecked);
            ++tried;
        }
        QVERIFY(tried > 20);
        QVERIFY(project() == before);

        editor_->find("upright")->setFocus(Qt::TabFocusReason);
        editor_->key(Qt::Key_Return);
        QVERIFY(!editor_->clip().upright);
        editor_->type("speed", "100 * 3");
        QCOMPARE(editor_->trajectory().speed, 300);
    }

    void aControlThatVanishesLeavesTheKeysToTheStage() {
        editor_->load(shot("a"));
        editor_->trigger("addTint");
        editor_->find("keyTint")->setFocus();
        editor_->trigger("volley-fan");
        QCOMPARE(QApplication::focusWidget(), &editor_->window.stage());
    }
};

ARCSKETCH_TEST(ClipListTest)
#include "clip_list_test.moc"
