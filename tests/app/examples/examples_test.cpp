#include "app/render/pictures.h"
#include "core/bake/baker.h"
#include "core/exporters/exporting.h"
#include "core/model/references.h"
#include "core/playback/scene.h"
#include "core/project_file/project_file.h"
#include "core/sprites/sprite_cache.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

QDir examples() {
    return sourcePath("resources/examples");
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT
private slots:
    void theIndexDescribesEveryFile() {
        QStringList listed;
        for (const QJsonValue entry : QJsonDocument::fromJson(contentsOf(examples().filePath("index.json"))).array()) {
            QVERIFY(!entry["title"].toString().isEmpty() && !entry["about"].toString().isEmpty());
            listed << entry["file"].toString();
        }
        QCOMPARE(listed, examples().entryList({"*.arcsketch"}));
    }

    void opensExportsAndRenders_data() {
        QTest::addColumn<QString>("path");
        for (const QString& file : examples().entryList({"*.arcsketch"}))
            QTest::newRow(qPrintable(file)) << examples().filePath(file);
    }

    void opensExportsAndRenders() {
        QFETCH(QString, path);
        Warnings warnings;
        const Project project = loadProject(path, warnings);
        Baker baker;
        SpriteCache sprites;
        const QTemporaryDir folder;
        Exporting(project, baker, sprites, warnings).write({.path = folder.filePath("out.json")}, OutputGuard(project));
        const auto onlyWorn = [&](const Sprite& sprite) {
            return isWorn(project.stage, sprite.name) && usersOfSprite(project, sprite.name).isEmpty();
        };
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(),
                 1 + std::ssize(project.sprites) - std::ranges::count_if(project.sprites, onlyWorn));

        const Scene scene(Library(baker.all(project)), {{.clip = project.clips.front()->name.toStdString()}});
        const PictureSubject subject{scene, sprites.load(project.sprites), project.stage};
        const QImage empty = renderStill(subject, -1), early = renderStill(subject, 500),
                     late = renderStill(subject, 1000);
        QVERIFY(early != empty && late != empty && early != late);
        QCOMPARE(warnings + subject.sprites.warnings(), Warnings());
    }
};

ARCSKETCH_TEST(ExamplesTest)
#include "examples_test.moc"
