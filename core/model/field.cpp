#include "core/model/field.h"

#include "core/base/messages.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

QString plain(double number) {
    return QString::number(number, 'g', 10);
}

QString rangeObjection(const FieldInfo& field, double value) {
    if (value >= field.min && value <= field.max)
        return {};
    return Text::tr("%1 is outside the limits of %2 to %3")
        .arg(plain(value), plain(field.min), (plain(field.max) + ' ' + field.unit).trimmed());
}

} // namespace

QStringList keysOf(const std::vector<Choice>& choices) {
    QStringList keys;
    for (const Choice& choice : choices)
        keys << choice.key;
    return keys;
}

QString FieldInfo::objection(const QVariant& value) const {
    if (optional && !value.isValid())
        return {};
    switch (type) {
    case FieldType::Integer:
        if (value.toDouble() != std::floor(value.toDouble()))
            return Text::tr("%1 is not a whole number").arg(plain(value.toDouble()));
        [[fallthrough]];
    case FieldType::Number:
        return rangeObjection(*this, value.toDouble());
    case FieldType::Point: {
        const QString aboutX = rangeObjection(*this, value.toPointF().x());
        return aboutX.isEmpty() ? rangeObjection(*this, value.toPointF().y()) : aboutX;
    }
    case FieldType::Choice: {
        const QStringList keys = keysOf(choices);
        return keys.contains(value.toString()) ? QString() : notOneOf(value.toString(), keys);
    }
    case FieldType::Easing:
        if (Easing::parse(value.toString()))
            return {};
        return notOneOf(value.toString(), Easing::names()
                                              << Text::tr("cubic-bezier(a,b,c,d) with a and c from 0 to 1"));
    default:
        return {};
    }
}

} // namespace arcsketch
