#include "core/project_file/clip_reader.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/points.h"
#include "core/base/text.h"
#include "core/sketch/fit.h"

#include <QRegularExpression>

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
    static const QRegularExpression hexadecimal(R"(^#[0-9a-fA-F]{6}\z)");
    static const FieldInfo channel = ranged("value", 0, 1);
    const JsonValue value = record.require("value");
    std::vector<double> channels;
    if (value.text().contains(hexadecimal))
        for (const char level : QByteArray::fromHex(value.text().toLatin1()))
            channels.push_back(static_cast<unsigned char>(level) / 255.0);
    else if (value.is(JsonType::List) && value.size() == 3)
        for (const JsonValue part : value)
            channels.push_back(record.convert(part, channel).toDouble());
    record.expect(!channels.empty(), value, "value", QT_TRANSLATE_NOOP("Text", "\"#rrggbb\" or [r, g, b]"));
    return {channels[0], channels[1], channels[2]};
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

void readContent(Record& record, Volley& volley) {
    record.readFields(volley);
}

void readContent(Record& record, Storyboard& storyboard) {
    record.readFields(storyboard);
    storyboard.steps = record.list("steps", limits::keys, readStep);
}

void readContent(Record& record, Blend& blend) {
    record.readFields(blend);
    blend.parts = record.list<BlendPart>("parts", limits::keys);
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
    record.readFields(clip);
    std::visit([&](auto& content) { readContent(record, content); }, clip.content);
    record.object("tracks", [&](Record& tracks) {
        clip.tracks = {readTrack(tracks, "size", readAmount), readTrack(tracks, "alpha", readAmount),
                       readTrack(tracks, "tint", readTint), readTrack(tracks, "rotation", readAmount)};
    });
    clip.events = record.list<Event>("events", limits::events);
    clip.spawns = record.list<Spawn>("spawns", limits::spawns);
    return clip;
}

} // namespace arcsketch
