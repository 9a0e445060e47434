#include "core/playback_json/read_export.h"
#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

const char* const sample = R"({"format": "arcsketch", "version": 1, "later": [[]],
 "sprites": [{"name": "fire", "image": "f.png", "play": "order", "additive": true, "crisp": false, "flip": true,
   "forward": 90, "pivotX": 0.25, "pivotY": 1, "frames": [{"x": 1, "y": 2, "w": 3, "h": 4, "time": 5}]}],
 "clips": [{"name": "lob", "sprite": "fire", "visible": true, "duration": 10, "after": "pingpong", "loopStart": 0,
   "life": -1, "exitVx": 1, "exitVy": 2, "fromX": 3, "fromY": 4, "toX": 5, "toY": 6, "fit": "turn", "keep": "speed",
   "upright": false, "homing": true, "facing": "fixed",
   "keys": [{"t": 0, "x": 1, "y": 2, "angle": 3}, {"t": 10, "x": 4, "y": 5, "angle": 6}],
   "looks": [{"t": 0, "size": 2, "alpha": 0.5, "r": 0.1, "g": 0.2, "b": 0.3}], "events": [{"t": 5, "name": "[\"["}],
   "spawns": [{"t": 7, "clip": "boom", "aim": "heading", "turn": 8, "bend": 9, "x": 1, "y": 2, "attach": true}]}]})";

template <class Job>
QString refusal(Job job) {
    try {
        job();
    } catch (const BadExport& error) {
        return error.what();
    }
    return "accepted";
}

QString refusalOf(const std::vector<BakedClip>& clips) {
    return refusal([&] { libraryOf(clips); });
}

QString refusalWith(const char* before, const QByteArray& after) {
    return refusal([&] { parseExport(QByteArray(sample).replace(before, after).toStdString()); });
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT
private slots:
    void everyFieldIsRead() {
        const Export content = parseExport(sample);
        const BakedSprite sprite{
            "fire", "f.png", {SpritePlay::Order, true, false, true, 90, {0.25, 1}}, {{1, 2, 3, 4, 5}}};
        QVERIFY(content.sprites.at(0) == sprite);
        BakedClip clip{"lob",       "fire", true,   10,     After::PingPong, 0,
                       endlessLife, {1, 2}, {3, 4}, {5, 6}, Fit::Turn,       Keep::Speed};
        clip.upright = clip.facesTravel = false;
        clip.homing = true;
        clip.keys = {{0, 1, 2, 3}, {10, 4, 5, 6}};
        clip.looks = {{0, 2, 0.5, 0.1, 0.2, 0.3}};
        clip.events = {{5, "[\"["}};
        clip.spawns = {{7, "boom", SpawnAim::Heading, 8, 9, {1, 2}, true}};
        QVERIFY(*content.clips.at(0) == clip);
    }

    void badJsonIsRefusedWithItsPlace() {
        QCOMPARE(refusalWith(R"("angle": 6)", R"("angle": null)"), R"(clip "lob", keys[1]: "angle" must be a number)");
        QCOMPARE(refusalWith(R"("life")", R"("live")"), R"(clip "lob": "life" is missing)");
        QCOMPARE(refusalWith(R"("w": 3)", R"("w": 3e30)"), R"(sprite "fire", frames[0]: "w" must be a whole number)");
        QCOMPARE(refusalWith("speed", "pace"), R"(clip "lob": "keep" must be one of: duration, speed)");
        QVERIFY(refusalWith(R"("version": 1)", R"("version": 2)").contains("newer"));
        QVERIFY(refusalWith("arcsketch", "other").contains("not an ArcSketch export"));
        QVERIFY(refusalWith("0.25", "0,25").startsWith("line 3, column"));
        QVERIFY(refusalWith("0.25", "1e999").contains("overflow"));
        QCOMPARE(refusalWith("[[]]", QByteArray(100'000, '[')), "JSON is nested more than 64 deep");
    }

    void malformedClipsAreRefused() {
        const auto broken = [](auto change) {
            BakedClip clip = lob();
            change(clip);
            return refusalOf({clip});
        };
        QCOMPARE(broken([](BakedClip& clip) { clip.keys[1].t = 0; }),
                 R"(clip "lob", keys[1]: its time must follow that of the one before)");
        QVERIFY(broken([](BakedClip& clip) { clip.keys[2].x = std::nan(""); }).contains("not finite"));
        QVERIFY(broken([](BakedClip& clip) { clip.keys.clear(); }).contains("no keys"));
        QVERIFY(broken([](BakedClip& clip) { clip.looks.clear(); }).contains("no looks"));
        QVERIFY(broken([](BakedClip& clip) { clip.duration = 2000; }).contains("from 0 to its duration"));
        QVERIFY(broken([](BakedClip& clip) { clip.loopStart = 2000; }).contains("loopStart"));
        QVERIFY(broken([](BakedClip& clip) { clip.life = -2; }).contains("life"));
        QVERIFY(broken([](BakedClip& clip) { clip.events = {{-1, "early"}}; }).contains("events[0]"));
    }

    void badReferencesAreRefusedByName() {
        QCOMPARE(refusalOf({lob(), lob()}), R"(clip "lob": the name is used twice)");
        QCOMPARE(refusalOf({fan("fan", lob(), 1)}), R"(clip "fan": it spawns the missing clip "lob")");
        QCOMPARE(refusalOf({fan("a", line("b"), 1), fan("b", line("a"), 1)}),
                 R"(clip "a": a clip spawns itself: a > b > a)");
        std::vector<BakedClip> chain{line()};
        while (chain.size() < 18)
            chain.push_back(fan(std::to_string(chain.size()), chain.back(), 1));
        QVERIFY(refusalOf(chain).contains("more than 16 deep"));
        std::ranges::reverse(chain);
        QVERIFY(refusalOf(chain).contains("more than 16 deep"));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, Scene(Library(), {{"lob"}}));
    }

    void anEditRedoesOnlyTheClipAndWhatSpawnsIt() {
        const Library before = libraryOf({lob(), fan("fan", lob(), 2), line()});
        Export content = before.content();
        content.clips[0] = std::make_shared<const BakedClip>(line("lob"));
        const Library after(content, before);
        QCOMPARE(&after.playable("line"), &before.playable("line"));
        QCOMPARE(after.clip("lob"), content.clips[0].get());
        QCOMPARE(Scene(after, {{"fan"}}).end(), 1000);
        QVERIFY(!after.clip("boom") && !after.sprite("fire"));
    }
};

ARCSKETCH_TEST(LibraryTest)
#include "library_test.moc"
