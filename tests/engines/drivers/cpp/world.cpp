// Follows world.txt with the reference player; see world_script.js.
#include "core/playback/quads.h"
#include "core/playback/sprite_frame.h"
#include "core/playback_json/read_export.h"
#include "print.h"

#include <cctype>
#include <functional>
#include <map>
#include <ranges>

using namespace arcsketch;

namespace {

void printBody(const char* label, const LiveBody& live) {
    const Body body = live.sample();
    const Pose& pose = body.pose;
    const BakedSprite* sprite = live.shot().library().sprite(body.clip->sprite);
    const std::size_t frame = sprite ? frameAt(*sprite, body.age, body.number) : 0;
    print(label, body.clip->name, live.id(), live.parent(), live.shot().id(), pose.x, pose.y, pose.angle, pose.size,
          pose.alpha, pose.r, pose.g, pose.b, pose.z, body.age, body.side, body.mirrored, body.number, frame,
          body.radius, live.velocity().x, live.velocity().y, live.alive(), live.wasHit());
}

class Driver {
public:
    void obey(std::istream& in) {
        std::string command;
        in >> command;
        word_.clear();
        numbers_.clear();
        for (std::string word; in >> word;) {
            if (std::isalpha(word.front()) != 0)
                word_ = word;
            else
                numbers_.push_back(std::stod(word));
        }
        commands_.at(command)();
    }

private:
    template <class Number>
    std::optional<Number> option(std::size_t index) const {
        return numbers_[index] < 0 ? std::nullopt : std::optional(static_cast<Number>(numbers_[index]));
    }
    Vec2 point(std::size_t index) const { return {numbers_[index], numbers_[index + 1]}; }
    std::uint64_t id() const { return static_cast<std::uint64_t>(numbers_[0]); }
    Launched& shot() const { return *shots_.at(id()); }
    void tellBody(void (LiveBody::*call)()) const {
        if (LiveBody* body = world_->body(id()))
            (body->*call)();
    }

    void makeWorld() {
        WorldOptions options;
        options.bodyLimit = option<std::size_t>(0).value_or(options.bodyLimit);
        if (numbers_.size() > 1)
            options.stage = {point(1), point(3)};
        shots_.clear();
        world_ = std::make_unique<World>(libraries_.at("world"), options);
    }

    void launch() {
        const auto aim = numbers_.size() > 4 ? std::optional(Aim{point(4), point(6), numbers_[8]}) : std::nullopt;
        const auto shot = world_->launch(
            word_, aim, {static_cast<int>(numbers_[0]), option<std::uint32_t>(3), option<double>(2), numbers_[1] != 0});
        shots_[shot->id()] = shot;
        print("launch", word_, shot->id(), shot->team());
    }

    void step(double dt) {
        world_->step(dt);
        print("step", world_->time(), world_->bodies().size(), world_->spawned().size(), world_->withRibbons().size(),
              world_->dropped(), world_->done());
        for (const FiredEvent& event : world_->events())
            print("event", event.name(), event.clip->name, event.time, event.position.x, event.position.y, event.z);
        for (const LiveBody* body : world_->ended() | std::views::take(12))
            printBody("ended", *body);
    }

    void stall() {
        for (const double dt : {std::nan(""), endless, -5.0})
            step(dt);
    }

    void hits() {
        const auto from = numbers_.size() > 5 ? std::optional(point(5)) : std::nullopt;
        const std::vector<LiveBody*> found = world_->hits(point(0), numbers_[2], {from, option<int>(3)});
        std::cout << "hits ";
        for (const LiveBody* body : found)
            std::cout << body->id() << ' ';
        std::cout << '\n';
        for (LiveBody* body : numbers_[4] != 0 ? found : std::vector<LiveBody*>()) {
            body->hit();
            printBody("struck", *body);
        }
    }

    void show() const {
        for (const LiveBody* body : world_->bodies())
            printBody("body", *body);
    }

    void draw() {
        quads_.fill(*world_);
        for (const Shadow& shadow : quads_.shadows())
            print("shadow", shadow.centre.x, shadow.centre.y, shadow.radii.x, shadow.radii.y, shadow.alpha);
        for (const Ribbons::Strip& strip : quads_.ribbons().strips)
            print("strip", strip.first, strip.count, strip.additive);
        for (const auto& [x, y, radius, r, g, b, a] : quads_.ribbons().points)
            print("point", x, y, radius, r, g, b, a);
        for (const auto& [sprite, first, count] : quads_.batches())
            print("batch", sprite ? sprite->name : "none", first, count);
        for (int corner = 0; const auto& [x, y, u, v, r, g, b, a] : quads_.vertices()) {
            std::cout << (corner % 4 == 0 ? "quad" : "");
            for (const float number : {x, y, u, v, r, g, b, a})
                std::cout << ' ' << number;
            std::cout << (++corner % 4 == 0 ? "\n" : "");
        }
    }

    void printShot() const {
        const std::shared_ptr<Launched> found = world_->shot(id());
        print("shot", shot().done(), !found || found->done());
    }

    void printDatum() const {
        const BakedDatum* datum = world_->body(id())->data(word_);
        if (datum && datum->type != DatumType::Text)
            print("data", datum->number);
        else
            print("data", datum ? datum->text : "none");
    }

    void restore(const WorldState& state) {
        try {
            world_->restore(state);
            print("restore");
        } catch (const std::invalid_argument&) {
            print("refused");
        }
    }

    void damage() {
        WorldState state = saved_;
        ++state.numbers[20];
        restore(state);
    }

    const std::map<std::string, Library> libraries_{{"world", loadLibrary(textOf("world.json"))},
                                                    {"edited", loadLibrary(textOf("edited.json"))}};
    std::unique_ptr<World> world_;
    std::map<std::uint64_t, std::shared_ptr<Launched>> shots_;
    WorldState saved_;
    Quads quads_;
    std::string word_; ///< of the line in hand
    std::vector<double> numbers_;

    const std::map<std::string, std::function<void()>> commands_{
        {"world", [this] { makeWorld(); }},
        {"library", [this] { world_->setLibrary(libraries_.at(word_)); }},
        {"launch", [this] { launch(); }},
        {"target", [this] { shot().moveTarget(point(1)); }},
        {"retarget", [this] { shot().retarget(point(1)); }},
        {"caster", [this] { shot().moveCaster(point(1)); }},
        {"killshot", [this] { shot().kill(); }},
        {"clearshot", [this] { shot().clear(); }},
        {"clear", [this] { world_->clear(option<int>(0)); }},
        {"kill", [this] { tellBody(&LiveBody::kill); }},
        {"remove", [this] { tellBody(&LiveBody::remove); }},
        {"hit", [this] { tellBody(&LiveBody::hit); }},
        {"step", [this] { step(numbers_[0]); }},
        {"stall", [this] { stall(); }},
        {"hits", [this] { hits(); }},
        {"show", [this] { show(); }},
        {"draw", [this] { draw(); }},
        {"shot", [this] { printShot(); }},
        {"data", [this] { printDatum(); }},
        {"save", [this] { saved_ = world_->save(); }},
        {"restore", [this] { restore(saved_); }},
        {"damage", [this] { damage(); }},
    };
};

} // namespace

int main() {
    Driver driver;
    follow("world.txt", driver);
}
