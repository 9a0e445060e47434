// The version 1 fixtures stand for files that users have. Never change them to make a test pass.
#include "core/input/input.h"
#include "core/playback/keys.h"
#include "tests/core/exporters/workbench.h"

#include <QTemporaryDir>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// Whether `now` has all that `before` has. It may have more fields.
bool covers(const QJsonValue& now, const QJsonValue& before) {
    if (before.isObject())
        return std::ranges::all_of(before.toObject().keys(),
                                   [&](const QString& key) { return covers(now[key], before[key]); });
    if (!before.isArray())
        return now == before;
    const QJsonArray items = now.toArray(), oldItems = before.toArray();
    return std::equal(items.begin(), items.end(), oldItems.begin(), oldItems.end(), covers);
}

/// Which keys are chosen may improve from one release to the next.
QJsonObject withoutKeys(QJsonObject exported) {
    QJsonArray clips;
    for (const auto& each : exported["clips"].toArray()) {
        QJsonObject clip = each.toObject();
        clip.remove("keys");
        clip.remove("looks");
        clips << clip;
    }
    exported["clips"] = clips;
    return exported;
}

/// Each is within the bound of the exact motion, so they are within twice that of each other.
void compareAt(double time, const BakedClip& now, const BakedClip& before, const Project& project) {
    const Key key = keyAt(now.keys, time), oldKey = keyAt(before.keys, time);
    COMPARE_POINT(key, oldKey.x, oldKey.y, 2 * project.tolerance * project.scale);
    COMPARE_NEAR(key.angle, oldKey.angle, 2 * project.angleTolerance);
    const Look look = lookAt(now.looks, time), oldLook = lookAt(before.looks, time);
    for (const auto channel : {&Look::size, &Look::alpha, &Look::r, &Look::g, &Look::b})
        COMPARE_NEAR(look.*channel, oldLook.*channel, 2 / 255.0);
}

} // namespace

class CompatibilityTest : public QObject {
    Q_OBJECT
private slots:
    void aVersion1ProjectOpensWhole() {
        Warnings warnings;
        const QString path = fixture("version1.arcsketch");
        const QByteArray saved = writeProject(loadProject(path, warnings), folderOf(path));
        QCOMPARE(warnings, {});
        QVERIFY2(covers(objectIn(saved), objectIn(contentsOf(path))), saved);
    }

    void itStillExportsTheSameMotion() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("version1.json");
        Workbench bench;
        bench.project = loadProject(fixture("version1.arcsketch"), bench.warnings);
        bench.write({path});
        QVERIFY(covers(objectIn(contentsOf(path)), withoutKeys(objectIn(contentsOf(fixture("version1.json"))))));
        QCOMPARE(QImage(folder.filePath("version1.tiles.png")), QImage(fixture("version1.tiles.png")));

        const Export now = openInput(path, bench.warnings).baked;
        const Export before = openInput(fixture("version1.json"), bench.warnings).baked;
        for (std::size_t i = 0; i < before.clips.size(); ++i)
            for (int step = 0; step <= 199; ++step)
                compareAt(before.clips[i]->duration * step / 199, *now.clips[i], *before.clips[i], bench.project);
        QCOMPARE(bench.warnings, {});
    }
};

ARCSKETCH_TEST(CompatibilityTest)
#include "compatibility_test.moc"
