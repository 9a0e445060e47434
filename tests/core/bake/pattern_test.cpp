#include "core/edits/clip_edits.h"
#include "core/edits/names.h"
#include "tests/core/bake/clips.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <set>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

const Clip shot = line("shot", {100, 100}, {100, 500}, 1000); // straight down

Clip rectangle() {
    Path path = polyline({{10, 10}, {310, 10}, {310, 110}, {10, 110}});
    path.closed = true;
    return trajectory("box", {.path = path});
}

BakedClip fire(Volley content) {
    content.clip = "shot";
    return bake({volley("volley", content), shot, rectangle()});
}

Numbers each(const BakedClip& clip, double BakedSpawn::* field) {
    Numbers values;
    for (const BakedSpawn& spawn : clip.spawns)
        values.push_back(spawn.*field);
    return values;
}

/// The shots of one wave that a gap leaves out.
Numbers leftOut(Volley content) {
    content.interval = 1;
    Numbers missing;
    const Numbers fired = timesOf(fire(content).spawns);
    for (int index = 0; index < content.count; ++index)
        if (std::ranges::count(fired, index) == 0)
            missing.push_back(index);
    return missing;
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT
private slots:
    void layersAreToldApartByRamps() {
        const BakedClip clip = fire({.count = 2,
                                     .layers = 3,
                                     .vary = {{RampField::Rate, RampOver::Layers, 1.0, 2.0},
                                              {RampField::Rate, RampOver::Shots, 1.0, 10.0},
                                              {RampField::Tint, RampOver::Layers, Tint{1, 0, 0}, Tint{0, 0, 1}},
                                              {RampField::Size, RampOver::Waves, 3.0, 9.0}}});
        QCOMPARE(each(clip, &BakedSpawn::turn), (Numbers{-30, -30, -30, 30, 30, 30}));
        QCOMPARE(each(clip, &BakedSpawn::rate), (Numbers{1, 1.5, 2, 10, 15, 20}));
        QCOMPARE(each(clip, &BakedSpawn::b), (Numbers{0, 0.5, 1, 0, 0.5, 1}));
        QCOMPARE(each(clip, &BakedSpawn::size), Numbers(6, 3)); // a single wave takes `from`
    }

    void aRampSwingsAsACosineAndThroughItsEasing() {
        const Ramp sway{.field = RampField::Turn, .over = RampOver::Waves, .from = -20.0, .to = 20.0, .swings = 1};
        QCOMPARE(each(fire({.count = 1, .waves = 7, .vary = {sway}}), &BakedSpawn::turn),
                 (Numbers{-20, -10, 10, 20, 10, -10, -20}));
        const Ramp farther{RampField::Out, RampOver::Shots, 0.0, 100.0, eased("inQuad")};
        QCOMPARE(each(fire({.count = 3, .out = 5, .vary = {farther}}), &BakedSpawn::out), (Numbers{5, 30, 105}));
    }

    void anOvershootKeepsARateInRange() {
        const BakedClip clip =
            fire({.count = 20, .vary = {{RampField::Rate, RampOver::Shots, 5.0, 0.01, eased("outBack")}}});
        QCOMPARE(std::ranges::min(each(clip, &BakedSpawn::rate)), 0.01);
    }

    void eachRandomRampHasItsOwnSequence() {
        const Ramp size{.field = RampField::Size, .from = 1.0, .to = 3.0, .random = true};
        Ramp reach = size;
        reach.field = RampField::Reach;
        const BakedClip clip = fire({.count = 4, .waves = 5, .vary = {size, reach}});
        const Numbers sizes = each(clip, &BakedSpawn::size);
        QCOMPARE(std::set(sizes.begin(), sizes.end()).size(), 20U);
        QVERIFY(std::ranges::min(sizes) >= 1 && std::ranges::max(sizes) <= 3);
        QVERIFY(sizes != each(clip, &BakedSpawn::reach));
        QCOMPARE(each(fire({.count = 4, .waves = 5, .vary = {size}}), &BakedSpawn::size), sizes);
        QVERIFY(each(fire({.count = 4, .waves = 5, .seed = 2, .vary = {size}}), &BakedSpawn::size) != sizes);
    }

    void aDelayLengthensTheVolleyOnlyWhereItMust() {
        const auto delayedBy = [](double most) {
            return fire({.count = 3, .vary = {{RampField::Delay, RampOver::Shots, most, 0.0}}});
        };
        QCOMPARE(timesOf(delayedBy(100).spawns), (Numbers{0, 50, 100}));
        QCOMPARE(each(delayedBy(100), &BakedSpawn::turn), (Numbers{30, 0, -30}));
        QCOMPARE(delayedBy(100).duration, 200);
        QCOMPARE(delayedBy(500).duration, 500);
    }

    void aGapTakesTheNearestShotsTheLowerFirst() {
        QCOMPARE(leftOut({.count = 7, .gap = 1}), Numbers{3});
        QCOMPARE(leftOut({.count = 7, .gap = 2}), (Numbers{2, 3}));
        QCOMPARE(leftOut({.count = 6, .gap = 1}), Numbers{2});
        QCOMPARE(leftOut({.count = 7, .gap = 3, .gapAt = 1}), (Numbers{4, 5, 6}));
        QCOMPARE(leftOut({.count = 8, .spread = 360, .gap = 3}), (Numbers{0, 1, 7}));
        QCOMPARE(leftOut({.count = 8, .spread = 360, .gap = 2}), (Numbers{0, 1}));
        QCOMPARE(leftOut({.count = 8, .spread = 360, .gap = 2, .gapAt = 0.5}), (Numbers{3, 4}));
        QCOMPARE(leftOut({.count = 3, .gap = 9}), (Numbers{0, 1, 2}));
    }

    void aGapWandersFromWaveToWaveAndMovesNoOtherShot() {
        Volley wall{.count = 3, .spread = 0, .waves = 3, .width = 200, .jitter = 5};
        const BakedClip whole = fire(wall);
        wall.gap = 1;
        wall.vary = {{RampField::GapAt, RampOver::Waves, -0.5, 0.5}};
        const BakedClip holed = fire(wall);
        QCOMPARE(holed.spawns.size(), 6U);
        for (std::size_t index = 0; const int kept : {1, 2, 3, 5, 6, 7})
            QCOMPARE(holed.spawns[index++], whole.spawns[kept]);
    }

    void shotsLeaveFromAShapeThatIsUprightAsDrawn() {
        const BakedClip clip = fire({.count = 8, .spread = 0, .shape = "box"});
        const std::vector<Vec2> round{{-150, -50}, {-50, -50}, {50, -50}, {150, -50},
                                      {150, 50},   {50, 50},   {-50, 50}, {-150, 50}};
        for (std::size_t index = 0; index < round.size(); ++index)
            COMPARE_POINT(rotated(clip.spawns.at(index).offset, 90), round[index].x, round[index].y, 0.001);
    }

    void shotsFlyOutInTheFormOfAShape() {
        const BakedClip clip = fire({.count = 8, .shape = "box", .shapeUse = ShapeUse::Form});
        const double farthest = std::hypot(150, 50);
        for (const auto& [index, point] : {std::pair(0, Vec2{-150, -50}), {2, {50, -50}}, {5, {50, 50}}}) {
            const BakedSpawn& spawn = clip.spawns.at(index);
            QCOMPARE(spawn.offset, Vec2());
            COMPARE_POINT(unitAt(90 + spawn.turn) * spawn.reach * farthest, point.x, point.y, 0.1);
        }
    }

    void aimingOnceLooksBackToTheStartOfEachPass() {
        const Clip once = volley("once", {.clip = "shot", .count = 2, .interval = 100, .aim = VolleyAim::Once});
        QCOMPARE(each(bake({once, shot}), &BakedSpawn::aimLag), (Numbers{0, 100}));
        const BakedClip boss = bake({storyboard("boss", {{.clips = {"once"}, .repeat = 2, .rate = 2}}), once, shot});
        Numbers aimedAt;
        for (const BakedSpawn& spawn : boss.spawns)
            aimedAt.push_back(std::round((spawn.t - spawn.aimLag) * 1e6) / 1e6);
        QCOMPARE(aimedAt, (Numbers{0, 0, 100, 100}));
        QVERIFY(boss.spawns[0].alongAim);
    }

    void aLifeOnStageOrSteeringIsNeverEndless() {
        Clip clip = shot;
        clip.leavesStage = true;
        VERIFY_CONTAINS(refusal({clip}), "clip \"shot\", life", "flies straight on");
        clip.after = After::Chain;
        QVERIFY(bake({clip}).leavesStage);
        QCOMPARE(bake({clip}).life, 61'000);

        clip.leavesStage = false;
        clip.homing = true;
        clip.seek = Seek();
        QVERIFY(bake({clip}).seeks && !bake({clip}).homing);
        QCOMPARE(bake({clip}).life, 4000);
        clip.life = -1;
        QCOMPARE(bake({clip}).life, 61'000);
    }

    void aStoryboardHitsAsItsFirstClipUnlessItSaysOtherwise() {
        Clip sharp = shot, story = storyboard("story", {{{"fan"}}, {{"shot"}}, {{"box"}}});
        sharp.hitRadius = 9;
        sharp.onHit = "box";
        sharp.data = {{"damage", 12.0}};
        story.hitRadius = 0;
        Baker baker;
        const Export baked = baker.withSpawns(projectOf({story, sharp, rectangle(), volley("fan", {})}), "story");
        QCOMPARE(baked.clips.size(), 2U);
        QCOMPARE(baked.clips[0]->hitRadius, 0);
        QCOMPARE(baked.clips[0]->onHit, baked.clips[1]->name);
        QCOMPARE(baked.clips[0]->data.at(0).number, 12);
        QCOMPARE(baked.target, (Vec2{640, 612}));
    }

    void aShapeAndAHitFollowRenamesAndRemovals() {
        Project project = projectOf({volley("v", {.clip = "shot", .shape = "box"}), shot, rectangle()});
        project.edit("shot").onHit = "box";
        renameClip(project, "box", "frame");
        QCOMPARE(project.find("v")->as<Volley>()->shape + project.find("shot")->onHit, "frameframe");
        removeClip(project, "frame");
        QCOMPARE(project.find("v")->as<Volley>()->shape + project.find("shot")->onHit, "");
    }

    void badPatternsNameTheClipAndTheField() {
        VERIFY_CONTAINS(refusal({volley("v", {.clip = "shot", .shape = "gone"}), shot}), "clip \"v\", shape",
                        "\"gone\"");
        VERIFY_CONTAINS(refusal({volley("v", {.clip = "shot", .shape = "w"}), shot, volley("w", {})}),
                        "clip \"v\", shape", "path");
        VERIFY_CONTAINS(refusal({volley("v", {.clip = "shot", .count = 100'000, .layers = 100'000}), shot}),
                        "clip \"v\", layers", "100,000");
    }
};

ARCSKETCH_TEST(PatternTest)
#include "pattern_test.moc"
