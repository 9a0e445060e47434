#pragma once

#include "core/files/json.h"
#include "core/importing/xml_tree.h"

// Numbers in the XML and JSON that engines write. Each function throws an Error with the line where it finds another
// kind of value, so that a damaged file never reads as zeros.
namespace arcsketch {

/// `text` is in `element`, and has a decimal point.
double numberIn(QStringView text, const XmlElement& element);

/// An attribute or member that is missing gives `unset`, or throws where there is none.
double numberAt(const XmlElement& element, const QString& attribute, std::optional<double> unset = {});
double numberAt(const JsonValue& object, const QString& key, std::optional<double> unset = {});

/// Nothing where the member is missing.
std::optional<JsonValue> listAt(const JsonValue& object, const QString& key);
/// Empty where the member is missing, or is no text.
QString textAt(const JsonValue& object, const QString& key);

} // namespace arcsketch
