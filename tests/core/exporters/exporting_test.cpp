#include "core/exporters/exporters.h"
#include "core/exporters/players.h"
#include "core/input/input.h"
#include "tests/core/exporters/workbench.h"

#include <QImage>
#include <QTemporaryDir>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

Project withSprites(const QStringList& names) {
    Project project;
    for (const QString& name : names) {
        project.sprites.push_back({name, fixture("art/tiles.png")});
        project.clips.emplace_back(straightShot(name)).edit().sprite = name;
    }
    project.sprites.push_back({"unused", "builtin:orb"});
    return project;
}

QStringList namesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::Files, QDir::Name);
}

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void jsonHasEveryField() {
        QCOMPARE(Workbench{{{straightShot("lob")}}}.text("json"), R"({
  "format": "arcsketch", "version": 1,
  "sprites": [],
  "clips": [
    {
      "name": "lob", "sprite": "", "visible": true,
      "duration": 1500, "after": "stop", "loopStart": 0, "life": 1500, "exitVx": 400, "exitVy": 0,
      "fromX": 100, "fromY": 500, "toX": 700, "toY": 500,
      "fit": "scale", "keep": "duration", "upright": true, "homing": false, "facing": "travel",
      "keys": [
        {"t": 0, "x": 100, "y": 500, "angle": 0},
        {"t": 1500, "x": 700, "y": 500, "angle": 0}
      ],
      "looks": [
        {"t": 0, "size": 1, "alpha": 1, "r": 1, "g": 1, "b": 1}
      ],
      "events": [],
      "spawns": []
    }
  ]
}
)");
    }

    void anExportReadsBackAsItWasBaked() {
        Workbench bench;
        bench.project = loadProject(fixture("version1.arcsketch"), bench.warnings);
        bench.project.scale = 1;
        const QTemporaryDir folder;
        bench.write({folder.filePath("a.json")});
        const Export read = openInput(folder.filePath("a.json"), bench.warnings).baked;
        QCOMPARE(read.clips.size(), bench.project.clips.size());
        for (const auto& clip : read.clips)
            QVERIFY2(*clip == *bench.baker.clip(bench.project, QString::fromStdString(clip->name)), clip->name.c_str());
        QVERIFY(read.sprites.at(0).style == bench.project.sprites[0].style);
    }

    void everyFormatIsTheSameInAnyLocale() {
        Workbench bench;
        bench.project = loadProject(fixture("version1.arcsketch"), bench.warnings);
        for (const Exporter& exporter : exporters()) {
            QLocale::setDefault(QLocale::c());
            const QByteArray plain = bench.text(exporter.key);
            QLocale::setDefault(QLocale("fr_FR"));
            QCOMPARE(bench.text(exporter.key), plain);
        }
    }

    void aSmallScaleGetsMoreDecimals() {
        VERIFY_CONTAINS(Workbench({.clips = {straightShot("a")}, .scale = 0.000123}).text("json"),
                        R"({"t": 1500, "x": 0.0861, "y": 0.0615, "angle": 0})");
    }

    void theLineIsTheSameExport() {
        const QTemporaryDir folder;
        Workbench bench{withSprites({"two\nlines"})};
        bench.project.exports = {{folder.filePath("a.csv"), "csv"}, {folder.filePath("a.json")}};
        const QByteArray line = linkLine(bench.project, bench.baker.all(bench.project), bench.sprites);
        QVERIFY(!line.contains('\n'));
        QCOMPARE(objectIn(line), objectIn(bench.exporting.files({folder.filePath("a.json")}).back().bytes));
        QCOMPARE(namesIn(folder), {});
    }

    void sheetsStayBesideTheExportAndApart() {
        const QTemporaryDir folder;
        Workbench bench{withSprites({"../up", "Fire", "fire", "火"})};
        bench.write({folder.filePath("shots.json")});
        QCOMPARE(namesIn(folder),
                 QStringList({"shots.Fire.png", "shots.___up.png", "shots.fire-2.png", "shots.json", "shots.火.png"}));
        QCOMPARE(objectIn(contentsOf(folder.filePath("shots.json")))["sprites"].toArray()[2].toObject()["image"],
                 "shots.fire-2.png");
        QCOMPARE(bench.warnings, {});
        bench.text("json");
        VERIFY_CONTAINS(bench.warnings.join(""), "standard output");
    }

    void missingArtWarns() {
        Workbench bench{withSprites({"a", "b"})};
        bench.project.sprites[0].source = fixture("art/gone.png");
        bench.project.edit("b").sprite = "nameless";
        bench.text("json");
        VERIFY_CONTAINS(bench.warnings.join(""), "gone.png");
        VERIFY_CONTAINS(bench.warnings.join(""), "no sprite named \"nameless\"");
    }

    void neverOverwritesTheArt() {
        const QTemporaryDir folder;
        Workbench bench{withSprites({"fire"})};
        bench.project.sprites[0].source = folder.filePath("shots.fire.png");
        writeContents(folder.filePath("shots.fire.png"), contentsOf(fixture("art/tiles.png")));
        VERIFY_ERROR(bench.write({folder.filePath("shots.json")}), "the art of the sprite \"fire\"");
        QCOMPARE(namesIn(folder), {"shots.fire.png"});
    }

    void findsStaleSheetsToo() {
        const QTemporaryDir folder;
        Workbench bench{withSprites({"fire"})};
        const ExportRequest request{folder.filePath("a.json")};
        QCOMPARE(bench.exporting.stale(request).size(), 2);
        bench.write(request);
        QCOMPARE(bench.exporting.stale(request), {});
        writeContents(folder.filePath("a.fire.png"), "x");
        QCOMPARE(bench.exporting.stale(request), {folder.filePath("a.fire.png")});
    }

    void aTeammatesSheetIsFresh_data() {
        QTest::addColumn<int>("levels");
        QTest::addColumn<bool>("isFresh");
        QTest::newRow("packed otherwise") << 0 << true;
        QTest::newRow("rounded otherwise") << 2 << true;
        QTest::newRow("one pixel repainted") << 3 << false;
    }

    void aTeammatesSheetIsFresh() {
        QFETCH(const int, levels);
        QFETCH(const bool, isFresh);
        const QTemporaryDir folder;
        Workbench bench{withSprites({"fire"})};
        bench.project.sprites[0].source = "builtin:portrait";
        const ExportRequest json{folder.filePath("a.json")}, page{folder.filePath("a.html"), "html"};
        bench.write(json);
        bench.write(page);

        const QString sheet = folder.filePath("a.fire.png");
        const QByteArray ours = contentsOf(sheet);
        QImage image(sheet);
        QColor colour = image.pixelColor(image.rect().center());
        colour.setGreen(colour.green() + (colour.green() < 128 ? levels : -levels));
        image.setPixelColor(image.rect().center(), colour);
        QVERIFY(image.save(sheet, "PNG", 100) && contentsOf(sheet) != ours);
        QVERIFY(contentsOf(page.path).contains(ours.toBase64()));
        writeContents(page.path, contentsOf(page.path).replace(ours.toBase64(), contentsOf(sheet).toBase64()));

        QCOMPARE(bench.exporting.stale(json), isFresh ? QStringList() : QStringList{sheet});
        QCOMPARE(bench.exporting.stale(page), isFresh ? QStringList() : QStringList{page.path});
    }

    void lineEndsFromGitOnWindowsAreFresh() {
        const QTemporaryDir folder;
        Workbench bench{withSprites({"fire"})};
        for (const Exporter& exporter : exporters()) {
            const ExportRequest request{folder.filePath("a." + exporter.extension), exporter.key};
            bench.write(request);
            writeContents(request.path, contentsOf(request.path).replace("\n", "\r\n"));
            QCOMPARE(bench.exporting.stale(request), {});
            writeContents(request.path, contentsOf(request.path).chopped(3));
            QCOMPARE(bench.exporting.stale(request), {request.path});
        }
    }

    void aPageIsOneFileThatGoesStaleWithItsArt() {
        const QTemporaryDir folder;
        Workbench bench{withSprites({"fire"})};
        const ExportRequest request{folder.filePath("a.html"), "html"};
        bench.write(request);
        QCOMPARE(namesIn(folder), {"a.html"});
        QCOMPARE(bench.warnings, {});
        QCOMPARE(bench.exporting.stale(request), {});
        bench.project.sprites[0].source = "builtin:star";
        QCOMPARE(bench.exporting.stale(request), {request.path});
    }

    void aPageOpensOnTheSpellAndNotOnItsBullet() {
        Workbench bench{withSprites({"fire", "ice"})};
        QVERIFY(bench.text("html").contains(R"("variant":"","clip":"fire")"));
        bench.project.clips.emplace_back(Clip{.name = "spell", .content = Volley{.clip = "ice"}});
        QVERIFY(bench.text("html").contains(R"("variant":"","clip":"spell")"));
    }

    void aPageKeepsItsArtFromAPlaceholder() {
        const QTemporaryDir folder;
        Workbench bench{withSprites({"fire"})};
        const ExportRequest good{folder.filePath("a.html"), "html"}, fresh{folder.filePath("b.html"), "html"};
        bench.write(good);
        bench.project.sprites[0].source = fixture("art/gone.png");
        VERIFY_ERROR(bench.write(good), "would be a placeholder");
        bench.write(fresh);
        bench.write(fresh);
        VERIFY_ERROR(bench.exporting.stale(fresh), "gone.png");
    }

    void aPageIgnoresTheScaleAndWarnsOfALostBackdrop() {
        Workbench bench{withSprites({"fire"})};
        const QByteArray plain = bench.text("html");
        bench.project.scale = 0.25;
        bench.project.stage.backdrop = fixture("art/gone.png");
        QCOMPARE(bench.text("html"), plain);
        VERIFY_CONTAINS(bench.warnings.join(""), "gone.png");
        VERIFY_ERROR(Workbench().text("html"), "no clips");
    }

    void oneClipKeepsWhatItSpawnsAndIgnoresDrafts() {
        Workbench bench{{{straightShot("a"), straightShot("b"), Clip{"draft", Volley{"gone"}}}}};
        bench.project.edit("b").spawns = {{.clip = "a"}};
        QCOMPARE(objectIn(bench.exporting.files({.clip = "b"})[0].bytes)["clips"].toArray().size(), 2);
        VERIFY_ERROR(bench.text("json"), "draft");
    }

    void writesRememberedTargetsDespiteABadOne() {
        const QTemporaryDir folder;
        Workbench bench{{{straightShot("a"), straightShot("b")}}};
        bench.project.exports = {{.path = folder.filePath("a.lua"), .format = "lua"},
                                 {.path = folder.filePath("b.tres"), .format = "godot", .onSave = true, .clip = "b"}};
        QCOMPARE(bench.exporting.writeTargets(Exporting::Targets::OnSave, {}), {folder.filePath("b.tres")});
        VERIFY_CONTAINS(contentsOf(folder.filePath("b.tres")), "resource_name = \"b\"");
        bench.project.exports.insert(bench.project.exports.begin(), {folder.filePath("notes.txt")});
        VERIFY_ERROR(bench.exporting.writeTargets(Exporting::Targets::All, {}), "must end in .json");
        QCOMPARE(namesIn(folder), QStringList({"a.lua", "b.tres"}));
    }

    void csvHasARowForEachKeyAndLook() {
        Workbench bench{{{straightShot("=a,\"b\"")}}};
        bench.project.clips[0].edit().tracks.alpha = {{0, 1}, {0.5, 0}};
        const QList<QByteArray> rows = bench.text("csv").split('\n');
        QCOMPARE(rows.first(), "clip,t,x,y,angle,size,alpha,r,g,b");
        QCOMPARE(rows[1], "\"'=a,\"\"b\"\"\",0,100,500,0,1,1,1,1,1");
        QCOMPARE(rows.size(), 5);
        const QList<QByteArray> middle = rows[2].split(',');
        COMPARE_NEAR(middle[3].toDouble(), 100 + 0.4 * middle[2].toDouble(), 0.001);
        COMPARE_NEAR(middle[7].toDouble(), 0, 1 / 255.0);
    }

    void namesStayText() {
        Workbench bench{{{straightShot("\"]]*/\n1?\?/弹")}}};
        VERIFY_CONTAINS(bench.text("lua"), "name = \"\\\"]]*/\\0101?"
                                           "?/弹\"");
        VERIFY_CONTAINS(bench.text("c"), ".name = \"\\042]]\\052/\\0121\\077\\077/\\345\\274\\271\"");
        VERIFY_CONTAINS(bench.text("godot"), "resource_name = \"\\\"]]*/\\n1?"
                                             "?/弹\"");
    }

    void cIsFixedPointAndRefusesWhatDoesNotFit() {
        Workbench bench{{{straightShot("count"), straightShot("a b"), straightShot("A-B"), straightShot("弹")}}};
        VERIFY_CONTAINS(bench.text("c"), "{.t = 1500000u, .x = 179200, .y = 128000, .angle = 0}");
        VERIFY_CONTAINS(bench.text("c").simplified(),
                        "ARCSKETCH_CLIP_COUNT_0, ARCSKETCH_CLIP_A_B, ARCSKETCH_CLIP_A_B_2, ARCSKETCH_CLIP_3,");
        bench.project.scale = 10'000;
        VERIFY_ERROR(bench.text("c"), "clip \"count\": 5000000 does not fit");
    }

    void godotKeepsEventsThatShareAMoment() {
        Workbench bench{{{straightShot("a")}}};
        bench.project.edit("a").events = {{0.5, "one"}, {0.5, "two"}, {1, "three"}};
        const QByteArray text = bench.text("godot");
        QCOMPARE(text.count("type = \"method\""), 2);
        VERIFY_CONTAINS(text, "PoolRealArray( 0.75, 1.5 )");
        VERIFY_CONTAINS(text, "Vector2( 700.0, 500.0 )");
    }

    void formatsSayWhatTheyLeaveOut() {
        const auto leftOutOf = [](const QString& format) {
            Workbench bench{{{straightShot("a"), straightShot("b")}}};
            bench.project.edit("a").spawns = {{.clip = "b"}};
            bench.project.edit("a").events = {{1, "hit"}};
            bench.project.edit("a").after = After::PingPong;
            bench.text(format);
            QStringList mentioned;
            for (const char* word : {"events", "spawns", "after the end", "one clip"})
                if (bench.warnings.join("").contains(word))
                    mentioned << word;
            return mentioned.join(", ");
        };
        QCOMPARE(leftOutOf("lua"), "");
        QCOMPARE(leftOutOf("csv"), "events, spawns, after the end");
        QCOMPARE(leftOutOf("c"), "spawns");
        QCOMPARE(leftOutOf("godot"), "spawns, after the end, one clip");
    }

    void writesEachPlayerAsItIsInTheSource() {
        const QTemporaryDir folder;
        for (const Choice& language : playerLanguages()) {
            const QDir target(folder.filePath("new/" + language.key));
            const QStringList written = writePlayer(language.key, target.path());
            QVERIFY2(!written.isEmpty(), qPrintable(language.key));
            for (const QString& path : written) {
                const QString name = target.relativeFilePath(path);
                const QString home = name.startsWith("core/") ? "" : "resources/players/" + language.key + '/';
                if (!QFile::exists(sourcePath(home + name + ".join")))
                    QCOMPARE(contentsOf(path), contentsOf(sourcePath(home + name)));
            }
        }
        VERIFY_ERROR(writePlayer("..", folder.path()), "not one of: cpp, js");
    }

    void joinsAPlayerFromItsParts() {
        const QTemporaryDir folder;
        const QStringList written = writePlayer("js", folder.path());
        QVERIFY(written.contains(folder.filePath("arcsketch.d.mts")));
        QVERIFY(written.filter("/src/").isEmpty() && written.filter(".join").isEmpty());
        const QString joined(contentsOf(folder.filePath("arcsketch.mjs")));
        QVERIFY(joined.startsWith("// ArcSketch player for JavaScript"));
        QVERIFY(joined.contains("\nclass World {") && joined.contains("\nclass Animator {"));
        QVERIFY(!joined.contains("\nimport ") && !joined.contains("\n@") && !joined.contains("@import"));
    }
};

ARCSKETCH_TEST(ExportingTest)
#include "exporting_test.moc"
