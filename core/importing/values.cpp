#include "core/importing/values.h"

#include "core/base/text.h"

#include <cmath>

namespace arcsketch {

namespace {

Error missing(const QString& name, const QString& place) {
    return Error(Text::tr("%1 is missing").arg(name), place);
}

} // namespace

double numberIn(QStringView text, const XmlElement& element) {
    bool isNumber = false;
    const double number = text.trimmed().toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw Error(Text::tr("expected a number, not %1").arg('"' + text.left(60).toString() + '"'), element.place());
    return number;
}

double numberAt(const XmlElement& element, const QString& attribute, std::optional<double> unset) {
    if (element.attributes.contains(attribute))
        return numberIn(element.attributes[attribute], element);
    return unset ? *unset : throw missing(attribute, element.place());
}

double numberAt(const JsonValue& object, const QString& key, std::optional<double> unset) {
    const std::optional<JsonValue> member = object.find(key);
    if (!member)
        return unset ? *unset : throw missing(key, object.place());
    if (!member->is(JsonType::Number))
        throw Error(Text::tr("expected a number, not %1").arg(member->describe()), member->place());
    return member->number();
}

std::optional<JsonValue> listAt(const JsonValue& object, const QString& key) {
    const std::optional<JsonValue> member = object.find(key);
    if (member && !member->is(JsonType::List))
        throw Error(Text::tr("expected a list, not %1").arg(member->describe()), member->place());
    return member;
}

QString textAt(const JsonValue& object, const QString& key) {
    const std::optional<JsonValue> member = object.find(key);
    return member ? member->text() : QString();
}

} // namespace arcsketch
