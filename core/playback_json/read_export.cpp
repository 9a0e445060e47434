#include "read_export.h"

#include <nlohmann/json.hpp>

namespace arcsketch {
namespace {

using nlohmann::json;

/// One object of the export, which knows where it is for the sake of errors.
class Record {
public:
    Record(const json& value, const Record* parent, const char* list, std::size_t index)
        : value_(value), parent_(parent), list_(list), index_(index) {
        if (!value.is_object())
            throw BadExport(place(), "expected an object");
    }

    double number(const char* key) const { return field(key, &json::is_number, "a number").get<double>(); }
    bool flag(const char* key) const { return field(key, &json::is_boolean, "true or false").get<bool>(); }
    std::string text(const char* key) const { return field(key, &json::is_string, "text").get<std::string>(); }
    Vec2 point(const char* x, const char* y) const { return {number(x), number(y)}; }

    int whole(const char* key) const {
        const double value = number(key);
        if (value != std::floor(value) || std::abs(value) > 1e9)
            refuse(key, "must be a whole number");
        return static_cast<int>(value);
    }

    /// `names` are in the order of the enumeration.
    template <class Enum>
    Enum choice(const char* key, std::initializer_list<std::string_view> names) const {
        const auto found = std::ranges::find(names, text(key));
        if (found == names.end()) {
            std::string valid;
            for (const std::string_view name : names)
                valid.append(valid.empty() ? "" : ", ").append(name);
            refuse(key, "must be one of: " + valid);
        }
        return static_cast<Enum>(found - names.begin());
    }

    template <class Item>
    std::vector<Item> list(const char* key, Item (*read)(const Record&)) const {
        std::vector<Item> items;
        for (const json& item : field(key, &json::is_array, "a list"))
            items.push_back(read(Record(item, this, key, items.size())));
        return items;
    }

private:
    const json& field(const char* key, bool (json::*hasType)() const noexcept, const char* type) const {
        const auto found = value_.find(key);
        if (found == value_.end())
            refuse(key, "is missing");
        if (!(*found.*hasType)())
            refuse(key, std::string("must be ") + type);
        return *found;
    }

    [[noreturn]] void refuse(const char* key, const std::string& cause) const {
        throw BadExport(place(), std::string("\"") + key + "\" " + cause);
    }

    std::string place() const {
        if (!parent_)
            return {};
        std::string own = list_ + ("[" + std::to_string(index_) + "]");
        if (parent_->parent_)
            return parent_->place() + ", " + own;
        const auto name = value_.find("name");
        if (name == value_.end() || !name->is_string())
            return own;
        return namedPlace(std::string_view(list_) == "clips" ? "clip" : "sprite", name->get<std::string>());
    }

    const json& value_;
    const Record* parent_;
    const char* list_;
    std::size_t index_;
};

Key readKey(const Record& in) {
    return {in.number("t"), in.number("x"), in.number("y"), in.number("angle")};
}

Look readLook(const Record& in) {
    return {in.number("t"), in.number("size"), in.number("alpha"), in.number("r"), in.number("g"), in.number("b")};
}

BakedEvent readEvent(const Record& in) {
    return {in.number("t"), in.text("name")};
}

BakedSpawn readSpawn(const Record& in) {
    return {.t = in.number("t"),
            .clip = in.text("clip"),
            .aim = in.choice<SpawnAim>("aim", {"drawn", "target", "heading"}),
            .turn = in.number("turn"),
            .bend = in.number("bend"),
            .offset = in.point("x", "y"),
            .attach = in.flag("attach")};
}

std::shared_ptr<const BakedClip> readClip(const Record& in) {
    return std::make_shared<const BakedClip>(
        BakedClip{.name = in.text("name"),
                  .sprite = in.text("sprite"),
                  .visible = in.flag("visible"),
                  .duration = in.number("duration"),
                  .after = in.choice<After>("after", {"stop", "continue", "loop", "chain", "pingpong"}),
                  .loopStart = in.number("loopStart"),
                  .life = in.number("life"),
                  .exitVelocity = in.point("exitVx", "exitVy"),
                  .from = in.point("fromX", "fromY"),
                  .to = in.point("toX", "toY"),
                  .fit = in.choice<Fit>("fit", {"scale", "stretch", "turn", "move"}),
                  .keep = in.choice<Keep>("keep", {"duration", "speed"}),
                  .upright = in.flag("upright"),
                  .homing = in.flag("homing"),
                  .facesTravel = in.choice<bool>("facing", {"fixed", "travel"}),
                  .keys = in.list("keys", readKey),
                  .looks = in.list("looks", readLook),
                  .events = in.list("events", readEvent),
                  .spawns = in.list("spawns", readSpawn)});
}

SpriteFrame readFrame(const Record& in) {
    return {in.whole("x"), in.whole("y"), in.whole("w"), in.whole("h"), in.number("time")};
}

BakedSprite readSprite(const Record& in) {
    return {.name = in.text("name"),
            .image = in.text("image"),
            .style = {.play = in.choice<SpritePlay>("play", {"loop", "once", "order", "random"}),
                      .additive = in.flag("additive"),
                      .crisp = in.flag("crisp"),
                      .flip = in.flag("flip"),
                      .forward = in.number("forward"),
                      .pivot = in.point("pivotX", "pivotY")},
            .frames = in.list("frames", readFrame)};
}

/// Refuses deep nesting, or a flood of tiny values, before the parser spends memory on it.
void checkShape(std::string_view text) {
    constexpr int deepest = 64;
    const std::size_t mostValues = 1'000'000 + text.size() / 5; // the densest export has one to every six bytes
    std::size_t values = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"')
            quoted = !quoted;
        else if (quoted)
            i += c == '\\';
        else if (c == ']' || c == '}')
            --depth;
        else if ((c == '[' || c == '{') && ++depth > deepest)
            throw BadExport({}, "JSON is nested more than " + std::to_string(deepest) + " deep");
        values += !quoted && (c == ',' || c == '[' || c == '{');
    }
    if (values > mostValues)
        throw BadExport({}, "it has more values than the limit of " + std::to_string(mostValues) + " for its size");
}

json parse(std::string_view text) {
    checkShape(text);
    try {
        return json::parse(text);
    } catch (const json::exception& error) {
        // "[json.exception.parse_error.101] parse error at line 1, column 2: cause", or "[...] cause".
        const std::string message = error.what();
        const std::size_t line = message.find("at line ");
        const std::size_t colon = message.find(": ", line);
        if (colon == std::string::npos)
            throw BadExport({}, message.substr(message.find(' ') + 1));
        throw BadExport(message.substr(line + 3, colon - line - 3), message.substr(colon + 2, 200));
    }
}

} // namespace

Export parseExport(std::string_view text) {
    const json document = parse(text);
    const Record in(document, nullptr, "", 0);
    if (in.text("format") != "arcsketch")
        throw BadExport({}, "this is not an ArcSketch export: \"format\" must be \"arcsketch\"");
    if (const int version = in.whole("version"); version != 1)
        throw BadExport({}, "this player reads version 1, not version " + std::to_string(version) +
                                (version > 1 ? ", which is from a newer ArcSketch" : ""));
    return {in.list("sprites", readSprite), in.list("clips", readClip)};
}

} // namespace arcsketch
