#include "core/project_file/variant_reader.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/model/clip_values.h"
#include "core/project_file/clip_reader.h"

#include <QSet>

namespace arcsketch {

namespace {

/// Finds the field at a path, in any case where that leaves no doubt. It lists each clip's values once.
class FieldFinder {
public:
    explicit FieldFinder(const Project& project) {
        for (const Shared<Clip>& clip : project.clips)
            clips_.insert(clip->name, {.clip = &*clip});
    }

    bool has(const QString& clipName) const { return clips_.contains(clipName); }

    /// Null where there is none.
    const ClipValue* find(const QString& clipName, const QString& path) {
        Listed& listed = clips_[clipName];
        if (listed.values.isEmpty())
            for (ClipValue& value : valuesOf(*listed.clip))
                listed.values.insert(spelling(value.path), value);
        const auto found = listed.values.constFind(spelling(path));
        return found == listed.values.cend() ? nullptr : &*found;
    }

private:
    struct Listed {
        const Clip* clip = nullptr;
        QHash<QString, ClipValue> values;
    };

    /// The names of the game's own values keep their case.
    static QString spelling(const QString& path) {
        return path.startsWith("data.", Qt::CaseInsensitive) ? "data." + path.mid(5) : path.trimmed().toLower();
    }

    QHash<QString, Listed> clips_;
};

QVariant readValue(Record& record, const ClipValue& named) {
    FieldInfo field = *named.field;
    field.key = "value";
    if (field.optional && record.isNull("value"))
        return {};
    const JsonValue value = record.require("value");
    if (named.path == "life" && value.text().trimmed().compare("stage", Qt::CaseInsensitive) == 0)
        return "stage";
    const QVariant read = record.convert(value, field);
    return field.type == FieldType::Integer ? QVariant(read.toInt()) : read;
}

ValueChange readChange(Record& record, FieldFinder& finder, QSet<QStringList>& taken) {
    const JsonValue clipName = record.require("clip"), path = record.require("field");
    const QString clip = record.convert(clipName, {.key = "clip", .type = FieldType::Text}).toString();
    const QString wanted = record.convert(path, {.key = "field", .type = FieldType::Text}).toString();
    if (!finder.has(clip))
        record.refuse(clipName, "clip", noClipNamed(clip));
    const ClipValue* named = finder.find(clip, wanted);
    if (!named)
        record.refuse(path, "field",
                      Text::tr("the clip \"%1\" has no value \"%2\" that a variant can change").arg(clip, wanted));
    if (taken.contains({clip, named->path}))
        record.refuse(path, "field", Text::tr("\"%1\" of the clip \"%2\" is changed twice").arg(wanted, clip));
    taken.insert({clip, named->path});
    return {clip, named->path, readValue(record, *named)};
}

} // namespace

std::vector<Variant> readVariants(Record& record, const Project& project) {
    std::optional<FieldFinder> finder;
    return record.list("variants", limits::variants, [&](Record& variant) {
        const QString name = readName(variant);
        variant.setLabel(Text::tr("variant \"%1\"").arg(name));
        FieldFinder& fields = finder ? *finder : finder.emplace(project);
        QSet<QStringList> taken;
        return Variant{name, variant.list("changes", limits::changes,
                                          [&](Record& change) { return readChange(change, fields, taken); })};
    });
}

} // namespace arcsketch
