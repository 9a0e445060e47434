#pragma once

#include "core/files/json.h"
#include "core/model/fields.h"

namespace arcsketch {

/// What the records of one file share.
struct Reading {
    QString folder;
    QString linkFolder; ///< see fromStoredPath
    Warnings warnings;
    QStringList unknownFields; ///< the keys among `warnings`, each once
    bool moreIgnored = false;  ///< than `warnings` has room for
    std::size_t records = 0;
};

/// One JSON object of a project file. It checks what is read from it, knows where it is for the sake of errors, and
/// notices the fields that nobody asked for. A field that is null counts as absent. Keys must outlive the record.
class Record {
public:
    /// The file's outermost object.
    Record(JsonValue value, Reading& reading);
    /// The object under `key`, or item `index` of the list there.
    Record(JsonValue value, const Record& parent, const char* key, std::optional<std::size_t> index = {});

    /// What messages call it from now on, such as `clip "lob"`.
    void setLabel(const QString& label) { label_ = label; }

    std::optional<JsonValue> take(QAnyStringView key);
    JsonValue require(QAnyStringView key);
    /// Whether it is there, and null.
    bool isNull(QAnyStringView key) { return !take(key) && value_.find(key); }
    /// Also refuses a list of more than `limit` items, which `what` names.
    std::optional<JsonValue> takeList(const char* key, std::size_t limit, const char* what);

    /// As the field's `set` takes it. `value` is the field, or a part of it.
    QVariant convert(JsonValue value, const FieldInfo& field) const;
    /// A null QVariant where the field is absent.
    QVariant read(const FieldInfo& field);
    bool flag(const char* key);

    template <class Owner>
    void readFields(Owner& owner, QAnyStringView except = {}) {
        for (const Field<Owner>& field : fieldsOf<Owner>())
            if (const QVariant value = field.key == except ? QVariant() : read(field); value.isValid())
                field.set(owner, value);
    }

    /// Calls `readItem(Record&)` for each object of a list.
    template <class Read>
    auto list(const char* key, std::size_t limit, Read readItem) {
        std::vector<std::invoke_result_t<Read, Record&>> items;
        if (const auto values = takeList(key, limit, key)) {
            for (const JsonValue value : *values) {
                Record item(value, *this, key, items.size());
                items.push_back(readItem(item));
                item.warnOfUnread();
            }
        }
        return items;
    }

    /// For structs that their field table describes in full.
    template <class Item>
    std::vector<Item> list(const char* key, std::size_t limit) {
        return list(key, limit, [](Record& record) {
            Item item;
            record.readFields(item);
            return item;
        });
    }

    /// Calls `readObject(Record&)` if there is such an object.
    template <class Read>
    void object(const char* key, Read readObject) {
        if (const auto value = take(key)) {
            Record inner(*value, *this, key);
            readObject(inner);
            inner.warnOfUnread();
        }
    }

    [[noreturn]] void refuse(JsonValue value, QAnyStringView key, const QString& cause) const;
    /// Refuses `value` unless `fits`, saying what was `wanted`.
    void expect(bool fits, JsonValue value, QAnyStringView key, const char* wanted) const;
    void warnOfUnread() const;

private:
    void checkShape() const;
    bool wasTaken(JsonValue member) const { return std::ranges::find(taken_, member) != taken_.end(); }
    QStringList placeParts() const;
    QString placeOf(JsonValue value, QAnyStringView key) const;
    double number(JsonValue value, QAnyStringView key) const;
    /// Opaque unless it says otherwise, which only one `withAlpha` may.
    Rgba colour(JsonValue value, const QString& key, bool withAlpha) const;
    QVariant unchecked(JsonValue value, const FieldInfo& field) const;

    JsonValue value_;
    Reading& reading_;
    const Record* parent_ = nullptr;
    const char* key_ = "";
    std::optional<std::size_t> index_;
    QString label_;
    std::vector<JsonValue> taken_;
};

} // namespace arcsketch
