#include "core/input/input.h"
#include "tests/core/exporters/workbench.h"

#include <QTemporaryDir>

using namespace arcsketch;
using namespace arcsketch::test;

class InputTest : public QObject {
    Q_OBJECT

    Warnings warnings_;

private slots:
    void tellsInputsApartByTheirContents() {
        const QTemporaryDir folder;
        const auto sourceOf = [&](const QByteArray& contents) {
            writeContents(folder.filePath("a.json"), contents);
            return openInput(folder.filePath("a.json"), warnings_).source;
        };
        QCOMPARE(sourceOf(projectWith("")), Input::Source::ProjectFile);
        QCOMPARE(sourceOf(Workbench{{{straightShot("a")}}}.text("json")), Input::Source::Export);
        QCOMPARE(sourceOf(R"({"for": "arcsketch", "points": [[0, 0], [9, 9]]})"), Input::Source::Import);
        QCOMPARE(
            sourceOf(R"({"name": "clips", "resourceType": "GMPath", "points": [{"x": 0, "y": 0}, {"x": 9, "y": 0},]})"),
            Input::Source::Import);
        VERIFY_ERROR(sourceOf(R"({"format": "arcsketch", "version": 1})"), "a.json: ");
    }
};

ARCSKETCH_TEST(InputTest)
#include "input_test.moc"
