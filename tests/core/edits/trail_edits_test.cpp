#include "core/bake/baker.h"
#include "core/edits/colour_edits.h"
#include "core/edits/trail_edits.h"
#include "core/playback/scene.h"
#include "tests/support/test.h"

#include <iterator>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

constexpr Vec2 caster{100, 300}, target{700, 300};
constexpr Tint green{0.4, 1, 0.4};

Sprite glint() {
    return {.name = "spark", .source = "builtin:spark"};
}

Project withShot() {
    Trajectory line;
    line.path.nodes = {{caster}, {target}};
    Project project;
    project.clips.emplace_back(Clip{.name = "shot", .content = line});
    return project;
}

std::vector<TrailPreset> allPresets() {
    std::vector<TrailPreset> all = trailPresets();
    std::ranges::copy(beamPresets(), std::back_inserter(all));
    return all;
}

QString apply(Project& project, const QString& key, const QString& name = "shot") {
    const std::vector<TrailPreset> all = allPresets();
    return applyTrail(project, name, *std::ranges::find(all, key, &TrailPreset::key), glint());
}

Ribbons ribbonsAt(const Project& project, const QString& name, double time, const std::optional<Aim>& aim = {}) {
    std::vector<Body> bodies;
    Ribbons ribbons;
    Scene(Library(Baker().all(project)), {{name.toStdString(), 0, aim}}).bodiesAt(time, bodies, ribbons);
    return ribbons;
}

const Ribbons::Point& headOf(const Ribbons& ribbons) {
    return ribbons.points.at(ribbons.strips.at(0).count - 1);
}

} // namespace

class TrailEditsTest : public QObject {
    Q_OBJECT
private slots:
    void removingAPresetGivesTheShotBack() {
        for (const TrailPreset& preset : allPresets()) {
            Project project = withShot();
            const QString played = apply(project, preset.key);
            QVERIFY2(!ribbonsAt(project, played, 400).strips.empty(), qPrintable(preset.key));
            QCOMPARE(removeTrail(project, played), "shot");
            QCOMPARE(project.clipNames(), QStringList{"shot"});
            project.edit("shot").sprite.clear();

            QVERIFY2(*project.find("shot") == *withShot().find("shot"), qPrintable(preset.key));
        }
    }

    void aPresetReplacesTheOneBefore() {
        for (const TrailPreset& first : beamPresets()) {
            Project project = withShot(), direct = withShot();
            apply(project, "glow", apply(project, first.key));
            apply(direct, "glow");
            QVERIFY2(project == direct, qPrintable(first.key));
        }
    }

    void aBeamSpansFromTheCasterToTheTarget() {
        for (const char* key : {"laser", "lightning", "drain", "heal"}) {
            Project project = withShot();
            const Ribbons ribbons = ribbonsAt(project, apply(project, key), 350, Aim{{900, 50}, {200, 500}});
            COMPARE_POINT(ribbons.points.at(0), 900, 50, 0.01);
            COMPARE_POINT(headOf(ribbons), 200, 500, 1.4 * project.tolerance); // it is 1.4 times as long as drawn
        }
    }

    void aLaserIsThinForAsLongAsItIsHarmless() {
        Project project = withShot();
        apply(project, "laser");
        retimeBeam(project, "shot", 1500, 400);
        QCOMPARE(project.find("shot")->hitFrom, 1500);
        COMPARE_NEAR(headOf(ribbonsAt(project, "shot", 1499)).radius, 0.12 * 22, 0.3);
        COMPARE_NEAR(headOf(ribbonsAt(project, "shot", 1700)).radius, 22, 0.3);
        QVERIFY(ribbonsAt(project, "shot", 1901).strips.empty());
    }

    void aSweepLiesEvenlyAboutAnyAim() {
        Project project = withShot();
        const QString pivot = apply(project, "sweep");
        setSweep(project.edit(pivot), -90);
        retimeBeam(project, "shot", 500, 1000);
        for (const double aim : {0.0, 100.0, 180.0, -135.0}) {
            for (const auto& [time, turn] : {std::pair(490, 45), {1000, 0}, {1500, -45}}) {
                const Vec2 end = caster + unitAt(aim + turn) * 600;
                COMPARE_POINT(headOf(ribbonsAt(project, pivot, time, Aim{caster, caster + unitAt(aim) * 200})), end.x,
                              end.y, 1.1); // a tenth of a degree
            }
        }
    }

    void removingASweptBeamTakesItsSweepToo() {
        Project project = withShot();
        const QString pivot = apply(project, "sweep");
        QCOMPARE(removeTrail(project, "shot"), "shot");
        QVERIFY(!project.find(pivot) && !project.find("shot")->trail);
    }

    void oneColourReachesTheTrailAndTheImpact() {
        Project project = withShot();
        apply(project, "glow");
        addImpact(project, "shot", glint());
        setTrailColour(project, "shot", green);
        const Trail trail = project.find("shot")->trail.value_or(Trail());
        QVERIFY(trail.color == Rgba(0.4, 1, 0.4, 1));
        QVERIFY(trail.endColor == Rgba(41 / 255.0, 1, 41 / 255.0, 0));
        QVERIFY(colourOf(*project.find("impact")) == green);
    }

    void aTintAndATrailDoNotDarkenEachOther() {
        Project project = withShot();
        apply(project, "comet");
        setPlainColour(project, "shot", green);
        for (const char* next : {"glow", "lightning", "comet"}) {
            const Ribbons::Point head = headOf(ribbonsAt(project, "shot", 400));
            COMPARE_NEAR(head.r, 0.4, 0.001);
            COMPARE_NEAR(head.g, 1, 0.001);
            apply(project, next);
        }
    }

    void anImpactComesWhereTheHarmIsDone() {
        Project shot = withShot(), missile = withShot(), laser = withShot();
        missile.edit("shot").seek = Seek();
        apply(laser, "laser");
        for (Project* project : {&shot, &missile, &laser})
            addImpact(*project, "shot", glint());
        QCOMPARE(shot.find("shot")->spawns.at(0).at, 1);
        QCOMPARE(missile.find("shot")->onHit, "impact");
        QCOMPARE(laser.find("shot")->spawns.at(0).at, 700.0 / 1600);
    }
};

ARCSKETCH_TEST(TrailEditsTest)
#include "trail_edits_test.moc"
