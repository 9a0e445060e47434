// A game written against ArcSketch 0.1.0. It must build and print game.cpp.txt without being edited.
#include "core/playback/aim.h"
#include "core/playback/animator.h"
#include "core/playback/keys.h"
#include "core/playback/library.h"
#include "core/playback/sampler.h"
#include "core/playback/scene.h"
#include "core/playback/shot.h"
#include "core/playback/sprite_frame.h"
#include "core/playback_json/read_export.h"

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

using namespace arcsketch;

namespace {

std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << point.x << ' ' << point.y;
}

std::ostream& operator<<(std::ostream& out, const Pose& pose) {
    return out << pose.position() << ' ' << pose.angle << ' ' << pose.size << ' ' << pose.alpha << ' ' << pose.r << ' '
               << pose.g << ' ' << pose.b;
}

template <class... Words>
void print(const char* label, const Words&... words) {
    std::cout << label;
    ((std::cout << ' ' << words), ...);
    std::cout << '\n';
}

void draw(const Library& library, const Body& body) {
    const BakedSprite* sprite = library.sprite(body.clip->sprite);
    print("body", body.clip->name, body.pose, body.age, body.side, body.number,
          sprite ? frameAt(*sprite, body.age, body.number) : 0);
}

void hear(const std::vector<FiredEvent>& events) {
    for (const FiredEvent& event : events)
        print("event", event.name(), event.event->t, event.clip->name, event.time, event.position);
}

void describe(const Export& content) {
    for (const BakedSprite& sprite : content.sprites) {
        const SpriteStyle& style = sprite.style;
        const SpriteFrame& frame = sprite.frames.at(1);
        print("sprite", sprite.name, sprite.image, style.play == SpritePlay::Once, style.additive, style.crisp,
              style.flip, style.forward, style.pivot, frame.x, frame.y, frame.w, frame.h, frame.time,
              frameAt(SpritePlay::Loop, sprite.frames, 1234, 0));
    }
    for (const std::shared_ptr<const BakedClip>& clip : content.clips) {
        print("clip", clip->name, clip->visible, clip->duration, clip->after == After::Continue, clip->loopStart,
              clip->life, clip->exitVelocity, clip->from, clip->to, clip->fit == Fit::Stretch,
              clip->keep == Keep::Speed, clip->upright, clip->homing, clip->facesTravel, clip->keys.size(),
              clip->looks.size(), clip->events.size());
        for (const BakedSpawn& spawn : clip->spawns)
            print("spawn", spawn.t, spawn.clip, spawn.aim == SpawnAim::Target, spawn.turn, spawn.bend, spawn.offset,
                  spawn.attach);
    }
}

void step(const Library& library, Shot& shot, double dt) {
    shot.step(dt);
    print("step", shot.done());
    hear(shot.events());
    for (const Shot::Member* member : shot.spawned())
        print("spawned", member->sample().clip->name, member->alive());
    for (const auto* member : shot.bodies())
        draw(library, member->sample());
}

void fire(const Library& library) {
    Shot asDrawn(library, "lob");
    print("unstepped", asDrawn.bodies().size(), asDrawn.done());
    for (const double dt : {0, 400, 700, 400})
        step(library, asDrawn, dt);

    Shot fan(library, "fan", Aim{{700, 500}, {100, 300}, 0.5}, 2);
    for (const double dt : {70, 980, 2000})
        step(library, fan, dt);

    const auto chaser = std::make_unique<Shot>(library, "rocket", Aim{.caster = {50, 50}, .target = {550, 250}});
    for (int frame = 1; !chaser->done(); ++frame) {
        chaser->moveTarget({550 - 40.0 * frame, 250.0 + 9 * frame * frame});
        step(library, *chaser, 300);
    }

    std::optional<Shot> stopped;
    stopped.emplace(library, "rocket");
    stopped->step(250);
    Shot::Member* rocket = stopped->bodies().front();
    const Shot::Member* smoke = stopped->bodies().back();
    rocket->remove();
    print("removed", rocket->alive());
    step(library, *stopped, 300);
    print("kept", smoke->alive(), smoke->sample().pose);
    step(library, *stopped, 300);
}

void look(const Scene& scene, double time) {
    std::vector<Body> bodies;
    std::vector<FiredEvent> events;
    print("scene", time, scene.bodiesAt(time, bodies), scene.eventsIn(time - 700, time, events));
    hear(events);
    for (const Body& body : bodies)
        draw(scene.library(), body);
}

void scrub(const Library& library) {
    const Scene scene(library, {{"fan", 0, Aim{{100, 500}, {700, 200}}}, {"lob", 300}}, TargetMotion::steady({0, 40}));
    for (const double time : {1250, 0, 500})
        look(scene, time);
    std::vector<Body> bodies;
    std::vector<FiredEvent> events;
    print("limits", scene.bodiesAt(500, bodies, 3), scene.eventsIn(-1, 2000, events, 3), Scene::defaultBodyLimit,
          Scene::defaultEventLimit);
    print("end", scene.end(), scene.launches().at(1).clip, Scene().end());

    const Scene patrol(library, {Launch{.clip = "patrol"}});
    print("endless", patrol.end() == endless);
    look(patrol, 36'000'100);

    const TargetMotion own{[](double time) { return Vec2{0, 80 * std::sin(time / 200)}; }, 160, 0};
    for (const TargetMotion& target : {own, TargetMotion::along({{0, 0, 0}, {300, 90, 0}, {600, 90, -120}}),
                                       TargetMotion::following(library.content().clips.at(0))}) {
        print("target", target.at(450));
        look(Scene(library, {{"rocket", 100, Aim{{0, 0}, {-300, 200}}}}, target), 800);
    }
}

void sampleByHand(const Library& library) {
    const BakedClip& lob = *library.clip("lob");
    const Sampler sampler(library.content().clips.at(0));
    const Key key = sampler.keyAt(333);
    print("sampler", sampler.clip().name, key.t, key.position(), key.angle, sampler.poseAt(800), sampler.aliveAt(1000),
          sampler.aliveAt(1001));
    const Placement placement(lob, Aim{{900, 300}, {150, 420}, -0.6});
    print("placement", placement.position(key.position()), placement.angle(key.angle), placement.scale(),
          placement.side(), placement.slowness(), placement.aim().bend, placement.line().length, placement.line().angle,
          placement.line().unit, Placement(lob).position({1, 2}));
    const Look faded = lookAt(lob.looks, 750);
    print("lists", keyAt(lob.keys, 750).position(), faded.size, faded.alpha, faded.r, faded.g, faded.b);
}

void animate(const Library& library) {
    Animator animator(library);
    const auto advance = [&](double dt) {
        const AnimatorReport report = animator.advance(dt);
        print("animator", animator.clip()->name, animator.pose(), report.finished, animator.finished());
        for (const BakedEvent* event : report.events)
            print("event", event->name);
        for (const BakedSpawn* spawn : report.spawns)
            print("spawn", spawn->clip);
    };
    print("idle", animator.clip() == nullptr);
    animator.play("patrol");
    advance(700);
    animator.play("patrol");
    advance(100);
    animator.play("patrol", {.restart = true});
    advance(100);
    animator.play("lob", PlayOptions{2, 300, false});
    advance(150);
    advance(400);
    animator.playBlend({{"lob", 3}, WeightedClip{.clip = "rocket", .weight = 1}}, {.fade = 100});
    advance(250);
    animator.setWeight("rocket", 9);
    advance(400);
}

/// Members are given in order, so new ones must come after them.
void buildByHand(const Library& library) {
    BakedClip gun{"gun", "", false, 100, After::Chain, 0, endlessLife, {0, 0}, {0, 0}, {10, 0}, Fit::Move};
    gun.keys = {{0, 0, 0, 0}, {100, 10, 0, 0}};
    gun.looks = {{0, 1, 1, 1, 1, 1}};
    gun.events = {{50, "bang"}};
    gun.spawns = {{50, "blast", SpawnAim::Drawn, 10, 1, {3, 4}, false}};
    Export content = library.content();
    content.clips.push_back(std::make_shared<const BakedClip>(gun));
    content.sprites.push_back(
        {"own", "own.png", {SpritePlay::Random, true, true, true, 90, {0, 1}}, {{0, 0, 8, 8, 5}}});
    const Library more(content, library);
    print("added", *more.clip("gun") == gun, more.sprite("own")->style.forward, !library.clip("gun"));
    look(Scene(more, {{"gun"}}), 320);
}

template <class Job>
void refuse(Job job) {
    try {
        job();
        print("accepted");
    } catch (const BadExport& error) {
        print("bad export:", '[' + error.place() + ']', !error.cause().empty());
    } catch (const std::out_of_range&) {
        print("out of range");
    }
}

void makeMistakes(const Library& library) {
    refuse([] { loadLibrary(R"({"format": "other"})"); });
    refuse([] { parseExport(R"({"format": "arcsketch", "version": 1, "sprites": [], "clips": [{"name": "a"}]})"); });
    refuse([] { return Library(Export{{}, {std::make_shared<const BakedClip>(BakedClip{.name = "empty"})}}); });
    refuse([&] { const Shot shot(library, "nothing"); });
    refuse([&] { return Scene(library, {{"nothing"}}); });
    refuse([&] { Animator(library).play("nothing"); });
    refuse([&] { Animator(library).setWeight("lob", 1); });
}

} // namespace

int main() {
    std::stringstream text;
    text << std::ifstream("shots.json").rdbuf();
    std::cout << std::fixed << std::setprecision(3);
    describe(parseExport(text.str()));
    const Library library = loadLibrary(text.str());
    fire(library);
    scrub(library);
    sampleByHand(library);
    animate(library);
    buildByHand(library);
    makeMistakes(library);
}
