#include "core/base/points.h"
#include "core/files/notation.h"
#include "core/model/fields.h"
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

/// An item a line, indented.
QByteArray block(char opening, const QByteArrayList& items, char closing) {
    if (items.isEmpty())
        return QByteArray(1, opening) + closing;
    return opening + items.join(",\n").prepend('\n').replace('\n', "\n  ") + '\n' + closing;
}

/// The members of a JSON object, as text.
class Members {
public:
    explicit Members(QString folder = {}) : folder_(std::move(folder)) {}

    Members& add(const QByteArray& key, const QByteArray& value) {
        members_ << '"' + key + "\": " + value;
        return *this;
    }
    Members& addUnless(const QByteArray& usual, const QByteArray& key, const QByteArray& value) {
        return value == usual ? *this : add(key, value);
    }
    Members& addFlag(const QByteArray& key, bool set) { return set ? add(key, "true") : *this; }

    /// Leaves out defaults. They are compared as text, since QVariant takes nearly equal numbers for equal.
    template <class Owner>
    Members& addFields(const Owner& owner, const Owner& defaults = {}) {
        for (const Field<Owner>& field : fieldsOf<Owner>())
            addUnless(spelled(field, field.get(defaults)), field.key.toLatin1(), spelled(field, field.get(owner)));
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
        return addList(key, items, [this](const Item& item) { return Members(folder_).addFields(item).onOneLine(); });
    }

    QByteArray onOneLine() const { return '{' + members_.join(", ") + '}'; }
    QByteArray onLines() const { return block('{', members_, '}'); }

private:
    QByteArray spelled(const FieldInfo& field, const QVariant& value) const {
        if (!value.isValid())
            return "null";
        switch (field.type) {
        case FieldType::Number:
        case FieldType::Integer:
            return exactNumber(value.toDouble());
        case FieldType::Flag:
            return value.toBool() ? "true" : "false";
        case FieldType::Point:
            return pair(toVec2(value.toPointF()));
        case FieldType::FilePath:
            return quoted(toStoredPath(value.toString(), folder_));
        default:
            return quoted(value.toString());
        }
    }

    QString folder_;
    QByteArrayList members_;
};

QByteArray trackValue(double value) {
    return exactNumber(value);
}

/// "#rrggbb" where that loses nothing.
QByteArray trackValue(const Tint& tint) {
    QByteArray bytes;
    QByteArrayList numbers;
    for (const double channel : {tint.r, tint.g, tint.b}) {
        const double level = std::round(std::clamp(channel, 0.0, 1.0) * 255);
        if (level / 255 == channel)
            bytes += static_cast<char>(static_cast<int>(level));
        numbers << exactNumber(channel);
    }
    return bytes.size() == 3 ? "\"#" + bytes.toHex() + '"' : inlineList(numbers);
}

template <class Value>
void addTrack(Members& members, const QByteArray& key, const Track<Value>& track) {
    members.addList(key, track, [](const TrackKey<Value>& trackKey) {
        return Members()
            .add("at", exactNumber(trackKey.at))
            .add("value", trackValue(trackKey.value))
            .addUnless("\"linear\"", "easing", quoted(trackKey.easing.name()))
            .onOneLine();
    });
}

QByteArray writeNode(const Node& node) {
    return Members()
        .add("x", exactNumber(node.position.x))
        .add("y", exactNumber(node.position.y))
        .addUnless("[0, 0]", "in", pair(node.in))
        .addUnless("[0, 0]", "out", pair(node.out))
        .addFlag("corner", node.corner)
        .onOneLine();
}

QByteArray writeStrokePoint(const StrokePoint& point) {
    return inlineList({exactNumber(point.position.x), exactNumber(point.position.y), exactNumber(point.time)});
}

QByteArray writeStep(Step step) {
    QByteArrayList names;
    for (const QString& name : std::as_const(step.clips))
        names << quoted(name);
    Members members;
    members.add("clips", inlineList(names));
    if (step.endless)
        members.add("repeat", "\"forever\"").addUnless("1", "lastRepeat", exactNumber(std::exchange(step.repeat, 1)));
    return members.addFields(step).onOneLine();
}

void addContent(Members& members, const Trajectory& trajectory) {
    members.addFields(trajectory).addFlag("closed", trajectory.path.closed);
    members.addFlag("nodesEdited", trajectory.nodesEdited);
    addTrack(members, "progress", trajectory.progress);
    members.addList("nodes", trajectory.path.nodes, writeNode);
    if (trajectory.path.nodes.empty() && !trajectory.stroke->empty())
        members.add("nodes", "[]"); // or the stroke would be fitted on opening
    members.addList("stroke", *trajectory.stroke, writeStrokePoint);
}

void addContent(Members& members, const Volley& volley) {
    members.addFields(volley);
}

void addContent(Members& members, const Storyboard& storyboard) {
    members.addFields(storyboard).addList("steps", storyboard.steps, writeStep);
}

void addContent(Members& members, const Blend& blend) {
    members.addFields(blend).addList("parts", blend.parts);
}

QByteArray writeClip(const Shared<Clip>& clip) {
    Members tracks;
    addTrack(tracks, "size", clip->tracks.size);
    addTrack(tracks, "alpha", clip->tracks.alpha);
    addTrack(tracks, "tint", clip->tracks.tint);
    addTrack(tracks, "rotation", clip->tracks.rotation);

    Members members;
    members.add("name", quoted(clip->name)).add("kind", quoted(kindChoices()[clip->content.index()].key));
    members.addFields(*clip, Clip::make(clip->kind(), clip->name));
    std::visit([&](const auto& content) { addContent(members, content); }, clip->content);
    members.addUnless("{}", "tracks", tracks.onLines()).addList("events", clip->events).addList("spawns", clip->spawns);
    return members.onLines();
}

} // namespace

QByteArray writeProject(const Project& project, const QString& folder) {
    const auto writeSprite = [&](const Sprite& sprite) {
        return Members(folder).add("name", quoted(sprite.name)).addFields(sprite).addFields(sprite.style).onOneLine();
    };
    Members members(folder);
    members.add("format", quoted(projectFormat)).add("version", exactNumber(projectVersion)).addFields(project);
    members.addUnless("{}", "stage", Members(folder).addFields(project.stage).onOneLine());
    members.addList("exports", project.exports).addList("sprites", project.sprites, writeSprite);
    return members.addList("clips", project.clips, writeClip).onLines() + '\n';
}

} // namespace arcsketch
