#include "core/project_file/clip_reader.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/points.h"
#include "core/base/text.h"
#include "core/model/project_checks.h"
#include "core/sketch/fit.h"

namespace arcsketch {

namespace {

FieldInfo ranged(const char* key, double min, double max, FieldType type = FieldType::Number) {
    return {.key = key, .min = min, .max = max, .type = type};
}

FieldInfo coordinate(const char* key) {
    return {.key = key, .unit = Text::tr("px for a coordinate"), .min = -limits::coordinate, .max = limits::coordinate};
}

double requireNumber(Record& record, const FieldInfo& field) {
    return record.convert(record.require(field.key), field).toDouble();
}

double readAmount(Record& record) {
    static const FieldInfo value = ranged("value", -1e6, 1e6);
    return requireNumber(record, value);
}

Tint readTint(Record& record) {
    static const FieldInfo value{.key = "value", .type = FieldType::Colour};
    return record.convert(record.require("value"), value).value<Tint>();
}

template <class Value>
Track<Value> readTrack(Record& owner, const char* key, Value (*readValue)(Record&)) {
    static const FieldInfo at = ranged("at", 0, 1), easing{.key = "easing", .type = FieldType::Easing};
    Track<Value> track = owner.list(key, limits::keys, [&](Record& record) {
        TrackKey<Value> trackKey{requireNumber(record, at), readValue(record)};
        if (const QVariant name = record.read(easing); name.isValid())
            trackKey.easing = *Easing::parse(name.toString());
        return trackKey;
    });
    std::ranges::stable_sort(track, {}, &TrackKey<Value>::at);
    return track;
}

Vec2 readHandle(Record& record, const FieldInfo& field) {
    return toVec2(record.read(field).toPointF());
}

Node readNode(Record& record) {
    constexpr double reach = 2 * limits::coordinate; // from one edge of the world to the other
    static const FieldInfo x = coordinate("x"), y = coordinate("y");
    static const FieldInfo in = ranged("in", -reach, reach, FieldType::Point);
    static const FieldInfo out = ranged("out", -reach, reach, FieldType::Point);
    return {{requireNumber(record, x), requireNumber(record, y)},
            readHandle(record, in),
            readHandle(record, out),
            record.flag("corner")};
}

Stroke readStroke(Record& record) {
    static const FieldInfo place = coordinate("stroke"), time = ranged("stroke", -1e18, 1e18);
    Stroke stroke;
    const auto points = record.takeList("stroke", limits::strokePoints, "points");
    if (!points)
        return stroke;
    for (const JsonValue point : *points) {
        const bool fits = point.is(JsonType::List) && (point.size() == 2 || point.size() == 3);
        record.expect(fits, point, "stroke", "[x, y, t]");
        auto part = point.begin();
        const double x = record.convert(*part, place).toDouble();
        const double y = record.convert(*++part, place).toDouble();
        stroke.push_back({{x, y}, point.size() == 3 ? record.convert(*++part, time).toDouble() : 0});
    }
    return stroke;
}

Step readStep(Record& record) {
    static const FieldInfo clipName{.key = "clips", .type = FieldType::ClipName};
    Step step;
    if (const auto names = record.takeList("clips", limits::keys, "clips"))
        for (const JsonValue name : *names)
            step.clips << record.convert(name, clipName).toString();

    const Field<Step>& count = *findField<Step>("repeat");
    auto repeat = record.take("repeat");
    step.endless = repeat && repeat->text().compare("forever", Qt::CaseInsensitive) == 0;
    if (step.endless)
        repeat = record.take("lastRepeat");
    if (repeat) {
        const bool isCount = repeat->is(JsonType::Number) || repeat->text().toInt() > 0;
        record.expect(isCount, *repeat, "repeat", QT_TRANSLATE_NOOP("Text", "a count or \"forever\""));
        count.set(step, record.convert(*repeat, count));
    }
    record.readFields(step, count.key);
    return step;
}

void readContent(Record& record, Trajectory& trajectory) {
    record.readFields(trajectory);
    trajectory.path = {record.list("nodes", limits::keys, readNode), record.flag("closed")};
    trajectory.stroke = readStroke(record);
    trajectory.nodesEdited = record.flag("nodesEdited");
    trajectory.progress = readTrack(record, "progress", readAmount);
    if (!record.take("nodes"))
        refit(trajectory);
}

Ramp readRamp(Record& record) {
    Ramp ramp;
    record.require("field");
    record.readFields(ramp);
    for (const Field<Ramp>& end : endsOf(ramp.field))
        if (const QVariant value = record.read(end); value.isValid())
            end.set(ramp, value);
    return ramp;
}

void readContent(Record& record, Volley& volley) {
    record.readFields(volley);
    volley.vary = record.list("vary", limits::ramps, readRamp);
}

void readContent(Record& record, Storyboard& storyboard) {
    record.readFields(storyboard);
    storyboard.steps = record.list("steps", limits::keys, readStep);
}

void readContent(Record& record, Blend& blend) {
    record.readFields(blend);
    blend.parts = record.list<BlendPart>("parts", limits::keys);
}

void readContent(Record& record, Encounter& encounter) {
    record.readFields(encounter);
    encounter.actors = record.list<Actor>("actors", limits::spawns);
}

void readLife(Record& record, Clip& clip) {
    const auto life = record.take("life");
    if (!life)
        return;
    clip.leavesStage = life->text().trimmed().compare("stage", Qt::CaseInsensitive) == 0;
    bool isNumber = life->is(JsonType::Number);
    if (!isNumber)
        life->text().toDouble(&isNumber);
    record.expect(isNumber || clip.leavesStage, *life, "life", QT_TRANSLATE_NOOP("Text", "a number or \"stage\""));
    if (isNumber)
        clip.life = record.convert(*life, *findField<Clip>("life")).toDouble();
}

/// The names are the game's own, so their case and spaces are kept.
std::vector<Datum> readData(Record& record) {
    const auto object = record.take("data");
    if (!object)
        return {};
    record.expect(object->is(JsonType::Object), *object, "data", QT_TRANSLATE_NOOP("Text", "names with their values"));
    std::vector<Datum> data;
    for (const JsonValue value : *object) {
        if (value.is(JsonType::Number))
            data.push_back({value.key(), value.number()});
        else if (value.is(JsonType::Flag))
            data.push_back({value.key(), value.flag()});
        else if (value.is(JsonType::Text))
            data.push_back({value.key(), value.text()});
        else
            record.expect(value.is(JsonType::Null), value, "data",
                          QT_TRANSLATE_NOOP("Text", "a number, a text, true or false"));
        if (data.size() > limits::data)
            break;
    }
    try {
        checkData(data);
    } catch (const Error& error) {
        record.refuse(*object, "data", error.cause());
    }
    return data;
}

Kind readKind(Record& record) {
    static const FieldInfo kind{.key = "kind", .choices = kindChoices(), .type = FieldType::Choice};
    return static_cast<Kind>(keysOf(kind.choices).indexOf(record.convert(record.require("kind"), kind).toString()));
}

} // namespace

QString readName(Record& record) {
    static const FieldInfo name{.key = "name", .type = FieldType::Text};
    return record.convert(record.require("name"), name).toString();
}

Clip readClip(Record& record) {
    const QString name = readName(record);
    record.setLabel(placeOfClip(name));
    Clip clip = Clip::make(readKind(record), name);
    record.readFields(clip, "life");
    readLife(record, clip);
    record.object("seek", [&](Record& seek) { seek.readFields(clip.seek.emplace()); });
    record.object("trail", [&](Record& trail) { trail.readFields(clip.trail.emplace()); });
    clip.data = readData(record);
    std::visit([&](auto& content) { readContent(record, content); }, clip.content);
    record.object("tracks", [&](Record& tracks) {
        clip.tracks = {readTrack(tracks, "size", readAmount), readTrack(tracks, "alpha", readAmount),
                       readTrack(tracks, "tint", readTint), readTrack(tracks, "rotation", readAmount),
                       readTrack(tracks, "height", readAmount)};
    });
    clip.events = record.list<Event>("events", limits::events);
    clip.spawns = record.list<Spawn>("spawns", limits::spawns);
    return clip;
}

} // namespace arcsketch
