#include "core/files/json.h"

#include "core/base/messages.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace arcsketch {

JsonType JsonValue::type() const {
    return document_->entries_[index_].type;
}

bool JsonValue::flag() const {
    return is(JsonType::Flag) && document_->entries_[index_].number != 0;
}

double JsonValue::number() const {
    return is(JsonType::Number) ? document_->entries_[index_].number : 0;
}

QString JsonValue::text() const {
    return is(JsonType::Text) ? document_->stringAt(document_->entries_[index_].extent).toString() : QString();
}

std::size_t JsonValue::size() const {
    return type() >= JsonType::List ? document_->entries_[index_].extent.size : 0;
}

JsonValue::Iterator JsonValue::begin() const {
    return Iterator({document_, index_ + 1});
}

JsonValue::Iterator JsonValue::end() const {
    return Iterator({document_, type() >= JsonType::List ? document_->entries_[index_].extent.end : index_ + 1});
}

JsonValue::Iterator& JsonValue::Iterator::operator++() {
    return *this = value_.end();
}

QString JsonValue::key() const {
    return document_->stringAt(document_->keys_[document_->entries_[index_].key]).toString();
}

bool JsonValue::hasKey(QAnyStringView name) const {
    const QAnyStringView own = document_->stringAt(document_->keys_[document_->entries_[index_].key]);
    return own.size() == name.size() && QAnyStringView::compare(own, name, Qt::CaseInsensitive) == 0;
}

std::optional<JsonValue> JsonValue::find(QAnyStringView name) const {
    std::optional<JsonValue> found;
    if (is(JsonType::Object))
        for (const JsonValue member : *this)
            if (member.hasKey(name))
                found = member;
    return found;
}

QString JsonValue::place() const {
    return placeOfLine(document_->lineAt(document_->entries_[index_].offset));
}

QString JsonValue::describe() const {
    constexpr int longestText = 60;
    switch (type()) {
    case JsonType::Null:
        return "null";
    case JsonType::Flag:
        return flag() ? "true" : "false";
    case JsonType::Number:
        return QString::number(number(), 'g', 10);
    case JsonType::Text:
        return '"' + text().left(longestText) + (text().size() > longestText ? "…\"" : "\"");
    case JsonType::List:
        return Text::tr("a list");
    default:
        return Text::tr("an object");
    }
}

QAnyStringView JsonDocument::stringAt(Extent extent) const {
    return QUtf8StringView(strings_.data() + (extent.end - extent.size), extent.size);
}

int JsonDocument::lineAt(qsizetype offset) const {
    const char lineEnd = text_.contains('\n') ? '\n' : '\r';
    return 1 + static_cast<int>(std::count(text_.begin(), text_.begin() + offset, lineEnd));
}

void refuseMergeConflict(const QByteArray& utf8) {
    // All three, since a conflict that was half resolved by hand may have only one left.
    static const QRegularExpression marker("^(<{7}|={7}|>{7})", QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(utf8);
    if (const qsizetype at = text.indexOf(marker); at >= 0)
        throw Error(Text::tr("this is a merge conflict; choose one side, and remove the marker lines"),
                    placeOfLine(1 + static_cast<int>(QStringView(text).first(at).count('\n'))));
}

bool looksLikeJson(const QByteArray& utf8) {
    for (qsizetype at = 0; at >= 0 && at < utf8.size(); ++at) {
        const QByteArrayView rest = QByteArrayView(utf8).sliced(at);
        if (rest.startsWith("//") || rest.startsWith("/*")) {
            const QByteArrayView closing = rest[1] == '/' ? "\n" : "*/";
            const qsizetype found = utf8.indexOf(closing, at + 2);
            if (found < 0)
                return false;
            at = found + closing.size() - 1;
        } else if (!QByteArrayView(" \t\r\n").contains(rest[0])) {
            return rest[0] == '[' || rest[0] == '{';
        }
    }
    return false;
}

} // namespace arcsketch
