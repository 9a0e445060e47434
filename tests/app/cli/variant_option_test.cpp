#include "tests/app/cli/run.h"

#include <optional>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr auto shot =
    R"({"name": "shot", "kind": "trajectory", "nodes": [{"x": 0, "y": 0}, {"x": 400, "y": 0}], "events": [{"at": 1, "name": "end"}]})";
constexpr auto hard =
    R"("variants": [{"name": "hard", "changes": [{"clip": "shot", "field": "speed", "value": 800}]}],)";
constexpr auto exports = R"("exports": [{"path": "usual.json"}, {"path": "hard.json", "variant": "hard"}],)";

} // namespace

class VariantOptionTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;

private slots:
    void init() {
        folder_.emplace();
        writeContents("game.arcsketch", project(shot, QByteArray(hard) + exports));
    }

    void everyCommandTakesIt() {
        QCOMPARE(run("info game.arcsketch --json").clip()["duration"], 1000);
        QCOMPARE(run("info game.arcsketch --json --variant hard").clip()["duration"], 500);
        QCOMPARE(run("export game.arcsketch --variant hard").clip()["duration"], 500);
        VERIFY_CONTAINS(run("sample game.arcsketch --variant hard --at 250").output, "250,shot,200,");
        VERIFY_CONTAINS(run("events game.arcsketch --variant hard --at 600").output, "500,shot,end");
        run("render game.arcsketch --variant hard --at 250 -o hard.png");
        run("render game.arcsketch --at 500 -o usual.png");
        QVERIFY(!contentsOf("hard.png").isEmpty() && contentsOf("hard.png") == contentsOf("usual.png"));
        VERIFY_CONTAINS(run("info game.arcsketch --variant mad").errors, "game.arcsketch", "\"mad\"", "hard");
    }

    void eachRememberedExportKeepsItsOwn() {
        run("export game.arcsketch --targets --variant hard");
        QVERIFY(!QFile::exists("usual.json"));
        run("export game.arcsketch --targets");
        VERIFY_CONTAINS(contentsOf("usual.json"), "\"duration\": 1000");
        VERIFY_CONTAINS(contentsOf("hard.json"), "\"duration\": 500");
    }

    void importFlattensOneOrJoinsThemAndNamesWhatItRenames() {
        run("import game.arcsketch --variant hard -o flat.arcsketch");
        QCOMPARE(run("info flat.arcsketch --json").clip()["duration"], 500);
        QVERIFY(!contentsOf("flat.arcsketch").contains("variant"));
        VERIFY_CONTAINS(run("import flat.arcsketch game.arcsketch -o both.arcsketch").errors, "game.arcsketch",
                        "\"shot\" is taken", "\"shot-2\"");
        QCOMPARE(run("info both.arcsketch --json").clip(1)["duration"], 1000);
        QCOMPARE(run("info both.arcsketch --json --variant hard").clip(1)["duration"], 500);
    }
};

ARCSKETCH_TEST(VariantOptionTest)
#include "variant_option_test.moc"
