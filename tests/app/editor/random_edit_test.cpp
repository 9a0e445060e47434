#include "app/document/shown_marks.h"
#include "app/widgets/scrub_label.h"
#include "core/bake/baker.h"
#include "core/model/variants.h"
#include "core/project_file/project_file.h"
#include "tests/app/editor/random_fights.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QToolButton>

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Uses the editor at random, through its own tools, actions and fields.
class Monkey {
public:
    Monkey(Editor& editor, unsigned seed) : editor_(editor), random_(seed) {}

    void act() {
        switch (below(11)) {
        case 0:
            return useTool();
        case 1:
            return selectSomething();
        case 2:
        case 3:
            return changeField();
        case 4:
            return dragOnTimeline();
        case 5:
            return scrubLabel();
        case 6:
            return usePatternCommand();
        case 7:
            return dragKnobOrTarget();
        default:
            editor_.preview.transport().seek(editor_.preview.duration() * below(11) / 10);
            return editor_.trigger(commands_[below(commands_.size())]);
        }
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    Vec2 anywhere() { return {20.0 + below(600), 20.0 + below(250)}; }

    /// Now and then with a key pressed on the way, which must change nothing unless it cancels.
    void dragThrough(QWidget* widget, const QList<QPointF>& points, Qt::KeyboardModifiers modifiers = {}) {
        const int keyBefore = 1 + below(2 * points.size());
        editor_.mouse(QTest::MousePress, widget, points.first(), modifiers);
        for (int index = 1; index < points.size(); ++index) {
            if (index == keyBefore || (index == 1 && below(4) == 0)) {
                const QKeyCombination key = keys_[below(keys_.size())];
                editor_.key(key.key(), key.keyboardModifiers());
            }
            editor_.mouse(QTest::MouseMove, widget, points[index], modifiers);
        }
        editor_.mouse(QTest::MouseRelease, widget, points.last(), modifiers);
    }

    void scrubLabel() {
        QList<ScrubLabel*> labels = editor_.find("inspectorDock")->findChildren<ScrubLabel*>();
        labels.removeIf([](const ScrubLabel* label) { return label->visibleRegion().isEmpty(); });
        if (!labels.isEmpty())
            dragThrough(labels[below(labels.size())], {{20, 8}, {30, 8}, {below(60) - 10.0, 8}});
    }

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
        StageView& stage = editor_.window.stage();
        QList<QPointF> points;
        for (const Vec2 point : pointsOf(8, [&](double u) { return curve.at(u); }))
            points << stage.view().toScreen(point);
        dragThrough(&stage, points, below(4) == 0 ? Qt::ControlModifier : Qt::NoModifier);
    }

    void usePatternCommand() {
        static const QRegularExpression names("^(volley-.*|trail-.*|addRamp-(tint|rate|gapAt|delay)|add(Steering|Dive|"
                                              "Flame|Hits|Data|Impact)|draw(Pattern|Shape))$");
        QList<QAction*> actions = editor_.window.findChildren<QAction*>(names);
        // Not of another volley, as three presets deep make millions of shots and the test would crawl.
        const auto onlyLaunches = [](const auto& clip) { return !clip->visible; };
        const bool makesVolley = below(3) == 0;
        if (std::ranges::any_of(editor_.document.baked().withSpawns.clips, onlyLaunches))
            actions.removeIf([](const QAction* action) {
                return action->objectName().startsWith("volley-") || action->objectName() == "drawPattern";
            });
        actions.removeIf([&](const QAction* action) {
            return !action->isEnabled() || action->objectName().startsWith("volley-") != makesVolley;
        });
        if (actions.isEmpty())
            return;
        const QString name = actions[below(actions.size())]->objectName();
        editor_.trigger(name);
        if (name.startsWith("draw"))
            editor_.draw({anywhere(), anywhere(), anywhere(), anywhere()});
    }

    void dragKnobOrTarget() {
        StageView& stage = editor_.window.stage();
        const int which = below(4);
        const std::optional<Vec2> start = which == 3
                                              ? shownTarget(editor_.document)
                                              : stage.tools().volley.knob(static_cast<VolleyTool::Setting>(which));
        const View& view = stage.view();
        if (start && QRectF(stage.rect()).contains(view.toScreen(*start)))
            dragThrough(&stage, {view.toScreen(*start), view.toScreen(anywhere()), view.toScreen(anywhere())});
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
            const auto* button = qobject_cast<const QToolButton*>(field);
            return asks || (button && button->menu()) || !field->isVisible() || field->objectName().isEmpty() ||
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
        const QPointF way(below(400) - 200, below(20) - 10);
        if (!qobject_cast<QToolButton*>(timeline->childAt(from.toPoint()))) // whose menu would wait for a choice
            dragThrough(timeline, {from, from + way / 2, from + way});
    }

    Editor& editor_;
    std::mt19937 random_;
    const QList<QKeyCombination> keys_{Qt::Key_Delete,
                                       Qt::Key_Delete,
                                       Qt::Key_Backspace,
                                       Qt::Key_Escape,
                                       Qt::CTRL | Qt::Key_Z,
                                       Qt::CTRL | Qt::Key_Y,
                                       Qt::CTRL | Qt::Key_X,
                                       Qt::CTRL | Qt::Key_D,
                                       Qt::Key_PageDown,
                                       Qt::Key_Left,
                                       Qt::Key_N,
                                       Qt::Key_K,
                                       Qt::SHIFT | Qt::Key_R};
    const QStringList commands_{
        "duplicate",  "closed",   "reverse",    "flipAcross",    "flipDown", "smoothNodes", "cornerNodes",
        "insertNode", "nextNode", "nextNode",   "hide",          "moveUp",   "delete",      "delete",
        "delete",     "addStage", "addHold",    "addSize",       "addAlpha", "addTint",     "addRotation",
        "addEvent",   "addSpawn", "volley-fan", "newStoryboard", "newBlend", "newEffect",   "addSprite-orb",
        "copy",       "paste",    "redraw",     "undo",          "redo"};
};

/// The first clip that the editor shows otherwise than the saved file would be exported.
QString differenceFromAFreshBake(const Document& document, const Project& saved) {
    Baker baker;
    for (const QString& name : saved.clipNames())
        if (const auto& shown = document.baked(name).clip; shown && *shown != *baker.clip(saved, name))
            return name;
    return {};
}

} // namespace

class RandomEditTest : public QObject {
    Q_OBJECT
private slots:
    void undoAndFilesLoseNothing_data() {
        QTest::addColumn<int>("seed");
        const bool isChosen = qEnvironmentVariableIsSet("SEED");
        for (const int seed : isChosen ? QList{qEnvironmentVariableIntValue("SEED")} : QList{7, 8, 9, 10})
            QTest::addRow("seed %d", seed) << seed;
    }

    void undoAndFilesLoseNothing() {
        QFETCH(int, seed);
        Editor editor;
        editor.loadPath(R"({"x": 100, "y": 200, "out": [50, -90]}, {"x": 500, "y": 200})");
        editor.document.edit("Target",
                             [](Project& project, Selection&) { project.target = {.x = 650, .y = 250}; }); // in view
        editor.document.history().clear();
        const Project first = editor.document.project();
        const QString path = editor.folder.filePath("random.arcsketch");
        QUndoStack& history = editor.document.history();
        QTimer confirm; // deleting what is in use asks first
        connect(&confirm, &QTimer::timeout, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Return);
        });
        confirm.start(5);

        Monkey monkey(editor, seed);
        FightMonkey fightMonkey(editor, seed);
        for (int turn = 1; history.count() < 260; ++turn) {
            QVERIFY2(turn < 3000, "the edits have stopped having any effect");
            monkey.act();
            if (turn % 3 == 0)
                QCOMPARE(fightMonkey.act(), "");
            QVERIFY(!editor.document.isDragging());
            editor.preview.transport().setPlaying(false);
            if (turn % 10 == 0) {
                Warnings warnings;
                saveProject(editor.document.project(), path);
                const Project reopened = loadProject(path, warnings);
                const Project shown = withVariant(reopened, editor.document.project().shownVariant);
                QVERIFY(reopened == withVariant(editor.document.project(), {}));
                QVERIFY(shown.clips == editor.document.project().clips);
                QCOMPARE(warnings, Warnings());
                editor.settle();
                QCOMPARE(differenceFromAFreshBake(editor.document, shown), "");
            }
        }
        history.setIndex(history.count());
        const Project last = withVariant(editor.document.project(), {}); // switching is no step
        history.setIndex(0);
        QVERIFY(editor.document.project() == first);
        history.setIndex(history.count());
        QVERIFY(withVariant(editor.document.project(), {}) == last);
    }
};

ARCSKETCH_TEST(RandomEditTest)
#include "random_edit_test.moc"
