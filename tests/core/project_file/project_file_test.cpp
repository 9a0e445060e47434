#include "core/model/fields.h"
#include "core/sprites/sprite_cache.h"
#include "tests/core/project_file/fixtures.h"
#include "tests/support/links.h"

#include <QTemporaryDir>

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// On Windows an absolute path starts with a drive.
QString rooted(const QString& path) {
    return QDir::rootPath() + path;
}

/// Anything that the field tables allow, whether or not it can be baked.
class RandomProjects {
public:
    Project next() {
        auto project = filled<Project>();
        project.stage = filled<Stage>();
        project.exports = some([&] { return filled<ExportTarget>(); });
        project.sprites = some([&] { return filled(Sprite{.name = name(), .style = filled<SpriteStyle>()}); });
        for (const Kind kind : {Kind::Trajectory, Kind::Volley, Kind::Storyboard, Kind::Blend})
            project.clips.emplace_back(clip(kind));
        return project;
    }

private:
    bool coin() { return random_() % 2 == 0; }
    double between(double min, double max) { return std::uniform_real_distribution(min, max)(random_); }
    Vec2 point() { return coin() ? Vec2() : Vec2{between(-1e6, 1e6), between(-1e-9, 1e-9)}; }
    QString name() { return "\"弹\\\n</a> " + QString::number(++names_); }
    Easing easing() {
        const QStringList names = Easing::names();
        return coin() ? *Easing::parse(names[random_() % names.size()])
                      : Easing::bezier({between(0, 1), between(-2, 2), between(0, 1), between(-2, 2)});
    }

    QVariant value(const FieldInfo& field, const QVariant& usual) {
        switch (field.type) {
        case FieldType::Number:
            return coin() ? between(field.min, field.max) : std::nextafter(usual.toDouble(), field.max);
        case FieldType::Integer:
            return std::round(between(field.min, field.max));
        case FieldType::Flag:
            return coin();
        case FieldType::Point:
            return QPointF(between(field.min, field.max), 0);
        case FieldType::Choice:
            return field.choices[random_() % field.choices.size()].key;
        case FieldType::Easing:
            return easing().name();
        case FieldType::FilePath:
            return QStringList{rooted("game/art/火 1.png"), rooted("else/a.png"), "builtin:orb",
                               rooted("game/builtin:x"), rooted("game")}[random_() % 5];
        default:
            return name();
        }
    }

    template <class Owner>
    Owner filled(Owner owner = {}) {
        for (const Field<Owner>& field : fieldsOf<Owner>())
            if (coin())
                field.set(owner, value(field, field.get(owner)));
        return owner;
    }

    template <class Make>
    std::vector<std::invoke_result_t<Make>> some(Make make) {
        std::vector<std::invoke_result_t<Make>> items(random_() % 3);
        std::ranges::generate(items, make);
        return items;
    }

    template <class Value>
    Track<Value> track(Value first, Value second) {
        return coin() ? Track<Value>() : Track<Value>{{between(0, 0.5), first, easing()}, {0.5, second}, {0.5, first}};
    }

    Clip clip(Kind kind) {
        Clip made = filled(Clip::make(kind, name()));
        std::visit([&](auto& content) { content = filled(content); }, made.content);
        if (auto* trajectory = made.as<Trajectory>()) {
            trajectory->path = {some([&] { return Node{point(), point(), point(), coin()}; }), coin()};
            trajectory->stroke = some([&] { return StrokePoint{point(), between(0, 2e12)}; });
            trajectory->nodesEdited = coin();
            trajectory->progress = track(between(-1, 2), 1.0);
        } else if (auto* storyboard = made.as<Storyboard>()) {
            storyboard->steps = some([&] { return filled(Step{QStringList(random_() % 3, name()), 1, coin()}); });
        } else if (auto* blend = made.as<Blend>()) {
            blend->parts = some([&] { return filled<BlendPart>(); });
        }
        made.tracks = {track(between(0, 9), 0.0), track(between(0, 1), 1.0),
                       track(Tint{between(0, 1), 0, 1}, Tint{7 / 255.0, 200 / 255.0, 0}), track(-720.0, 0.1)};
        made.events = some([&] { return filled<Event>(); });
        made.spawns = some([&] { return filled<Spawn>(); });
        return made;
    }

    std::mt19937 random_{1};
    int names_ = 0;
};

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

    Warnings warnings_;
    Project read(const QByteArray& text) { return readProject(text, rooted("game"), warnings_); }

private slots:
    void init() { warnings_.clear(); }

    void anyProjectOpensAsItWasSaved() {
        RandomProjects projects;
        for (int i = 0; i < 200; ++i) {
            const Project project = projects.next();
            const QByteArray text = writeProject(project, rooted("game"));
            QVERIFY2(read(text) == project, text);
            QVERIFY(readProject(writeProject(project, {}), {}, warnings_) == project);
        }
        QVERIFY(read(writeProject({}, rooted("game"))) == Project());
        QCOMPARE(warnings_, {});
    }

    void leavesOutDefaultsAndGivesANodeALine() {
        QCOMPARE(writeProject({{straightShot("lob"), Clip::make(Kind::Storyboard, "new")}}, {}), R"({
  "format": "arcsketch-project",
  "version": 1,
  "clips": [
    {
      "name": "lob",
      "kind": "trajectory",
      "nodes": [
        {"x": 100, "y": 500},
        {"x": 700, "y": 500}
      ]
    },
    {
      "name": "new",
      "kind": "storyboard"
    }
  ]
}
)");
    }

    void takesWhatPeopleType() {
        const Project project = read(projectWith(R"({"NAME": "a", "Kind": "Trajectory", // a note
            "speed": "250", "easing": " OUTBOUNCE", "life": null,
            "tracks": {"alpha": [{"at": 1, "value": 0}, {"at": 0, "value": 1}]}})"));
        const Clip& clip = *project.find("a");
        QCOMPARE(clip.as<Trajectory>()->speed, 250.0);
        QCOMPARE(clip.as<Trajectory>()->easing.name(), "outBounce");
        QCOMPARE(valueAt(clip.tracks.alpha, 0.25, 1.0), 0.75);
        QCOMPARE(warnings_, {});
    }

    void fitsAStrokeThatHasNoNodes() {
        const Project project =
            read(projectWith(R"({"name": "a", "kind": "trajectory", "stroke": [[0,0], [50,0], [90,0]]})"));
        const std::vector<Node>& nodes = project.find("a")->as<Trajectory>()->path.nodes;
        QCOMPARE(nodes.size(), 2U);
        COMPARE_POINT(nodes[1].position, 90, 0, 0);
    }

    void warnsOfFieldsThatItIgnores() {
        read(projectWith(R"({"name": "a", "kind": "trajectory", "sped": 1, "spin": 1, "SPIN": 2,
            "nodes": [{"x": 0, "y": 0, "z": 0}]})"));
        QCOMPARE(warnings_, QStringList({R"(line 3, clip "a", nodes[0]: the unknown field "z" is ignored)",
                                         R"(line 2, clip "a": the unknown field "sped" is ignored)",
                                         R"(line 2, clip "a": "spin" is given twice, and the last one counts)"}));
    }

    void refusesBadFields_data() {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* fields, const char* message) {
            QTest::newRow(fields) << QByteArray(fields) << QString(message);
        };
        row(R"("kind": "voley")", R"(line 2, clip "a", kind: "voley" is not one of: trajectory, volley, storyboard)");
        row(R"("speed": 1)", R"("kind" is missing)");
        row(R"("kind": "trajectory", "motion": "fast")", "uniform, accelerate");
        row(R"("kind": "trajectory", "speed": "NaN")", R"(speed: expected a number, but found "NaN")");
        row(R"("kind": "trajectory", "speed": "1,500")", "expected a number");
        row(R"("kind": "trajectory", "closed": 1)", "expected true or false");
        row(R"("kind": "trajectory", "nodes": [{"x": 1}])", R"(nodes[0]: "y" is missing)");
        row(R"("kind": "trajectory", "nodes": [{"x": 1000001, "y": 0}])", "limits of -1000000 to 1000000");
        row(R"("kind": "trajectory", "nodes": [[1, 2]])", "expected an object");
        row(R"("kind": "trajectory", "stroke": [[1]])", "expected [x, y, t]");
        row(R"("kind": "trajectory", "tracks": {"tint": [{"at": 0, "value": "red"}]})", "#rrggbb");
        row(R"("kind": "volley", "count": 2.5)", "not a whole number");
        row(R"("kind": "storyboard", "steps": [{"repeat": "always"}])", R"(a count or "forever")");
    }

    void refusesBadFields() {
        QFETCH(QByteArray, fields);
        QFETCH(QString, message);
        VERIFY_ERROR(read(projectWith(R"({"name": "a", )" + fields + '}')), message);
    }

    void version2WithNothingNewIsSavedAsVersion1() {
        const Project project = read(R"({"format": "arcsketch-project", "version": 2, "scale": 2})");
        QCOMPARE(objectIn(writeProject(project, {})),
                 QJsonObject({{"format", projectFormat}, {"version", 1}, {"scale", 2}}));
    }

    void refusesOtherFiles() {
        VERIFY_ERROR(read(R"({"format": "arcsketch-project", "version": 3, "clips": 0})"), "newer ArcSketch");
        VERIFY_ERROR(read(R"({"format": "arcsketch", "version": 1})"), "this is an export");
        VERIFY_ERROR(read(R"({"version": 1})"), "\"format\" is missing");
        VERIFY_ERROR(read("[]"), "expected an object");
        VERIFY_ERROR(read(projectWith(R"({"name": "a", "kind": "blend"}, {"name": "a", "kind": "blend"})")), "twice");
    }

    void aFileCutShortIsAnError() {
        const QByteArray whole = contentsOf(fixture("version1.arcsketch"));
        for (qsizetype size = 1; size < whole.size() - 1; size += 37)
            VERIFY_ERROR(read(whole.left(size)), "line ");
    }

    void doesNotSaveWhatWouldNotOpen() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.arcsketch");
        Project project{{straightShot("a")}};
        saveProject(project, path);
        project.edit("a").as<Trajectory>()->path.nodes[0].position.x = 2e6;
        VERIFY_ERROR(saveProject(project, path), "not saved");
        QVERIFY(loadProject(path, warnings_) == Project{{straightShot("a")}});
    }

    void aFolderMovesWithItsArt() {
        const QTemporaryDir root;
        writeContents(root.filePath("my game/美术/火 1.png"), contentsOf(fixture("art/tiles.png")));
        const QString art = root.filePath("my game/美术/火 1.png");
        saveProject({.sprites = {{"fire", art}}, .stage = {.backdrop = art}}, root.filePath("my game/弹 道.arcsketch"));
        QVERIFY(QDir(root.path()).rename("my game", "新 home"));
        const Project moved = loadProject(root.filePath("新 home/弹 道.arcsketch"), warnings_);
        QCOMPARE(moved.stage.backdrop, root.filePath("新 home/美术/火 1.png"));
        QVERIFY(!SpriteCache().load(moved.sprites[0]).problem);
    }

    /// The first release stored paths from the link's own place.
    void artIsAlsoFoundFromALinksOwnPlace() {
        SKIP_WITHOUT_SYMBOLIC_LINKS();
        const QTemporaryDir root;
        writeContents(root.filePath("home/art.png"), "");
        writeContents(root.filePath("disk/game/a.arcsketch"),
                      R"({"format": "arcsketch-project", "version": 1, "stage": {"backdrop": "../art.png"}})");
        QVERIFY(QFile::link(root.filePath("disk/game"), root.filePath("home/game")));
        const QString path = root.filePath("home/game/a.arcsketch");
        Project project = loadProject(path, warnings_);
        QCOMPARE(project.stage.backdrop, root.filePath("home/art.png"));

        project.sprites = {{"picked through the link", root.filePath("home/game/fire.png")}};
        saveProject(project, path);
        VERIFY_CONTAINS(contentsOf(path), R"("../../home/art.png")", R"("fire.png")");
    }

    void takesAWindowsPath() {
        QCOMPARE(read(R"({"format": "arcsketch-project", "version": 1, "stage": {"backdrop": "art\\a.png"}})")
                     .stage.backdrop,
                 rooted("game/art/a.png"));
    }
};

ARCSKETCH_TEST(ProjectFileTest)
#include "project_file_test.moc"
