#include "tests/core/project_file/fixtures.h"
#include "tests/support/errors.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// A project of version 1 with one volley, "v", that has these fields.
Project volleyWith(const QByteArray& fields) {
    Warnings warnings;
    return readProject(projectWith(R"({"name": "v", "kind": "volley", )" + fields + "}"), {}, warnings);
}

int versionOf(const Project& project) {
    return objectIn(writeProject(project, {}))["version"].toInt();
}

} // namespace

class PatternFieldsTest : public QObject {
    Q_OBJECT
private slots:
    void eachNewFieldAloneNeedsVersion2AndSurvivesSaving() {
        for (const QByteArray fields : {R"("aim": "root")",
                                        R"("origin": "target")",
                                        R"("layers": 2)",
                                        R"("out": 1)",
                                        R"("gap": 1)",
                                        R"("gapAt": 0.5)",
                                        R"("shape": "s")",
                                        R"("shapeUse": "form")",
                                        R"("vary": [{"field": "size"}])",
                                        R"("life": "Stage")",
                                        R"("seek": {})",
                                        R"("hitRadius": 0)",
                                        R"("hitFrom": 1)",
                                        R"("shadow": true)",
                                        R"("trail": {})",
                                        R"("trail": {"color": "#FF800040", "endColor": [0.1, 1, 1]})",
                                        R"("tracks": {"height": [{"at": 0, "value": 5}]})",
                                        R"("onHit": "s")",
                                        R"("data": {"a": 0, "A": "0", "a ": false})",
                                        R"("spawns": [{"aim": "root"}])",
                                        R"("spawns": [{"rate": 2}])",
                                        R"("spawns": [{"reach": 2}])",
                                        R"("spawns": [{"size": 2}])",
                                        R"("spawns": [{"tint": [0.1, 1, 1]}])",
                                        R"("spawns": [{"inherit": false}])",
                                        R"("spawns": [{"origin": "target"}])",
                                        R"("spawns": [{"turnWith": true}])"}) {
            const Project project = volleyWith(fields);
            Warnings warnings;
            QVERIFY2(versionOf(project) == 2, fields);
            QVERIFY2(readProject(writeProject(project, {}), {}, warnings) == project, fields);
        }
        QCOMPARE(versionOf({.target = {.y = 612}}), 2);
        QCOMPARE(versionOf({.stage = {.casterSprite = "s"}}), 2);
    }

    void newFieldsAtTheirDefaultsLeaveItAtVersion1() {
        QCOMPARE(versionOf(volleyWith(R"("aim": "target", "layers": 1, "vary": [], "data": {}, "life": 5,
                                          "spawns": [{"aim": "heading", "tint": "#FFFFFF"}])")),
                 1);
    }

    void badValuesNameTheClipAndTheField() {
        const auto refusalOf = [](const QByteArray& fields) { return errorOf([&] { volleyWith(fields); }); };
        VERIFY_CONTAINS(refusalOf(R"("spawns": [{"rate": 0}])"), "clip \"v\", spawns[0], rate", "0.01 to 100");
        VERIFY_CONTAINS(refusalOf(R"("vary": [{"field": "rate", "to": 0}])"), "clip \"v\", vary[0], to", "0.01 to 100");
        VERIFY_CONTAINS(refusalOf(R"("vary": [{"field": "tint", "to": 1}])"), "vary[0], to", "#rrggbb");
        VERIFY_CONTAINS(refusalOf(R"("vary": [{"field": "speed"}])"), "vary[0], field", "rate, reach");
        VERIFY_CONTAINS(refusalOf(R"("vary": [{"to": 2}])"), "vary[0]", "field");
        VERIFY_CONTAINS(refusalOf(R"("spawns": [{"aim": "once"}])"), "spawns[0], aim", "root");
        VERIFY_CONTAINS(refusalOf(R"("aim": "heading")"), "clip \"v\", aim");
        VERIFY_CONTAINS(refusalOf(R"("life": "screen")"), "clip \"v\", life", "\"stage\"");
        VERIFY_CONTAINS(refusalOf(R"("data": {"a": [1]})"), "clip \"v\", data", "a list");
        VERIFY_CONTAINS(refusalOf(R"("data": {"a": 1, "a": 2})"), "clip \"v\", data", "twice");
        VERIFY_CONTAINS(refusalOf(R"("seek": {"turnRate": -1})"), "clip \"v\", seek, turnRate");
    }
};

ARCSKETCH_TEST(PatternFieldsTest)
#include "pattern_fields_test.moc"
