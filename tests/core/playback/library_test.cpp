#include "core/playback_json/read_export.h"
#include "tests/core/playback/clips.h"
#include "tests/support/test.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

QByteArray sample() {
    return contentsOf(sourcePath("tests/core/playback/every_field.json"));
}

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
    return refusal([&] { parseExport(sample().replace(before, after).toStdString()); });
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT
private slots:
    void everyFieldIsRead() {
        const Export content = parseExport(sample().toStdString());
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
        QCOMPARE(refusalWith("\"angle\": 6", "\"angle\": null"), "clip \"lob\", keys[1]: \"angle\" must be a number");
        QCOMPARE(refusalWith("\"life\"", "\"live\""), "clip \"lob\": \"life\" is missing");
        QCOMPARE(refusalWith("\"w\": 3", "\"w\": 3e30"), "sprite \"fire\", frames[0]: \"w\" must be a whole number");
        QCOMPARE(refusalWith("speed", "pace"), "clip \"lob\": \"keep\" must be one of: duration, speed");
        QVERIFY(refusalWith("\"version\": 1", "\"version\": 3").contains("newer"));
        QVERIFY(refusalWith("arcsketch", "other").contains("not an ArcSketch export"));
        QVERIFY(refusalWith("0.25", "0,25").startsWith("line 3, column"));
        QVERIFY(refusalWith("0.25", "1e999").contains("overflow"));
        QCOMPARE(refusalWith("[[]]", QByteArray(100'000, '[')), "JSON is nested more than 64 deep");
        QVERIFY(refusalWith("[[]]", '[' + QByteArray("{},").repeated(1'000'000) + "{}]").contains("more values"));
    }

    void malformedClipsAreRefused() {
        const auto broken = [](auto change) {
            BakedClip clip = lob();
            change(clip);
            return refusalOf({clip});
        };
        QCOMPARE(broken([](BakedClip& clip) { clip.keys[1].t = 0; }),
                 "clip \"lob\", keys[1]: its time must follow that of the one before");
        QVERIFY(broken([](BakedClip& clip) { clip.keys[2].x = std::nan(""); }).contains("not finite"));
        QVERIFY(broken([](BakedClip& clip) { clip.keys.clear(); }).contains("no keys"));
        QVERIFY(broken([](BakedClip& clip) { clip.looks.clear(); }).contains("no looks"));
        QVERIFY(broken([](BakedClip& clip) { clip.duration = 2000; }).contains("from 0 to its duration"));
        QVERIFY(broken([](BakedClip& clip) { clip.loopStart = 2000; }).contains("loopStart"));
        QVERIFY(broken([](BakedClip& clip) { clip.life = -2; }).contains("life"));
        QVERIFY(broken([](BakedClip& clip) { clip.events = {{-1, "early"}}; }).contains("events[0]"));
    }

    void badReferencesAreRefusedByName() {
        QCOMPARE(refusalOf({lob(), lob()}), "clip \"lob\": the name is used twice");
        QCOMPARE(refusalOf({fan("fan", lob(), 1)}), "clip \"fan\": it spawns the missing clip \"lob\"");
        QCOMPARE(refusalOf({fan("a", line("b"), 1), fan("b", line("a"), 1)}),
                 "clip \"a\": a clip spawns itself: a > b > a");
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
