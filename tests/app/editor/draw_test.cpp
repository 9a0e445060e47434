#include "core/geometry/path_query.h"
#include "tests/app/editor/editor.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSlider>

using namespace arcsketch;
using namespace arcsketch::test;

class DrawTest : public QObject {
    Q_OBJECT

    static std::vector<Vec2> arc() {
        return pointsOf(60, [](double u) { return Vec2{100 + 500 * u, 350 - 800 * u * (1 - u)}; });
    }

private slots:
    void aDrawnShotFliesAndExports() {
        Editor editor;
        editor.draw(linePoints({60, 100}, {660, 100}));
        QCOMPARE(editor.clipNames(), QStringList{"shot"});
        QVERIFY(editor.preview.transport().isPlaying());
        COMPARE_POINT(editor.bodiesAt(750).at(0).pose, 360, 100, 0.01);

        editor.clickOn("motion-accelerate");
        const QString path = editor.folder.filePath("shot.json");
        editor.answering({path}, "export");
        const QJsonObject clip = QJsonDocument::fromJson(contentsOf(path))["clips"][0].toObject();
        COMPARE_NEAR(clip["duration"].toDouble(), 822.876, 0.0005);
        const QJsonArray keys = clip["keys"].toArray();
        QVERIFY(keys.size() > 5);
        for (const QJsonValue key : keys) {
            const double seconds = key["t"].toDouble() / 1000;
            COMPARE_NEAR(key["x"].toDouble(), 60 + 400 * seconds + 400 * seconds * seconds, 0.002);
            QCOMPARE(key["y"].toDouble(), 100.0);
            QCOMPARE(key["angle"].toDouble(), 0.0);
        }
        QVERIFY(editor.notice().contains("shot.json"));
    }

    void theBulletIsPaintedWhereItIs() {
        Editor editor;
        editor.draw(linePoints({60, 100}, {660, 100}));
        const auto brightnessAt = [&](double time) {
            editor.bodiesAt(time);
            return editor.window.stage().grab(QRect(374, 122, 1, 1)).toImage().pixelColor(0, 0).lightness();
        };
        QVERIFY(brightnessAt(750) > brightnessAt(0) + 40);
    }

    void aClickSelectsAndNeverDraws() {
        Editor editor;
        editor.click({200, 200});
        QVERIFY(editor.clipNames().isEmpty());
        editor.draw(linePoints({60, 100}, {660, 100}));
        editor.draw(linePoints({60, 103}, {660, 300})); // a drag draws, even from on a path
        QCOMPARE(editor.clipNames(), QStringList({"shot", "shot-2"}));
        editor.click({500, 102});
        QCOMPARE(editor.clip().name, "shot");
        editor.click({100, 400});
        QVERIFY(!editor.document.clip());
        QCOMPARE(editor.document.history().count(), 2);
    }

    void keepsEveryPointerSampleWithItsTime() {
        Editor editor;
        QVERIFY(!QCoreApplication::testAttribute(Qt::AA_CompressHighFrequencyEvents));
        for (int index = 0; index <= 201; ++index) { // queued up, as while the window is busy
            const auto type = index == 0     ? QEvent::MouseButtonPress
                              : index == 201 ? QEvent::MouseButtonRelease
                                             : QEvent::MouseMove;
            auto* event = new QMouseEvent(type, QPointF(50.25 + 3 * index, 120), QPointF(),
                                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                                          index == 201 ? Qt::NoButton : Qt::LeftButton, {});
            event->setTimestamp(5000 + 7 * index);
            QCoreApplication::postEvent(&editor.window.stage(), event);
        }
        QCoreApplication::processEvents();
        const Stroke& stroke = *editor.trajectory().stroke;
        QCOMPARE(stroke.size(), 201U);
        for (int index = 0; index <= 200; ++index)
            QCOMPARE(stroke[index], (StrokePoint{{30.25 + 3 * index, 100}, 7.0 * index}));
    }

    void aPenDraws() {
        Editor editor;
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Position, 1, 1);
        for (int index = 0; index <= 21; ++index) {
            const auto type = index == 0    ? QEvent::TabletPress
                              : index == 21 ? QEvent::TabletRelease
                                            : QEvent::TabletMove;
            QTabletEvent event(type, &pen, QPointF(120.5 + 10 * index, 120), {}, 1, 0, 0, 0, 0, 0, {},
                               type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                               index == 21 ? Qt::NoButton : Qt::LeftButton);
            QCoreApplication::sendEvent(&editor.window.stage(), &event);
        }
        COMPARE_POINT(editor.nodes().back().position, 300.5, 100, 1e-9);
    }

    void drawnMotionKeepsAPause() {
        Editor editor;
        editor.mouse(QTest::MousePress, {100, 50});
        for (int step = 1; step <= 40; ++step)
            editor.mouse(QTest::MouseMove, {100, 50.0 + 5 * step}, {}, step == 21 ? 600 : 10);
        editor.mouse(QTest::MouseRelease, {100, 250});
        editor.clickOn("motion-drawn");
        const Pose pose = editor.bodiesAt(700).at(0).pose;
        COMPARE_POINT(pose, 100, 150, 0.5);
        COMPARE_NEAR(pose.angle, 90, 0.01);
    }

    void endingNearTheStartCloses() {
        Editor editor;
        editor.draw(pointsOf(70, [](double u) { return Vec2{300, 200} + unitAt(355 * u) * 100; }));
        const Path& path = editor.trajectory().path;
        QVERIFY(path.closed);
        COMPARE_NEAR(turnBetween(-path.nodes[0].in, path.nodes[0].out), 0, 1);
    }

    void trimsTheHookAtTheEnd() {
        Editor editor;
        std::vector<Vec2> points = linePoints({60, 100}, {460, 100});
        points.insert(points.end(), {{459, 104}, {457, 108}});
        editor.draw(points);
        COMPARE_NEAR(editor.baked().keys.back().angle, 0, 2);
    }

    void shiftDrawsStraight() {
        Editor editor;
        editor.draw(arc(), Qt::ShiftModifier);
        QCOMPARE(editor.baked().keys.size(), 2U);
        COMPARE_POINT(editor.nodes().back().position, 600, 350, 0);
    }

    void escapeCancelsAStroke() {
        Editor editor;
        editor.mouse(QTest::MousePress, {100, 100});
        editor.mouse(QTest::MouseMove, {200, 150});
        editor.key(Qt::Key_Escape);
        editor.mouse(QTest::MouseMove, {300, 150});
        editor.mouse(QTest::MouseRelease, {300, 150});
        QVERIFY(editor.clipNames().isEmpty());
    }

    void redrawKeepsTheSettingsAndANewStrokeInheritsThem() {
        Editor editor;
        editor.draw(arc());
        editor.clickOn("motion-decelerate");
        editor.type("speed", "250");
        editor.choose("sprite", "fireball (built in)");
        editor.choose("facing", "Spinning");
        editor.key(Qt::Key_R);
        editor.draw(linePoints({60, 100}, {660, 100}));
        QCOMPARE(editor.clipNames().size(), 1);
        COMPARE_POINT(editor.nodes().back().position, 660, 100, 0);
        editor.draw(arc());
        QCOMPARE(editor.clipNames().size(), 2);
        for (const Shared<Clip>& clip : editor.document.project().clips) {
            QCOMPARE(clip->as<Trajectory>()->facing, Facing::Spin);
            QCOMPARE(clip->as<Trajectory>()->motion, Motion::Decelerate);
            QCOMPARE(clip->as<Trajectory>()->speed, 250.0);
            QCOMPARE(clip->sprite, "fireball");
        }
    }

    void smoothingIsInScreenPixelsAndCanBeChangedAfterwards() {
        Editor editor;
        editor.window.stage().view().zoomBy(0.5, {});
        editor.draw(pointsOf(120, [](double u) { return Vec2{100 + 1000 * u, 300 + 12 * std::sin(60 * u)}; }));
        QCOMPARE(editor.trajectory().smooth, 8.0);
        const std::size_t before = editor.nodes().size();
        auto* slider = editor.find<QSlider>("smoothing");
        editor.dragIn(slider, {slider->width() / 4.0, 9}, {slider->width() - 1.0, 9});
        QCOMPARE(editor.trajectory().smooth, 32.0);
        QVERIFY(editor.nodes().size() < before);
    }

    void refittingAsksBeforeItReplacesNodeEdits() {
        Editor editor;
        editor.draw(arc());
        editor.key(Qt::Key_N);
        editor.drag({100, 350}, {100, 400});
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.answering({"Cancel"}, [&] { editor.type("smooth", "9"); }).contains("replaces your edits"));
        COMPARE_POINT(editor.nodes().front().position, 100, 400, 0);
        editor.answering({"Fit Again"}, [&] { editor.type("smooth", "9"); });
        COMPARE_POINT(editor.nodes().front().position, 100, 350, 0);
        QCOMPARE(editor.trajectory().smooth, 9.0);
    }

    void controlDrawsOverAndExtends() {
        Editor editor;
        editor.draw(linePoints({60, 300}, {560, 300}));
        editor.draw(
            pointsOf(40, [](double u) { return Vec2{200 + 200 * u, 300 - 100 * std::sin(toRadians(180 * u))}; }),
            Qt::ControlModifier);
        QVERIFY(nearestPoint(editor.trajectory().path, {300, 200})->distance < 5);
        QVERIFY(nearestPoint(editor.trajectory().path, {300, 300})->distance > 50);
        editor.draw(linePoints({560, 300}, {700, 300}), Qt::ControlModifier);
        COMPARE_POINT(editor.nodes().back().position, 700, 300, 0.01);
        editor.draw(linePoints({100, 50}, {400, 50}), Qt::ControlModifier);
        QVERIFY(editor.notice().contains("start or end the stroke on it"));
        QCOMPARE(editor.clipNames().size(), 1);
    }

    void everyShapeIsMadeByADrag() {
        Editor editor;
        for (const Shape& shape : shapes()) {
            editor.trigger("shape-" + shape.key);
            editor.drag({200, 250}, {400, 250});
            QCOMPARE(editor.clip().name, shape.key);
            QCOMPARE(editor.trajectory().path, makeShape(shape, {200, 250}, {400, 250}).path);
            QVERIFY(editor.baked().duration > 0);
        }
    }

    void aParameterReshapesTheLobJustMade() {
        Editor editor;
        editor.trigger("shape-lob");
        editor.drag({100, 400}, {600, 400});
        const double height = boundsOf(editor.trajectory().path).size().y;
        editor.type("lob0", QString::number(editor.window.stage().tools().shape.shape().parameters[0].initial / 2));
        COMPARE_NEAR(boundsOf(editor.trajectory().path).size().y, height / 2, 0.01);
        COMPARE_NEAR(editor.bodiesAt(editor.baked().duration / 4).at(0).pose.x, 225, 0.4); // gravity's timing
    }
};

ARCSKETCH_TEST(DrawTest)
#include "draw_test.moc"
