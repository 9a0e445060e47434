#include "core/base/points.h"
#include "core/files/notation.h"
#include "core/model/fields.h"
#include "core/model/variants.h"
#include "core/project_file/project_file.h"
#include "core/project_file/stored_path.h"

namespace arcsketch {

namespace {

QByteArray quoted(const QString& text) {
    return jsonString(text.toUtf8());
}

QByteArray inlineList(const QByteArrayList& items) {
    return '[' + items.join(", ") + ']';
}

QByteArray pair(Vec2 point) {
    return inlineList({exactNumber(point.x), exactNumber(point.y)});
}

QByteArray valueText(double value) {
    return exactNumber(value);
}

/// In hexadecimal where that loses nothing.
QByteArray colourText(std::initializer_list<double> channels) {
    QByteArray bytes;
    QByteArrayList numbers;
    for (const double channel : channels) {
        const double level = std::round(std::clamp(channel, 0.0, 1.0) * 255);
        if (level / 255 == channel)
            bytes += static_cast<char>(static_cast<int>(level));
        numbers << exactNumber(channel);
    }
    return bytes.size() == numbers.size() ? "\"#" + bytes.toHex() + '"' : inlineList(numbers);
}

QByteArray valueText(const Tint& tint) {
    return colourText({tint.r, tint.g, tint.b});
}

QByteArray valueText(const Rgba& colour) {
    return colourText({colour.r, colour.g, colour.b, colour.a});
}

/// Of any field.
QByteArray valueText(const QVariant& value) {
    if (value.metaType() == QMetaType::fromType<Tint>())
        return valueText(value.value<Tint>());
    if (value.metaType() == QMetaType::fromType<Rgba>())
        return valueText(value.value<Rgba>());
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return "null";
    case QMetaType::Double:
    case QMetaType::Int:
        return exactNumber(value.toDouble());
    case QMetaType::Bool:
        return value.toBool() ? "true" : "false";
    case QMetaType::QPointF:
        return pair(toVec2(value.toPointF()));
    default:
        return quoted(value.toString());
    }
}

/// An item a line, indented.
QByteArray block(char opening, const QByteArrayList& items, char closing) {
    if (items.isEmpty())
        return QByteArray(1, opening) + closing;
    return opening + items.join(",\n").prepend('\n').replace('\n', "\n  ") + '\n' + closing;
}

/// What the objects of one file share.
struct Writing {
    QString folder;
    int version = 1; ///< the newest among the fields written so far
};

/// The members of a JSON object, as text.
class Members {
public:
    explicit Members(Writing& writing) : writing_(writing) {}

    /// Another object of the same file, with no members yet.
    Members inner() const { return Members(writing_); }

    Members& add(const QByteArray& key, const QByteArray& value) {
        members_ << member(key, value);
        return *this;
    }
    Members& addUnless(const QByteArray& usual, const QByteArray& key, const QByteArray& value) {
        return value == usual ? *this : add(key, value);
    }
    Members& prepend(const QByteArray& key, const QByteArray& value) {
        members_.prepend(member(key, value));
        return *this;
    }
    Members& addFlag(const QByteArray& key, bool set) { return set ? add(key, "true") : *this; }

    Members& needVersion(int version) {
        writing_.version = std::max(writing_.version, version);
        return *this;
    }

    /// Leaves out defaults. They are compared as text, since QVariant takes nearly equal numbers for equal.
    template <class Owner>
    Members& addFields(const Owner& owner, const Owner& defaults = {}) {
        for (const Field<Owner>& field : fieldsOf<Owner>()) {
            const QByteArray value = spelled(field, field.get(owner));
            if (value == spelled(field, field.get(defaults)))
                continue;
            add(field.key.toLatin1(), value);
            needVersion(field.sinceVersion);
            for (const Choice& choice : field.choices)
                needVersion(value == quoted(choice.key) ? choice.sinceVersion : 1);
        }
        return *this;
    }

    template <class Items, class Write>
    Members& addList(const QByteArray& key, const Items& items, Write write) {
        QByteArrayList lines;
        for (const auto& item : items)
            lines << write(item);
        return lines.isEmpty() ? *this : add(key, block('[', lines, ']'));
    }

    /// For structs that their field table describes in full.
    template <class Item>
    Members& addList(const QByteArray& key, const std::vector<Item>& items) {
        return addList(key, items, [this](const Item& item) { return inner().addFields(item).onOneLine(); });
    }

    QByteArray onOneLine() const { return '{' + members_.join(", ") + '}'; }
    QByteArray onLines() const { return block('{', members_, '}'); }

private:
    static QByteArray member(const QByteArray& key, const QByteArray& value) { return jsonString(key) + ": " + value; }

    QByteArray spelled(const FieldInfo& field, const QVariant& value) const {
        return field.type == FieldType::FilePath ? quoted(toStoredPath(value.toString(), writing_.folder))
                                                 : valueText(value);
    }

    Writing& writing_;
    QByteArrayList members_;
};

template <class Value>
void addTrack(Members& members, const QByteArray& key, const Track<Value>& track) {
    members.addList(key, track, [&](const TrackKey<Value>& trackKey) {
        return members.inner()
            .add("at", exactNumber(trackKey.at))
            .add("value", valueText(trackKey.value))
            .addUnless("\"linear\"", "easing", quoted(trackKey.easing.name()))
            .onOneLine();
    });
}

QByteArray writeNode(Members members, const Node& node) {
    return members.add("x", exactNumber(node.position.x))
        .add("y", exactNumber(node.position.y))
        .addUnless("[0, 0]", "in", pair(node.in))
        .addUnless("[0, 0]", "out", pair(node.out))
        .addFlag("corner", node.corner)
        .onOneLine();
}

QByteArray writeStrokePoint(const StrokePoint& point) {
    return inlineList({exactNumber(point.position.x), exactNumber(point.position.y), exactNumber(point.time)});
}

QByteArray writeStep(Members members, Step step) {
    QByteArrayList names;
    for (const QString& name : std::as_const(step.clips))
        names << quoted(name);
    members.add("clips", inlineList(names));
    if (step.endless)
        members.add("repeat", "\"forever\"").addUnless("1", "lastRepeat", exactNumber(std::exchange(step.repeat, 1)));
    return members.addFields(step).onOneLine();
}

void addContent(Members& members, const Trajectory& trajectory) {
    members.addFields(trajectory).addFlag("closed", trajectory.path.closed);
    members.addFlag("nodesEdited", trajectory.nodesEdited);
    addTrack(members, "progress", trajectory.progress);
    members.addList("nodes", trajectory.path.nodes, [&](const Node& node) { return writeNode(members.inner(), node); });
    if (trajectory.path.nodes.empty() && !trajectory.stroke->empty())
        members.add("nodes", "[]"); // or the stroke would be fitted on opening
    members.addList("stroke", *trajectory.stroke, writeStrokePoint);
}

QByteArray writeRamp(Members members, const Ramp& ramp) {
    const auto text = [](const Ramp::Value& end) {
        return std::visit([](const auto& it) { return valueText(it); }, end);
    };
    members.add("field", quoted(findField<Ramp>("field")->get(ramp).toString()));
    members.add("from", text(ramp.from)).add("to", text(ramp.to));
    return members.addFields(ramp, Ramp::of(ramp.field)).needVersion(2).onOneLine();
}

QByteArray writeData(Members members, const std::vector<Datum>& data) {
    const Overloaded text{[](double number) { return exactNumber(number); },
                          [](const QString& it) { return quoted(it); },
                          [](bool flag) { return QByteArray(flag ? "true" : "false"); }};
    for (const Datum& datum : data)
        members.add(datum.name.toUtf8(), std::visit(text, datum.value)).needVersion(2);
    return members.onOneLine();
}

void addContent(Members& members, const Volley& volley) {
    members.addFields(volley).addList("vary", volley.vary,
                                      [&](const Ramp& ramp) { return writeRamp(members.inner(), ramp); });
}

void addContent(Members& members, const Storyboard& storyboard) {
    members.addFields(storyboard).addList("steps", storyboard.steps, [&](const Step& step) {
        return writeStep(members.inner(), step);
    });
}

void addContent(Members& members, const Blend& blend) {
    members.addFields(blend).addList("parts", blend.parts);
}

void addContent(Members& members, const Encounter& encounter) {
    members.addFields(encounter).addList("actors", encounter.actors).needVersion(2);
}

QByteArray writeVariant(Members members, const Variant& variant) {
    const auto writeChange = [&](const ValueChange& change) {
        return members.inner()
            .add("clip", quoted(change.clip))
            .add("field", quoted(change.path))
            .add("value", valueText(change.value))
            .onOneLine();
    };
    return members.add("name", quoted(variant.name))
        .addList("changes", variant.changes, writeChange)
        .needVersion(2)
        .onLines();
}

QByteArray writeClip(Members members, const Shared<Clip>& clip) {
    Members tracks = members.inner();
    addTrack(tracks, "size", clip->tracks.size);
    addTrack(tracks, "alpha", clip->tracks.alpha);
    addTrack(tracks, "tint", clip->tracks.tint);
    addTrack(tracks, "rotation", clip->tracks.rotation);
    addTrack(tracks, "height", clip->tracks.height);
    tracks.needVersion(clip->tracks.height.empty() ? 1 : 2);

    members.add("name", quoted(clip->name)).add("kind", quoted(kindChoices()[clip->content.index()].key));
    members.addFields(*clip, Clip::make(clip->kind(), clip->name));
    if (clip->leavesStage && !clip->life)
        members.add("life", "\"stage\"").needVersion(2);
    if (clip->seek)
        members.add("seek", members.inner().addFields(*clip->seek).onOneLine()).needVersion(2);
    if (clip->trail)
        members.add("trail", members.inner().addFields(*clip->trail).onOneLine()).needVersion(2);
    members.addUnless("{}", "data", writeData(members.inner(), clip->data));
    std::visit([&](const auto& content) { addContent(members, content); }, clip->content);
    members.addUnless("{}", "tracks", tracks.onLines()).addList("events", clip->events).addList("spawns", clip->spawns);
    return members.onLines();
}

} // namespace

QByteArray writeProject(const Project& project, const QString& folder) {
    if (!project.shownVariant.isEmpty())
        return writeProject(withVariant(project, {}), folder);
    Writing writing{folder};
    Members members(writing);
    members.addFields(project).addUnless("{}", "stage", members.inner().addFields(project.stage).onOneLine());
    members.addUnless("{}", "target", members.inner().addFields(project.target).onOneLine());
    members.addList("exports", project.exports);
    members.addList("sprites", project.sprites, [&](const Sprite& sprite) {
        return members.inner().add("name", quoted(sprite.name)).addFields(sprite).addFields(sprite.style).onOneLine();
    });
    members.addList("clips", project.clips, [&](const Shared<Clip>& clip) { return writeClip(members.inner(), clip); });
    members.addList("variants", project.variants,
                    [&](const Variant& variant) { return writeVariant(members.inner(), variant); });
    members.prepend("version", exactNumber(writing.version)).prepend("format", quoted(projectFormat));
    return members.onLines() + '\n';
}

} // namespace arcsketch
