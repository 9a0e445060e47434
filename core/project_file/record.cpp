#include "core/project_file/record.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/project_file/stored_path.h"
#include <QRegularExpression>

namespace arcsketch {

namespace {

// These keep time and memory in bounds, whatever fills the largest file.
constexpr std::size_t mostRecords = 2'000'000;
constexpr std::size_t mostFields = 1000;
constexpr qsizetype mostWarnings = 50;

/// `text` as it is spelled among `valid`, if it differs only in case or in space around it.
QString respelled(const QString& text, const QStringList& valid) {
    const auto found = std::ranges::find_if(
        valid, [&](const QString& name) { return name.compare(text.trimmed(), Qt::CaseInsensitive) == 0; });
    return found == valid.end() ? text : *found;
}

} // namespace

Record::Record(JsonValue value, Reading& reading) : value_(value), reading_(reading) {
    checkShape();
}

Record::Record(JsonValue value, const Record& parent, const char* key, std::optional<std::size_t> index)
    : value_(value), reading_(parent.reading_), parent_(&parent), key_(key), index_(index) {
    if (++reading_.records > mostRecords)
        refuse(value_, {},
               Text::tr("the project has more nodes, keys and other items than the limit of %1").arg(mostRecords));
    checkShape();
}

void Record::checkShape() const {
    expect(value_.is(JsonType::Object), value_, {}, QT_TRANSLATE_NOOP("Text", "an object"));
    if (value_.size() > mostFields)
        refuse(value_, {}, Text::tr("it has more fields than the limit of %1").arg(mostFields));
}

std::optional<JsonValue> Record::take(QAnyStringView key) {
    const auto value = value_.find(key);
    if (value)
        taken_.push_back(*value);
    return value && !value->is(JsonType::Null) ? value : std::nullopt;
}

JsonValue Record::require(QAnyStringView key) {
    const auto value = take(key);
    if (!value)
        refuse(value_, {}, Text::tr("\"%1\" is missing").arg(key.toString()));
    return *value;
}

std::optional<JsonValue> Record::takeList(const char* key, std::size_t limit, const char* what) {
    const auto value = take(key);
    if (!value)
        return std::nullopt;
    expect(value->is(JsonType::List), *value, key, QT_TRANSLATE_NOOP("Text", "a list"));
    if (value->size() > limit)
        refuse(*value, key, Text::tr("%1 %2 are more than the limit of %3").arg(value->size()).arg(what).arg(limit));
    return value;
}

double Record::number(JsonValue value, QAnyStringView key) const {
    bool isNumber = value.is(JsonType::Number);
    const double number = isNumber ? value.number() : value.text().toDouble(&isNumber);
    expect(isNumber && std::isfinite(number), value, key, QT_TRANSLATE_NOOP("Text", "a number"));
    return number;
}

Rgba Record::colour(JsonValue value, const QString& key, bool withAlpha) const {
    static const QRegularExpression hexadecimal(R"(^#([0-9a-fA-F]{2}){3,4}\z)");
    std::vector<double> channels;
    if (value.text().contains(hexadecimal))
        for (const char level : QByteArray::fromHex(value.text().toLatin1()))
            channels.push_back(static_cast<unsigned char>(level) / 255.0);
    else if (value.is(JsonType::List) && (value.size() == 3 || value.size() == 4))
        for (const JsonValue part : value)
            channels.push_back(convert(part, {.key = key, .min = 0, .max = 1}).toDouble());
    expect(channels.size() == 3 || (withAlpha && channels.size() == 4), value, key,
           withAlpha ? QT_TRANSLATE_NOOP("Text", "\"#rrggbb\" or \"#rrggbbaa\"")
                     : QT_TRANSLATE_NOOP("Text", "\"#rrggbb\" or [r, g, b]"));
    channels.resize(4, 1);
    return {channels[0], channels[1], channels[2], channels[3]};
}

QVariant Record::unchecked(JsonValue value, const FieldInfo& field) const {
    if (field.type == FieldType::Number || field.type == FieldType::Integer)
        return number(value, field.key);
    if (field.type == FieldType::Flag) {
        expect(value.is(JsonType::Flag), value, field.key, QT_TRANSLATE_NOOP("Text", "true or false"));
        return value.flag();
    }
    if (field.type == FieldType::ColourWithAlpha)
        return QVariant::fromValue(colour(value, field.key, true));
    if (field.type == FieldType::Colour) {
        const Rgba read = colour(value, field.key, false);
        return QVariant::fromValue(Tint{read.r, read.g, read.b});
    }
    if (field.type == FieldType::Point) {
        expect(value.is(JsonType::List) && value.size() == 2, value, field.key, "[x, y]");
        const double x = number(*value.begin(), field.key); // first, so that every compiler refuses the same value
        return QPointF(x, number(*++value.begin(), field.key));
    }
    expect(value.is(JsonType::Text), value, field.key, QT_TRANSLATE_NOOP("Text", "text in quotes"));
    const QString text = value.text();
    if (text.size() > limits::textLength)
        refuse(value, field.key, Text::tr("it is longer than the limit of %1 characters").arg(limits::textLength));
    if (field.type == FieldType::FilePath)
        return fromStoredPath(text, reading_.folder, reading_.linkFolder);
    static const QStringList easings = Easing::names();
    return respelled(text, field.type == FieldType::Easing ? easings : keysOf(field.choices));
}

QVariant Record::convert(JsonValue value, const FieldInfo& field) const {
    QVariant converted = unchecked(value, field);
    if (const QString objection = field.objection(converted); !objection.isEmpty())
        refuse(value, field.key, objection);
    return converted;
}

QVariant Record::read(const FieldInfo& field) {
    const auto value = take(field.key);
    return value ? convert(*value, field) : QVariant();
}

bool Record::flag(const char* key) {
    const auto value = take(key);
    return value && convert(*value, {.key = key, .type = FieldType::Flag}).toBool();
}

QStringList Record::placeParts() const {
    if (!parent_)
        return {};
    const QString own = index_ ? QString("%1[%2]").arg(key_).arg(*index_) : key_;
    return parent_->placeParts() << (label_.isEmpty() ? own : label_);
}

QString Record::placeOf(JsonValue value, QAnyStringView key) const {
    QStringList parts = QStringList(value.place()) << placeParts();
    if (!key.isEmpty())
        parts << key.toString();
    return parts.join(", ");
}

void Record::refuse(JsonValue value, QAnyStringView key, const QString& cause) const {
    throw Error(cause, placeOf(value, key));
}

void Record::expect(bool fits, JsonValue value, QAnyStringView key, const char* wanted) const {
    if (!fits)
        refuse(value, key, Text::tr("expected %1, but found %2").arg(Text::tr(wanted), value.describe()));
}

void Record::warnOfUnread() const {
    Warnings& warnings = reading_.warnings;
    for (const JsonValue member : value_) {
        if (warnings.size() > mostWarnings || wasTaken(member))
            continue;
        const bool repeated = wasTaken(value_.find(member.key()).value_or(member));
        if (!repeated && !reading_.unknownFields.contains(member.key()))
            reading_.unknownFields << member.key();
        const QString cause = repeated ? Text::tr("\"%1\" is given twice, and the last one counts")
                                       : Text::tr("the unknown field \"%1\" is ignored");
        warnings << Error(cause.arg(member.key()), placeOf(member, {})).message();
        reading_.moreIgnored = warnings.size() > mostWarnings;
        if (reading_.moreIgnored)
            warnings.last() = Text::tr("more fields are ignored than are listed here");
    }
}

} // namespace arcsketch
