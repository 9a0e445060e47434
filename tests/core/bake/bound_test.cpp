#include "core/sketch/fit.h"
#include "tests/core/bake/clips.h"
#include "tests/core/bake/reference.h"
#include "tests/support/test.h"

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    double between(double low, double high) {
        return mix(low, high, static_cast<double>(random_()) / std::mt19937::max());
    }
    int below(int count) { return static_cast<int>(random_() % count); }
    Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

    Easing easing() {
        if (below(5) == 0)
            return Easing::bezier({between(0, 1), between(-1, 2), between(0, 1), between(-1, 2)});
        return *Easing::parse(Easing::names().at(2 + below(30)));
    }

    Track<double> track() {
        return {{0, between(0, 1), easing()}, {between(0.2, 0.8), between(0, 1), easing()}, {1, between(0, 1), {}}};
    }

    Clip trajectoryClip(const QString& name, Motion motion) {
        Trajectory it{
            .motion = motion, .speed = between(200, 900), .acceleration = between(50, 2000), .easing = easing()};
        for (int count = 2 + below(4); count > 0; --count) {
            const Vec2 handle = point(200);
            it.path.nodes.push_back({point(400), below(3) == 0 ? point(200) : -handle, handle});
        }
        it.path.closed = below(3) == 0;
        if (motion == Motion::Keyed)
            it.progress = track();
        it.duration = below(2) == 0 ? between(300, 3000) : 0;
        Clip clip = trajectory(name, it);
        clip.tracks.alpha = track();
        return clip;
    }

    /// A hand that wanders, rests, and now and then reports a time again or too early.
    Stroke stroke() {
        Stroke points{{point(300), between(0, 5000)}};
        double heading = between(-180, 180), latest = points.front().time;
        for (int count = 20 + below(150); count > 0; --count) {
            heading += below(20) == 0 ? between(-180, 180) : between(-15, 15);
            const bool rests = below(15) == 0, isLate = count > 1 && below(12) == 0;
            latest += isLate ? 0 : rests ? between(100, 600) : between(2, 30);
            points.push_back({points.back().position + unitAt(heading) * (rests ? 0 : between(0.5, 25)),
                              latest - (isLate ? 10 * below(2) : 0)});
        }
        return points;
    }

private:
    std::mt19937 random_;
};

void checkKeyRules(const BakedClip& clip, const Reference& exact) {
    COMPARE_NEAR(clip.duration, exact.duration, 0.005);
    QCOMPARE(clip.keys.front().t, 0);
    QVERIFY(clip.keys.front().angle > -180 && clip.keys.front().angle <= 180);
    for (std::size_t i = 1; i < clip.keys.size(); ++i) {
        const Key &before = clip.keys[i - 1], &key = clip.keys[i];
        QVERIFY(key.t > before.t && std::abs(key.angle - before.angle) <= 90 + 1e-6);
        for (const double number : {key.t, key.x, key.y, key.angle})
            QCOMPARE(std::round(number * 1000) / 1000, number);
    }
}

/// Calls `check` at times all over each span that is not a jump.
template <class Item, class Check>
void probe(const std::vector<Item>& items, const Check& check) {
    for (std::size_t i = 1; i < items.size(); ++i)
        for (int part = 1; part < 12 && items[i].t - items[i - 1].t > 0.1 && !QTest::currentTestFailed(); ++part)
            check(mix(items[i - 1].t, items[i].t, part / 12.0));
}

/// The reference's length, and so its clock, is a little off. Stretching it to the clip's takes that out.
void checkPlaceAndLook(const Project& project, const BakedClip& clip, const Reference& exact) {
    checkKeyRules(clip, exact);
    const double clock = exact.duration / clip.duration;
    probe(clip.keys, [&](double t) {
        const Vec2 point = exact.position(t * clock);
        const double blur = distance(point, exact.position(t * clock + 0.001));
        COMPARE_NEAR(distance(keyAt(clip.keys, t).position(), point), 0, project.tolerance + blur);
    });
    probe(clip.looks, [&](double t) { COMPARE_NEAR(lookAt(clip.looks, t).alpha, exact.alpha(t * clock), 1.0 / 255); });
}

void checkHeading(const Project& project, const BakedClip& clip, const std::function<Vec2(double)>& direction,
                  double duration) {
    const auto heading = averagedHeading(direction, duration, 50);
    probe(clip.keys, [&](double t) {
        // The reference places a corner to within one of its 20,000 steps, which matters more in a narrow window.
        const double blur = 180 * (duration / 20'000) / std::min({50.0, 2 * t, 2 * (duration - t)});
        COMPARE_NEAR(keyAt(clip.keys, t).angle, heading(t), project.angleTolerance + blur);
    });
}

} // namespace

class BoundTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 30; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void trajectoriesStayWithinIt() {
        QFETCH_GLOBAL(unsigned, seed);
        Dice dice(seed);
        Project project = projectOf({dice.trajectoryClip("a", static_cast<Motion>(seed % 5))});
        project.tolerance = std::array{0.25, 0.02, 3.0}[seed % 3];
        project.angleTolerance = std::array{1.0, 0.3, 20.0, 1.0}[seed % 4];
        const BakedClip clip = *Baker().clip(project, "a");
        const Reference exact = referenceOf(project, "a");
        checkPlaceAndLook(project, clip, exact);
        checkHeading(project, clip, exact.tangent, exact.duration);
    }

    void blendsFaceAlongTheirMotion() {
        QFETCH_GLOBAL(unsigned, seed);
        Dice dice(seed);
        const Project project =
            projectOf({blend("mix", {{"a", dice.between(0.2, 5)}, {"b"}}), dice.trajectoryClip("a", Motion::Uniform),
                       dice.trajectoryClip("b", Motion::Accelerate)});
        const BakedClip clip = *Baker().clip(project, "mix");
        const Reference exact = referenceOf(project, "mix"), a = referenceOf(project, "a"),
                        b = referenceOf(project, "b");
        const double weight = project.clips[0]->as<Blend>()->parts[0].weight;
        const auto velocity = [](const Reference& part, double u) {
            const double t = u * part.duration, step = part.duration * 1e-7;
            const Vec2 here = part.position(t); // of the two chords, one may cut a corner
            return part.tangent(t) *
                   std::max(distance(part.position(t - step), here), distance(here, part.position(t + step)));
        };
        checkPlaceAndLook(project, clip, exact);
        checkHeading(
            project, clip,
            [&](double t) { return velocity(a, t / exact.duration) * weight + velocity(b, t / exact.duration); },
            exact.duration);
    }

    void drawnMotionMeetsTheHandOnTime() {
        QFETCH_GLOBAL(unsigned, seed);
        Dice dice(seed);
        Trajectory it{.stroke = dice.stroke(), .smooth = std::array{2.0, 0.0, 8.0}[seed % 3], .motion = Motion::Drawn};
        refit(it);
        const BakedClip clip = bake(it);
        const double start = it.stroke->front().time;
        COMPARE_NEAR(clip.duration, it.stroke->back().time - start, 0.001);
        double latest = -1;
        for (const auto& [position, time] : *it.stroke) {
            if (time > latest)
                COMPARE_NEAR(distance(keyAt(clip.keys, time - start).position(), position), 0,
                             it.smooth + Project().tolerance);
            latest = std::max(latest, time);
        }
    }

    void fadesStayWithinIt() {
        QFETCH_GLOBAL(unsigned, seed);
        Dice dice(seed);
        std::vector<Clip> clips{storyboard("top", {})};
        for (const char* name : {"a", "b", "c"}) {
            clips.push_back(dice.trajectoryClip(name, static_cast<Motion>(dice.below(3))));
            clips.front().as<Storyboard>()->steps.push_back({.clips = {name},
                                                             .repeat = 1 + dice.below(2),
                                                             .rate = dice.between(0.5, 2),
                                                             .join = dice.below(2) > 0,
                                                             .fade = dice.between(0, 1500)});
        }
        const Project project = projectOf(clips);
        checkPlaceAndLook(project, *Baker().clip(project, "top"), referenceOf(project, "top"));
    }

    void errorsDoNotAddUpWhenNested() {
        QFETCH_GLOBAL(unsigned, seed);
        Dice dice(seed);
        const auto step = [&](const QStringList& clips) {
            return Step{
                .clips = clips, .repeat = 1 + dice.below(2), .rate = dice.between(0.5, 2), .join = dice.below(3) > 0};
        };
        const auto any = [&](const char* name) {
            return dice.trajectoryClip(name, static_cast<Motion>(dice.below(5)));
        };
        const Project project =
            projectOf({storyboard("top", {step({"mix", "a"}), step({"c"})}),
                       blend("mix", {{"inner", dice.between(0.2, 5)}, {"c"}}),
                       storyboard("inner", {step({"a"}), step({"b", "c"})}), any("a"), any("b"), any("c")});
        checkPlaceAndLook(project, *Baker().clip(project, "top"), referenceOf(project, "top"));
    }
};

ARCSKETCH_TEST(BoundTest)
#include "bound_test.moc"
