// JSON and Lua have one shape, and differ only in punctuation.
#include "core/base/text.h"
#include "core/exporters/writers.h"
#include "core/files/notation.h"
#include "core/model/fields.h"
#include "core/project_file/project_file.h"

namespace arcsketch {

namespace {

constexpr int exportVersion = 1;

struct Syntax {
    const char* beforeKey;
    const char* afterKey;
    char listOpening, listClosing;
    QByteArray (*string)(QByteArrayView);
    bool lines = true;
};

QByteArray luaString(QByteArrayView text) {
    QByteArray quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\')
            quoted.append('\\').append(c);
        else if (static_cast<unsigned char>(c) < ' ' || c == '\x7f')
            quoted += '\\' + QByteArray::number(c).rightJustified(3, '0');
        else
            quoted += c;
    }
    return quoted + '"';
}

template <class Owner, class Enum>
QByteArray choiceKey(const char* field, Enum value) {
    return findField<Owner>(field)->choices[static_cast<std::size_t>(value)].key.toLatin1();
}

class TableWriter {
public:
    TableWriter(const Syntax& syntax, int decimals) : syntax_(syntax), decimals_(decimals) {}

    QByteArray write(const Export& baked) {
        open('{');
        newLine().text("format", exportFormat).number("version", exportVersion);
        newLine().list("sprites", baked.sprites).newLine().list("clips", baked.clips);
        close('}', true);
        return out_;
    }

    std::size_t itemCount() const { return itemCount_; }

private:
    void item(const BakedSprite& sprite) {
        const SpriteStyle& style = sprite.style;
        newLine().text("name", sprite.name).text("image", sprite.image);
        text("play", choiceKey<SpriteStyle>("play", style.play));
        newLine().flag("additive", style.additive).flag("crisp", style.crisp).flag("flip", style.flip);
        number("forward", style.forward).number("pivotX", style.pivot.x).number("pivotY", style.pivot.y);
        newLine().list("frames", sprite.frames);
    }

    void item(const std::shared_ptr<const BakedClip>& clip) {
        newLine().text("name", clip->name).text("sprite", clip->sprite).flag("visible", clip->visible);
        newLine().number("duration", clip->duration).text("after", keyOf(clip->after));
        number("loopStart", clip->loopStart).number("life", clip->life).point("exitVx", "exitVy", clip->exitVelocity);
        newLine().point("fromX", "fromY", clip->from).point("toX", "toY", clip->to);
        newLine().text("fit", choiceKey<Clip>("fit", clip->fit)).text("keep", choiceKey<Clip>("keep", clip->keep));
        flag("upright", clip->upright).flag("homing", clip->homing);
        text("facing", clip->facesTravel ? "travel" : "fixed");
        newLine().list("keys", clip->keys).newLine().list("looks", clip->looks);
        newLine().list("events", clip->events).newLine().list("spawns", clip->spawns);
    }

    void item(const SpriteFrame& frame) {
        number("x", frame.x).number("y", frame.y).number("w", frame.w).number("h", frame.h).number("time", frame.time);
    }
    void item(const Key& key) { number("t", key.t).point("x", "y", key.position()).number("angle", key.angle); }
    void item(const Look& look) {
        number("t", look.t).number("size", look.size).number("alpha", look.alpha);
        number("r", look.r).number("g", look.g).number("b", look.b);
    }
    void item(const BakedEvent& event) { number("t", event.t).text("name", event.name); }
    void item(const BakedSpawn& spawn) {
        number("t", spawn.t).text("clip", spawn.clip).text("aim", choiceKey<Spawn>("aim", spawn.aim));
        number("turn", spawn.turn)
            .number("bend", spawn.bend)
            .point("x", "y", spawn.offset)
            .flag("attach", spawn.attach);
    }

    TableWriter& number(const char* key, double value) { return member(key, roundedNumber(value)); }
    TableWriter& flag(const char* key, bool value) { return member(key, value ? "true" : "false"); }
    TableWriter& text(const char* key, QByteArrayView value) { return member(key, syntax_.string(value)); }
    TableWriter& point(const char* x, const char* y, Vec2 value) {
        return member(x, roundedNumber(value.x, decimals_)).member(y, roundedNumber(value.y, decimals_));
    }

    template <class Item>
    TableWriter& list(const char* key, const std::vector<Item>& items) {
        member(key, {}).open(syntax_.listOpening);
        for (const Item& each : items) {
            newLine().separate();
            open('{');
            const int linesBefore = lineCount_;
            item(each);
            close('}', lineCount_ > linesBefore);
        }
        itemCount_ += items.size();
        close(syntax_.listClosing, !items.empty());
        return *this;
    }

    TableWriter& member(const char* key, QByteArrayView value) {
        separate();
        out_.append(syntax_.beforeKey).append(key).append(syntax_.afterKey).append(value);
        return *this;
    }

    /// What comes next starts a line.
    TableWriter& newLine() {
        lineDue_ = syntax_.lines;
        return *this;
    }

    void separate() {
        if (!std::exchange(first_, false))
            out_ += syntax_.lines && !lineDue_ ? ", " : ",";
        breakLineIfDue();
    }

    void breakLineIfDue() {
        if (!std::exchange(lineDue_, false))
            return;
        out_.append('\n').append(2 * depth_, ' ');
        ++lineCount_;
    }

    void open(char bracket) {
        out_ += bracket;
        ++depth_;
        first_ = true;
    }

    void close(char bracket, bool onOwnLine) {
        --depth_;
        if (onOwnLine)
            newLine().breakLineIfDue();
        out_ += bracket;
        first_ = false;
    }

    Syntax syntax_;
    int decimals_;
    QByteArray out_;
    int depth_ = 0;
    int lineCount_ = 0;
    std::size_t itemCount_ = 0;
    bool first_ = true; ///< in its list or object
    bool lineDue_ = false;
};

} // namespace

QByteArray keyOf(After after) {
    return choiceKey<Clip>("after", after);
}

QByteArray writeJson(const ExportJob& job) {
    return TableWriter({"\"", "\": ", '[', ']', jsonString}, job.decimals).write(job.baked) + '\n';
}

QByteArray writeJsonLine(const ExportJob& job) {
    return TableWriter({"\"", "\":", '[', ']', jsonString, false}, job.decimals).write(job.baked);
}

QByteArray writeLua(const ExportJob& job) {
    constexpr std::size_t luaJitTables = 65'000; // it takes 65,536 constants in a function, and each table is one
    TableWriter writer({"", " = ", '{', '}', luaString}, job.decimals);
    const QByteArray table = writer.write(job.baked);
    if (writer.itemCount() > luaJitTables)
        job.warnings << Text::tr("LuaJIT and LÖVE cannot load %1 keys and spawns from one file; export fewer clips")
                            .arg(writer.itemCount());
    return "return " + table + '\n';
}

} // namespace arcsketch
