// The tables of resources/players/c/arcsketch.h.
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/exporters/writers.h"
#include "core/playback/export_fields.h"

#include <QSet>

namespace arcsketch {

namespace {

constexpr double fixedOne = 256;
constexpr double largestValue = 4'000'000; // so that the difference of two still fits 32 bits
constexpr double latestTime = 4'294'967;   // ms, in 32 bits of microseconds

QByteArray fixed(double value) {
    if (std::abs(value) > largestValue)
        throw Error(Text::tr("%1 does not fit the C format, whose limit is ±%2")
                        .arg(value, 0, 'f', 0)
                        .arg(largestValue, 0, 'f', 0));
    return QByteArray::number(std::llround(value * fixedOne));
}

QByteArray microseconds(double time) {
    if (time > latestTime)
        throw Error(Text::tr("%1 ms does not fit the C format, whose limit is %2 ms")
                        .arg(time, 0, 'f', 0)
                        .arg(latestTime, 0, 'f', 0));
    return QByteArray::number(std::llround(time * 1000)) + 'u';
}

/// Plain ASCII, whatever character set the compiler assumes. `?` could start a trigraph.
QByteArray cString(QByteArrayView text) {
    QByteArray quoted = "\"";
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        const bool plain = code >= ' ' && code <= '~' && !QByteArrayView("\"\\?*").contains(c);
        quoted += plain ? QByteArray(1, c) : '\\' + QByteArray::number(code, 8).rightJustified(3, '0');
    }
    return quoted + '"';
}

QByteArray row(const Key& key) {
    return ".x = " + fixed(key.x) + ", .y = " + fixed(key.y) + ", .angle = " + fixed(key.angle);
}

QByteArray row(const Look& look) {
    return ".size = " + fixed(look.size) + ", .alpha = " + fixed(look.alpha) + ", .r = " + fixed(look.r) +
           ", .g = " + fixed(look.g) + ", .b = " + fixed(look.b);
}

QByteArray row(const BakedEvent& event) {
    return ".name = " + cString(event.name);
}

class CWriter {
public:
    void add(const BakedClip& clip) {
        constants_ += "    " + constantFor(clip.name) + ",\n";
        clips_ += "    {\n";
        addField("name", cString(clip.name));
        addField("duration", microseconds(clip.duration));
        addField("loop_start", microseconds(clip.loopStart));
        addField("life", clip.life < 0 ? "ARCSKETCH_ENDLESS" : microseconds(clip.life));
        // A jump may end a clip at any speed, which matters only if it flies on.
        addField("exit_vx", fixed(clip.after == After::Continue ? clip.exitVelocity.x : 0));
        addField("exit_vy", fixed(clip.after == After::Continue ? clip.exitVelocity.y : 0));
        addField("after",
                 "ARCSKETCH_" + QByteArrayView(afterNames[static_cast<int>(clip.after)]).toByteArray().toUpper());
        addField("faces_travel", clip.facesTravel ? "true" : "false");
        addTable("key", clip.keys);
        addTable("look", clip.looks);
        addTable("event", clip.events);
        clips_ += "    },\n";
        ++count_;
    }

    QByteArray text() const {
        return "/* Exported by ArcSketch. `arcsketch-cli player c` writes arcsketch.h. */\n#include \"arcsketch.h\"\n\n"
               "#define ARCSKETCH_CLIP_COUNT " +
               QByteArray::number(count_) + "\n\n/* Places in arcsketch_clips. */\nenum {\n" + constants_ + "};\n\n" +
               tables_ + "static const arcsketch_clip arcsketch_clips[] = {\n" + clips_ + "};\n";
    }

private:
    QByteArray constantFor(const std::string& name) {
        QByteArray word = QByteArray::fromStdString(name).toUpper();
        std::ranges::replace_if(word, [](char c) { return (c < 'A' || c > 'Z') && (c < '0' || c > '9'); }, ' ');
        word = word.simplified().replace(' ', '_');
        while (word.isEmpty() || words_.contains(word))
            word += (word.isEmpty() ? "" : "_") + QByteArray::number(count_);
        words_ << word;
        return "ARCSKETCH_CLIP_" + word;
    }

    void addField(const QByteArray& name, const QByteArray& value) {
        clips_ += "        ." + name + " = " + value + ",\n";
    }

    template <class Item>
    void addTable(const QByteArray& kind, const std::vector<Item>& items) {
        const QByteArray name = "arcsketch_" + kind + "s_" + QByteArray::number(count_);
        addField(kind + 's', items.empty() ? "NULL" : name);
        addField(kind + "_count", QByteArray::number(std::ssize(items)));
        if (items.empty())
            return;
        tables_ += "static const arcsketch_" + kind + ' ' + name + "[] = {\n";
        for (const Item& item : items)
            tables_ += "    {.t = " + microseconds(item.t) + ", " + row(item) + "},\n";
        tables_ += "};\n\n";
    }

    int count_ = 0;
    QSet<QByteArray> words_{"COUNT"};
    QByteArray constants_, tables_, clips_;
};

} // namespace

QByteArray writeC(const ExportJob& job) {
    if (job.baked.clips.empty())
        throw Error(Text::tr("there are no clips"));
    warnOfLeftOut(job, {Feature::Sprite, Feature::Spawns, Feature::Aim, Feature::Invisible});
    if (job.decimals > 3)
        job.warnings << Text::tr("the C format rounds coordinates to 1/256, however small the scale");

    CWriter writer;
    for (const auto& clip : job.baked.clips) {
        try {
            writer.add(*clip);
        } catch (const Error& error) {
            throw error.at(placeOfClip(QString::fromStdString(clip->name)));
        }
    }
    return writer.text();
}

} // namespace arcsketch
