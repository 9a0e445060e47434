#include "core/importers/importers.h"
#include "core/importing/imported_clips.h"
#include "tests/support/test.h"

using namespace arcsketch;

class ImportersTest : public QObject {
    Q_OBJECT
private slots:
    void contentComesBeforeTheExtension_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("kind");
        const auto row = [](const char* path, const QByteArray& text, const QString& kind) {
            QTest::newRow(path) << path << text << kind;
        };
        row("A.CSV", "1,2", "csv");
        row("points.dat", "1,2", "csv");
        row("broken.SVG", "1,2", "svg");
        row("art.txt", "<?xml version='1.0'?>\n<!-- <b> -->\n<svg:svg/>", "svg");
        row("list.json", "[[1, 2]]", "csv");
        row("map.json", R"({"layers": [], "orientation": "orthogonal", "tileheight": 16})", "tmx");
        row("map.txt", "<map/>", "tmx");
        row("empty.TMJ", "", "tmx");
        row("scene.txt", "[gd_scene format=3]", "tscn");
        row("path.json", R"({"resourceType": "GMPath",})", "yy");
        row("a.path.gmx", "", "yy");
        row("old-art", "<!DOCTYPE svg [<!ENTITY a 'b'>]><svg/>", "svg");
    }
    void contentComesBeforeTheExtension() {
        QFETCH(QString, path);
        QFETCH(QByteArray, text);
        QFETCH(QString, kind);
        QCOMPARE(importerFor(path, text).extensions.front(), kind);
    }

    void namesBecomeValidAndUnique() {
        const ImportFile file{"maps/cave.tmx"};
        ImportedClips clips(file);
        const QString rocket = "🚀";
        const QStringList wishes{
            "bat", "bat", "bat-2", " \n", QString("a\tb") + QChar(0), "cave-4", rocket.repeated(5000)};
        for (const QString& name : wishes)
            clips.add({}, name);
        Warnings warnings;
        QCOMPARE(clips.finish(warnings).clipNames(),
                 (QStringList{"bat", "bat-3", "bat-2", "cave-4", "a b", "cave-4-2", rocket.repeated(127)}));
    }
};

ARCSKETCH_TEST(ImportersTest)
#include "importers_test.moc"
