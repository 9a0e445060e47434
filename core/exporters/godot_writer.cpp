// An Animation resource in the text format of Godot 3, which Godot 4 reads too.
#include "core/exporters/writers.h"
#include "core/files/notation.h"

#include <algorithm>

namespace arcsketch {

namespace {

/// Always with a point, since Godot interpolates integers as integers.
QByteArray real(double value, int decimals = 3) {
    const QByteArray digits = roundedNumber(value, decimals);
    return digits.contains('.') ? digits : digits + ".0";
}

QByteArray seconds(double time) {
    return real(time / 1000, 6);
}

QByteArray construct(const char* type, const QByteArrayList& arguments) {
    return type + ("( " + arguments.join(", ") + " )");
}

class AnimationWriter {
public:
    explicit AnimationWriter(const BakedClip& clip) {

        const double shortest = 1; // ms that Godot allows
        text_ = "[gd_resource type=\"Animation\" format=2]\n\n[resource]\nresource_name = " + jsonString(clip.name) +
                "\nlength = " + seconds(std::max(clip.duration, shortest)) + '\n';
        if (isPlainLoop(clip))
            text_ += "loop = true\nloop_mode = 1\n"; // for Godot 3, and for 4
    }

    template <class Item, class Spell>
    void addTrack(const QByteArray& type, const QByteArray& path, const std::vector<Item>& items, Spell spell) {
        QByteArrayList times, values;
        for (const Item& item : items) {
            times << seconds(item.t);
            values << spell(item);
        }
        const QByteArray track = "tracks/" + QByteArray::number(trackCount_++) + '/';
        text_ += track + "type = \"" + type + "\"\n" + track + "path = NodePath(\"" + path + "\")\n";
        text_ += track + "interp = 1\n" + track + "loop_wrap = false\n" + track + "keys = {\n";
        text_ += "\"times\": " + construct("PoolRealArray", times) + ",\n";
        text_ += "\"transitions\": " + construct("PoolRealArray", QByteArrayList(times.size(), "1")) + ",\n";
        if (type == "value")
            text_ += "\"update\": 0,\n";
        text_ += "\"values\": [ " + values.join(", ") + " ]\n}\n";
    }

    const QByteArray& text() const { return text_; }

private:
    QByteArray text_;
    int trackCount_ = 0;
};

/// Godot keeps only one of a method track's keys that are at nearly the same time, so those go on separate tracks.
std::vector<std::vector<BakedEvent>> eventTracks(const std::vector<BakedEvent>& events) {
    std::vector<std::vector<BakedEvent>> tracks;
    std::size_t next = 0;
    double previous = 0;
    for (const BakedEvent& event : events) {
        if (event.t - previous > std::max(0.02, 2e-5 * event.t))
            next = 0;
        if (next == tracks.size())
            tracks.emplace_back();
        tracks[next++].push_back(event);
        previous = event.t;
    }
    return tracks;
}

} // namespace

QByteArray writeGodot(const ExportJob& job) {
    using enum Feature;
    warnOfLeftOut(job, {Sprite, Spawns, Aim, After, Life, Invisible});

    const BakedClip& clip = *job.baked.clips.at(0);
    AnimationWriter writer(clip);
    writer.addTrack("value", "Body:position", clip.keys, [&](const Key& key) {
        return construct("Vector2", {real(key.x, job.decimals), real(key.y, job.decimals)});
    });
    writer.addTrack("value", "Body:rotation", clip.keys, [](const Key& key) { return real(toRadians(key.angle), 6); });
    writer.addTrack("value", "Body:scale", clip.looks,
                    [](const Look& look) { return construct("Vector2", {real(look.size), real(look.size)}); });
    writer.addTrack("value", "Body:modulate", clip.looks, [](const Look& look) {
        return construct("Color", {real(look.r), real(look.g), real(look.b), real(look.alpha)});
    });
    for (const auto& events : eventTracks(clip.events))
        writer.addTrack("method", ".", events, [](const BakedEvent& event) {
            return "{\n\"args\": [ " + jsonString(event.name) + " ],\n\"method\": \"arcsketch_event\"\n}";
        });
    return writer.text();
}

} // namespace arcsketch
