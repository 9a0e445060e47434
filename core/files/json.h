#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

namespace arcsketch {

class JsonDocument;

enum class JsonType : std::uint8_t { Null, Flag, Number, Text, List, Object };

/// A view of one value, good for as long as its document. Asked for another type, it gives false, 0 or nothing.
class JsonValue {
public:
    class Iterator;

    JsonType type() const;
    bool is(JsonType wanted) const { return type() == wanted; }

    bool flag() const;
    /// Always finite.
    double number() const;
    QString text() const;

    /// The items of a list or the members of an object, in the file's order.
    std::size_t size() const;
    Iterator begin() const;
    Iterator end() const;
    /// The name of a member of an object.
    QString key() const;
    bool hasKey(QAnyStringView name) const; ///< in any case
    /// The last member with this name, in any case.
    std::optional<JsonValue> find(QAnyStringView name) const;

    /// "line 3", for an Error. It counts the lines each time.
    QString place() const;
    /// For a message: a scalar much as it is written, else "a list" or "an object".
    QString describe() const;

    /// The same place in the same document.
    bool operator==(const JsonValue&) const = default;

private:
    friend class JsonDocument;
    JsonValue(const JsonDocument* document, std::uint32_t index) : document_(document), index_(index) {}

    const JsonDocument* document_;
    std::uint32_t index_;
};

class JsonValue::Iterator {
public:
    JsonValue operator*() const { return value_; }
    Iterator& operator++();
    bool operator==(const Iterator& other) const { return value_.index_ == other.value_.index_; }

private:
    friend class JsonValue;
    explicit Iterator(JsonValue value) : value_(value) {}

    JsonValue value_;
};

/// Parsed JSON. Values lie in one flat sequence, which keeps the largest file within the limits on time and memory, and
/// each remembers its place in the text.
class JsonDocument {
public:
    /// Takes comments, and every encoding that toUtf8 does. Throws an Error with the place, but no file.
    explicit JsonDocument(const QByteArray& bytes);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    JsonValue root() const { return {this, 0}; }
    /// What was parsed, as UTF-8.
    const QByteArray& text() const { return text_; }
    /// Parses the text again.
    bool hasComments() const;

private:
    friend class JsonValue;
    class Builder;

    /// Part of strings_, or a container's count and the index that follows its last descendant.
    struct Extent {
        std::uint32_t size;
        std::uint32_t end;
    };
    struct Entry {
        union {
            double number = 0;
            Extent extent;
        };
        std::uint32_t offset : 29 = 0; ///< in text_
        JsonType type : 3 = JsonType::Null;
        std::uint32_t key = 0; ///< in keys_
    };

    QAnyStringView stringAt(Extent extent) const;
    int lineAt(qsizetype offset) const;

    QByteArray text_;
    std::deque<Entry> entries_;
    std::deque<Extent> keys_{Extent{}};
    std::string strings_;
};

/// For text that would not parse: throws an Error with the line, where the cause is the markers of a merge conflict.
void refuseMergeConflict(const QByteArray& utf8);

/// Whether the text opens with a list or an object, after any space and comments.
bool looksLikeJson(const QByteArray& utf8);

} // namespace arcsketch
