#include "core/project_file/project_file.h"
#include "tests/app/editor/editor.h"

#include <QComboBox>
#include <QDoubleSpinBox>

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Uses the editor at random, through its own tools, actions and fields.
class Monkey {
public:
    Monkey(Editor& editor, unsigned seed) : editor_(editor), random_(seed) {}

    void act() {
        switch (below(8)) {
        case 0:
            return useTool();
        case 1:
            return selectSomething();
        case 2:
        case 3:
            return changeField();
        case 4:
            return dragOnTimeline();
        default:
            editor_.preview.transport().seek(editor_.preview.duration() * below(11) / 10);
            return editor_.trigger(commands_[below(commands_.size())]);
        }
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    Vec2 anywhere() { return {20.0 + below(600), 20.0 + below(250)}; }

    void useTool() {
        const QStringList tools{"drawTool", "drawTool", "nodeTool", "transformTool",
                                "shape-" + shapes()[below(std::ssize(shapes()))].key};
        editor_.trigger(tools[below(tools.size())]);
        const auto* trajectory = editor_.document.content<Trajectory>();
        const bool fromNode = trajectory && !trajectory->path.nodes.empty() && below(3) > 0;
        Vec2 start = fromNode ? trajectory->path.nodes[below(std::ssize(trajectory->path.nodes))].position : anywhere();
        if (start.x < 0 || start.x > 700 || start.y < 0 || start.y > 280)
            start = anywhere();
        const Cubic curve{start, anywhere(), anywhere(), anywhere()};
        editor_.draw(pointsOf(8, [&](double u) { return curve.at(u); }),
                     below(4) == 0 ? Qt::ControlModifier : Qt::NoModifier);
    }

    void selectSomething() {
        if (!editor_.clipNames().isEmpty())
            editor_.document.selectClip(editor_.clipNames()[below(editor_.clipNames().size())]);
    }

    void changeField() {
        QWidgetList fields = editor_.find("inspectorDock")->findChildren<QWidget*>();
        fields.removeIf([](const QWidget* field) {
            const bool asks = QStringList{"smooth", "spacing",   "sprite",         "keyTint",
                                          "easing", "keyEasing", "backdropChoose", "spriteSource"}
                                  .contains(field->objectName());
            return asks || !field->isVisible() || field->objectName().isEmpty() ||
                   !(field->inherits("QAbstractButton") || field->inherits("QComboBox") ||
                     field->inherits("QDoubleSpinBox"));
        });
        QWidget* field = fields[below(fields.size())];
        if (auto* number = qobject_cast<QDoubleSpinBox*>(field))
            number->stepBy(below(7) - 3);
        else if (auto* list = qobject_cast<QComboBox*>(field); list && list->count() > 0)
            emit list->activated(below(list->count()));
        else if (auto* button = qobject_cast<QAbstractButton*>(field))
            button->click();
    }

    void dragOnTimeline() {
        QWidget* timeline = editor_.find("timelineDock");
        const QPointF from(76 + below(3) * (timeline->width() - 92) / 2.0, 56 + below(timeline->height() - 60));
        editor_.dragIn(timeline, from, from + QPointF(below(400) - 200, below(20) - 10));
    }

    Editor& editor_;
    std::mt19937 random_;
    const QStringList commands_{
        "duplicate",  "closed",   "reverse",    "flipAcross",    "flipDown", "smoothNodes", "cornerNodes",
        "insertNode", "nextNode", "nextNode",   "hide",          "moveUp",   "delete",      "delete",
        "delete",     "addStage", "addHold",    "addSize",       "addAlpha", "addTint",     "addRotation",
        "addEvent",   "addSpawn", "volley-fan", "newStoryboard", "newBlend", "newEffect",   "addSprite-orb",
        "copy",       "paste",    "redraw",     "undo",          "redo"};
};

} // namespace

class RandomEditTest : public QObject {
    Q_OBJECT
private slots:
    void undoAndFilesLoseNothing() {
        Editor editor;
        editor.loadPath(R"({"x": 100, "y": 200, "out": [50, -90]}, {"x": 500, "y": 200})");
        const Project first = editor.document.project();
        const QString path = editor.folder.filePath("random.arcsketch");
        QUndoStack& history = editor.document.history();
        QTimer confirm; // deleting what is in use asks first
        connect(&confirm, &QTimer::timeout, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Return);
        });
        confirm.start(5);

        Monkey monkey(editor, qEnvironmentVariableIsSet("SEED") ? qEnvironmentVariableIntValue("SEED") : 7);
        for (int turn = 1; history.count() < 300; ++turn) {
            QVERIFY2(turn < 3000, "the edits have stopped having any effect");
            monkey.act();
            editor.preview.transport().setPlaying(false);
            if (turn % 10 == 0) {
                Warnings warnings;
                saveProject(editor.document.project(), path);
                QVERIFY(loadProject(path, warnings) == editor.document.project());
                QCOMPARE(warnings, Warnings());
            }
        }
        history.setIndex(history.count());
        const Project last = editor.document.project();
        history.setIndex(0);
        QVERIFY(editor.document.project() == first);
        history.setIndex(history.count());
        QVERIFY(editor.document.project() == last);
    }
};

ARCSKETCH_TEST(RandomEditTest)
#include "random_edit_test.moc"
