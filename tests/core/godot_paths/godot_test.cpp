#include "tests/core/importers/import_bench.h"

#include <QTemporaryDir>

#include <numbers>

using namespace arcsketch;

namespace {

/// From 0,0 to 100,0, leaving downwards.
const QByteArray hook = "_data = {\n\"points\": PackedVector2Array(9, 9, 0, 30, 0, 0, 0, 0, 0, 0, 100, 0)\n}\n";
const QByteArray hookResource = "[gd_resource type=\"Curve2D\" format=3]\n\n[resource]\n" + hook;
const QByteArray quarterTurn = QByteArray::number(std::numbers::pi / 2, 'g', 17);

QByteArray scene(const QByteArray& nodes) {
    return "[gd_scene format=3]\n[sub_resource type=\"Curve2D\" id=\"hook\"]\n" + hook +
           "[node name=\"Root\" type=\"Node2D\"]\nposition = Vector2(1000, 0)\n" + nodes;
}

QByteArray node(const QByteArray& name, const QByteArray& type, const QByteArray& parent,
                const QByteArray& properties = {}) {
    return "[node name=\"" + name + "\" type=\"" + type + "\" parent=\"" + parent + "\"]\n" + properties + '\n';
}

QByteArray pathNode(const QByteArray& parent, const QByteArray& properties = {}, const QByteArray& name = "Route") {
    return node(name, "Path2D", parent, "curve = SubResource(\"hook\")\n" + properties);
}

QByteArray sceneNaming(const QByteArray& resource) {
    return "[gd_scene format=3]\n[ext_resource type=\"Curve2D\" path=\"" + resource +
           "\" id=\"1\"]\n[node name=\"Route\" type=\"Path2D\"]\ncurve = ExtResource(\"1\")\n";
}

} // namespace

class GodotTest : public QObject {
    Q_OBJECT

    test::ImportBench bench_{"level.tscn"};

private slots:
    void aResourceKeepsItsHandlesAndTakesItsFilesName() {
        test::ImportBench bench{"hook.tres"};
        QCOMPARE(bench.project(hookResource).clipNames(), QStringList{"hook"});
        QCOMPARE(bench.path(hookResource), (Path{{{{0, 0}, {}, {0, 30}}, {{100, 0}}}}));
    }

    void readsGodot3AndClosesALoop() {
        const QByteArray text = "; a comment\n[gd_scene load_steps=2 format=2]\n[sub_resource type=\"Curve2D\" id=1]\n"
                                "_data = {\n\"points\": PoolVector2Array( 0, 0, 0, 0, 5, 5, 0, 0, 0, 0, 9, 5,\n"
                                "0, 0, 0, 0, 9, 9, 0, 2, 0, 0, 5, 5 )\n}\n"
                                "[node name=\"蝙蝠\" type=\"Path2D\" groups=[\n\"a]\",\n]]\n"
                                "editor_description = \"a \\\"loop\\\"\n[node name=\\\"x\\\"]\"\n"
                                "tags/0 = Array[int]([1, 2])\ncurve = SubResource( 1 )\n";
        QCOMPARE(bench_.project(text).clipNames(), QStringList{"蝙蝠"});
        const Path path = bench_.path(text);
        QVERIFY(path.closed && path.nodes.size() == 3);
        COMPARE_POINT(path.nodes[0].in, 0, 2, 0);
        QVERIFY(bench_.readsAlikeWhenSavedAgain(text));
    }

    void placesInTheScene_data() {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QPointF>("end");
        const auto under = [](const char* name, const QByteArray& type, const QByteArray& properties, QPointF end) {
            QTest::newRow(name) << node("Up", type, ".", properties) + pathNode("Up", "position = Vector2(0, 10)")
                                << end;
        };
        under("moved", "Sprite2D", "position = Vector2(5, 5)\noffset = Vector2(70, 70)", {1105, 15});
        under("scaled, then turned", "Node2D", "scale = Vector2(2, 3)\nrotation = " + quarterTurn, {970, 200});
        under("skewed", "Node2D", "skew = " + quarterTurn, {1090, 0});
        under("plain node", "Node", "", {100, 10});
        under("top level", "Node2D", "top_level = true\nposition = Vector2(5, 0)", {105, 10});
        under("canvas layer", "CanvasLayer", "offset = Vector2(7, 0)", {107, 10});
        under("control", "Panel", "offset_left = 20.0\noffset_top = 30.0\noffset_right = 90.0", {1120, 40});
        under("old control", "Panel", "margin_left = 20.0\nrect_rotation = 90.0\nrect_pivot_offset = Vector2( 0, 10 )",
              {1020, 110});
    }
    void placesInTheScene() {
        QFETCH(QByteArray, nodes);
        QFETCH(QPointF, end);
        COMPARE_POINT(bench_.path(scene(nodes)).nodes.back().position, end.x(), end.y(), 1e-9);
        QCOMPARE(bench_.warnings, Warnings());
    }

    void eachPathWithACurveIsAClip() {
        const QByteArray nodes =
            pathNode(".") + pathNode("Route") + node("Bare", "Path2D", ".") +
            node("Line", "Line2D", ".", "curve = SubResource(\"hook\")") +
            "[node name=\"Wave\" parent=\".\" instance=ExtResource(\"2\")]\ncurve = SubResource(\"hook\")";
        QCOMPARE(bench_.project(scene(nodes)).clipNames(), (QStringList{"Route", "Route-2", "Wave"}));
    }

    void warnsWhereTheFileCannotPlaceAPath() {
        bench_.project(scene(node("Box", "Control", ".", "anchor_left = 0.5") + pathNode("Box")));
        VERIFY_CONTAINS(bench_.warned(), "\"Route\" may be misplaced", "anchors");
        COMPARE_POINT(bench_.path(scene(pathNode("Boss/Arm"))).nodes[0].position, 1000, 0, 0);
        VERIFY_CONTAINS(bench_.warned(), "another scene");
    }

    void followsOnlyACurveInsideTheProject() {
        const QTemporaryDir folder;
        test::ImportBench bench{folder.filePath("game/levels/one.tscn")};
        for (const char* file : {"game/curves/hook.tres", "game/curves/hook.gd", "outside.tres"})
            test::writeContents(folder.filePath(file), hookResource);
        test::writeContents(folder.filePath("game/theme.tres"), "[gd_resource type=\"Theme\" format=3]");
        test::writeContents(bench.file, "");
        VERIFY_CONTAINS(bench.error(sceneNaming("res://curves/hook.tres")), "line 4", "project.godot");

        test::writeContents(folder.filePath("game/project.godot"), "");
        for (const char* resource : {"res://curves/hook.tres", "../curves/hook.tres"})
            COMPARE_POINT(bench.path(sceneNaming(resource)).nodes[1].position, 100, 0, 0);
        VERIFY_CONTAINS(bench.error(sceneNaming("res://../outside.tres")), "outside the Godot project");
        VERIFY_CONTAINS(bench.error(sceneNaming(folder.filePath("outside.tres").toUtf8())),
                        "outside the Godot project");
        VERIFY_CONTAINS(bench.error(sceneNaming("res://curves/hook.gd")), "saved as .tres");
        VERIFY_CONTAINS(bench.error(sceneNaming("res://theme.tres")), "not a Curve2D");

        const QByteArray others = "[sub_resource type=\"Curve2D\" id=\"hook\"]\n" + hook + pathNode(".", {}, "Other");
        QCOMPARE(bench.project(sceneNaming("res://gone.tres") + others).clipNames(), QStringList{"Other"});
        VERIFY_CONTAINS(bench.warned(), "res://gone.tres: there is no such file");
    }

    void refusesWithThePlaceAndTheCause() {
        VERIFY_CONTAINS(bench_.error(scene(node("Bare", "Path2D", "."))), "there are no paths");
        VERIFY_CONTAINS(bench_.error("[gd_resource type=\"Theme\" format=3]"), "there are no paths");
        VERIFY_CONTAINS(bench_.error("[gd_scene format=1]"), "Godot 2");
        VERIFY_CONTAINS(test::ImportBench{"a.scn"}.error(QByteArray("RSRC\0\0\0\0", 8)), "save it as .tscn");
        VERIFY_CONTAINS(bench_.error(scene(pathNode(".", "scale = Vector2(1, nan)"))), "line 10: expected a number");
        VERIFY_CONTAINS(bench_.error(scene(pathNode(".", "scale = Vector2(1e5, 1)"))), "line 8",
                        "limit on coordinates");
        VERIFY_CONTAINS(bench_.error(scene(node("A", "Path2D", ".", "curve = SubResource(7)"))), "line 9",
                        "not a Curve2D");
        VERIFY_CONTAINS(bench_.error(scene("<<<<<<< HEAD\n")), "line 8: this is a merge conflict");
        VERIFY_CONTAINS(bench_.error(scene("a =\n" + pathNode("."))), "line 8: a value is missing");
        VERIFY_CONTAINS(bench_.error(hookResource.chopped(10)), "line 4: a bracket is never closed");
        VERIFY_CONTAINS(bench_.error(QByteArray(hookResource).replace("9, 9, ", "")), "six numbers");
    }

    void refusesWhatIsPastALimit() {
        VERIFY_CONTAINS(bench_.error(scene("a = " + QByteArray(100, '['))), "nested deeper");
        VERIFY_CONTAINS(bench_.error(scene(pathNode(QByteArray("a/").repeated(300)))), "nested past");
        VERIFY_CONTAINS(bench_.error(scene(QByteArray("[a]").repeated(200'000))), "limit of 200,000 nodes");
        const QByteArray nodes = QByteArray("0,0,0,0,1,1,").repeated(1000);
        const QByteArray sharedCurve = scene(pathNode(".").repeated(200)).replace("Array(", "Array(" + nodes);
        VERIFY_CONTAINS(bench_.error(sharedCurve), "limit of 200,000 nodes");
    }
};

ARCSKETCH_TEST(GodotTest)
#include "godot_test.moc"
