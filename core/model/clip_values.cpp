#include "core/model/clip_values.h"

#include "core/base/limits.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

#include <map>

namespace arcsketch {

namespace {

using binding::field;

/// As the clip's own table, but its life may be "stage".
const Fields<Clip>& ownFields() {
    static const Fields<Clip> table = [] {
        Fields<Clip> fields = fieldsOf<Clip>();
        Field<Clip>& life = *std::ranges::find(fields, "life", &FieldInfo::key);
        life.get = [get = life.get](const Clip& clip) {
            return clip.leavesStage && !clip.life ? QVariant("stage") : get(clip);
        };
        life.set = [set = life.set](Clip& clip, const QVariant& value) {
            clip.leavesStage = value == QVariant("stage");
            set(clip, clip.leavesStage ? QVariant() : value);
        };
        return fields;
    }();
    return table;
}

template <class Record>
const Fields<Record>& tableOf(const Record& /*record*/) {
    return fieldsOf<Record>();
}

const Fields<Clip>& tableOf(const Clip& /*clip*/) {
    return ownFields();
}

template <class Value>
const Fields<TrackKey<Value>>& tableOf(const TrackKey<Value>& /*key*/) {
    using Owner = TrackKey<Value>;
    static const Fields<Owner> table{field(&Owner::at, {.key = "at", .min = 0, .max = 1}),
                                     field(&Owner::value, {.key = "value", .min = -1e6, .max = 1e6}),
                                     field(&Owner::easing, {.key = "easing"})};
    return table;
}

const Fields<Vec2>& tableOf(const Vec2& /*place*/) {
    static const Fields<Vec2> table{
        field(&Vec2::x, {.key = "x", .min = -limits::coordinate, .max = limits::coordinate}),
        field(&Vec2::y, {.key = "y", .min = -limits::coordinate, .max = limits::coordinate})};
    return table;
}

const Fields<Node>& tableOf(const Node& /*node*/) {
    constexpr double reach = 2 * limits::coordinate;
    static const Fields<Node> table{field(&Node::in, {.key = "in", .min = -reach, .max = reach}),
                                    field(&Node::out, {.key = "out", .min = -reach, .max = reach})};
    return table;
}

const Fields<Path>& tableOf(const Path& /*path*/) {
    static const Fields<Path> table{field(&Path::closed, {.key = "closed"})};
    return table;
}

/// The table for an item that is a single value. Its one field has an empty key.
template <class Value, FieldType type>
const Fields<Value>& bareTable() {
    static const Fields<Value> table{{{.min = -1e308, .max = 1e308, .type = type},
                                      [](const Value& held) { return QVariant(held); },
                                      [](Value& held, const QVariant& value) { held = value.value<Value>(); }}};
    return table;
}

/// Calls `visit(path, identity, record, fields)` for each struct in a clip, which may be const. A field's key is added
/// to the two texts.
template <class AnyClip, class Visit>
class RecordWalk {
public:
    explicit RecordWalk(Visit visit) : visit_(std::move(visit)) {}

    void operator()(AnyClip& clip) {
        one({}, clip);
        std::visit([this](auto& content) { this->walkContent(content); }, clip.content);
        if (clip.seek)
            one("seek.", *clip.seek);
        if (clip.trail)
            one("trail.", *clip.trail);
        list("tracks.size", clip.tracks.size);
        list("tracks.alpha", clip.tracks.alpha);
        list("tracks.tint", clip.tracks.tint);
        list("tracks.rotation", clip.tracks.rotation);
        list("tracks.height", clip.tracks.height);
        list("events", clip.events);
        list("spawns", clip.spawns);
        for (auto& datum : clip.data) {
            const QString path = "data." + datum.name;
            std::visit(
                [&]<class Value>(Value& value) {
                    using Plain = std::remove_const_t<Value>;
                    constexpr FieldType type = std::is_same_v<Plain, bool>     ? FieldType::Flag
                                               : std::is_same_v<Plain, double> ? FieldType::Number
                                                                               : FieldType::Text;
                    visit_(path, QString::number(datum.value.index()) + path, value, bareTable<Plain, type>());
                },
                datum.value);
        }
    }

private:
    void one(const QString& path, auto& record) { visit_(path, path, record, tableOf(record)); }

    template <class Items>
    void list(const QString& key, Items& items) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            auto& item = items[index];
            const QString path = key + '.' + QString::number(index) + '.';
            const QString identity = key + '#' + QString::number(item.identity.number) + '.';
            visit_(path, identity, item, tableOf(item));
            if constexpr (std::is_same_v<typename Items::value_type, Ramp>)
                visit_(path, identity + QString::number(static_cast<int>(item.field)), item, endsOf(item.field));
            // Stacked clips have no identity, so theirs lasts only while the step has as many.
            if constexpr (std::is_same_v<typename Items::value_type, Step>)
                for (qsizetype stacked = 0; stacked < item.clips.size(); ++stacked)
                    visit_(path + "clips." + QString::number(stacked),
                           identity + QString("%1/%2").arg(stacked).arg(item.clips.size()), item.clips[stacked],
                           bareTable<QString, FieldType::ClipName>());
        }
    }

    template <class Content>
    void walkContent(Content& content) {
        using Plain = std::remove_const_t<Content>;
        one({}, content);
        if constexpr (std::is_same_v<Plain, Trajectory>) {
            one({}, content.path);
            list("progress", content.progress);
            for (std::size_t index = 0; index < content.path.nodes.size(); ++index) {
                const QString path = "nodes." + QString::number(index) + '.';
                one(path, content.path.nodes[index].position);
                one(path, content.path.nodes[index]);
            }
        } else if constexpr (std::is_same_v<Plain, Volley>) {
            list("vary", content.vary);
        } else if constexpr (std::is_same_v<Plain, Storyboard>) {
            list("steps", content.steps);
        } else if constexpr (std::is_same_v<Plain, Blend>) {
            list("parts", content.parts);
        } else {
            list("actors", content.actors);
        }
    }

    Visit visit_;
};

template <class AnyClip, class Visit>
void forEachRecord(AnyClip& clip, Visit visit) {
    RecordWalk<AnyClip, Visit>(std::move(visit))(clip);
}

/// What a ramp varies sets the type of its ends, so it is not a value by itself.
bool standsAlone(const auto& record, const FieldInfo& field) {
    return !std::is_same_v<std::remove_cvref_t<decltype(record)>, Ramp> || field.key != "field";
}

} // namespace

std::vector<ClipValue> valuesOf(const Clip& clip) {
    std::vector<ClipValue> values;
    forEachRecord(clip, [&](const QString& path, const QString& identity, const auto& record, const auto& fields) {
        for (const auto& each : fields)
            if (standsAlone(record, each))
                values.push_back({path + each.key, identity + each.key, &each, each.get(record), &record});
    });
    return values;
}

void swapValues(Clip& clip, QHash<QString, QVariant>& values) {
    forEachRecord(clip, [&](const QString& path, const QString&, auto& record, const auto& fields) {
        for (const auto& each : fields)
            if (const auto found = values.find(path + each.key); found != values.end() && standsAlone(record, each))
                each.set(record, std::exchange(*found, each.get(record)));
    });
}

bool separateCopiedItems(Clip& clip) {
    std::map<std::uint64_t, const void*> owners;
    bool found = false;
    forEachRecord(clip, [&](const QString&, const QString&, auto& record, const auto&) {
        if constexpr (requires { record.identity; }) {
            if (owners.try_emplace(record.identity.number, &record).first->second != &record) {
                record.identity = {};
                found = true;
            }
        }
    });
    return found;
}

} // namespace arcsketch
