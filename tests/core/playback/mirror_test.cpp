#include "core/playback/scene.h"
#include "tests/core/playback/random_clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

class MirrorTest : public QObject {
    Q_OBJECT
private slots:
    void aMirroredActorIsItsMirrorImageWithAllThatItLaunches() {
        std::size_t compared = 0;
        for (unsigned seed = 1; seed <= 150; ++seed) {
            RandomClips random(seed);
            std::vector<BakedClip> clips = random.spellFamily();
            clips[2].upright = seed % 2 == 0;
            clips[1].facesTravel = seed % 3 > 0;
            if (seed % 5 == 0)
                clips[1].to = clips[1].from;
            for (const bool mirror : {false, true}) {
                BakedClip& stage = clips.emplace_back(clipOf(mirror ? "mirrored" : "plain", {{}}));
                stage.visible = false;
                stage.fit = Fit::Move;
                stage.spawns = {
                    {.clip = "0", .aim = SpawnAim::Actor, .offset = {mirror ? -70.0 : 70.0, 30}, .mirror = mirror}};
            }
            for (BakedClip& clip : clips) {
                clip.leavesStage = false;               // the stage is not even about x = 0
                for (BakedSpawn& spawn : clip.spawns) { // a path of no size has no side to be mirrored
                    spawn.reach = std::max(spawn.reach, 0.5);
                    spawn.bend = spawn.bend == 0 ? 1 : spawn.bend;
                }
            }
            const Library library = libraryOf(clips);
            const Vec2 target = random.point() + Vec2{0.3, 0.7}, velocity = random.point();
            const Scene plain(library, {{"plain", 0, Aim{{}, target}}}, TargetMotion::steady(velocity));
            const Scene mirrored(library, {{"mirrored", 0, Aim{{}, {-target.x, target.y}}}},
                                 TargetMotion::steady({-velocity.x, velocity.y}));
            std::vector<Body> bodies, images;
            for (const double time : {33.3, 251.7, 707.1}) {
                QVERIFY(plain.bodiesAt(time, bodies) && mirrored.bodiesAt(time, images));
                const QByteArray where = QString("seed %1 at %2").arg(seed).arg(time).toUtf8();
                QVERIFY2(bodies.size() == images.size(), where);
                for (std::size_t index = 0; index < bodies.size(); ++index, ++compared) {
                    const Pose &pose = bodies[index].pose, &image = images[index].pose;
                    QVERIFY2(distance({-pose.x, pose.y}, image.position()) < 1e-3, where);
                    QVERIFY2(std::abs(wrap180(180 - pose.angle - image.angle)) < 1e-3, where);
                    QVERIFY2(bodies[index].side == -images[index].side, where);
                }
            }
        }
        QVERIFY(compared > 1000);
    }
};

ARCSKETCH_TEST(MirrorTest)
#include "mirror_test.moc"
