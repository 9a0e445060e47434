#pragma once

#include "../playback/export_fields.h"
#include "../playback/validate.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace arcsketch {

/// Reads one JSON object of an export, and throws BadExport with its place. Games use read_export.h instead.
class ObjectReader {
public:
    using Json = nlohmann::json;

    /// An inner object is given its `parent` and its key, and an item of a list its index too. `object` and `parent`
    /// must outlive this.
    explicit ObjectReader(const Json& object, const ObjectReader* parent = nullptr, const char* list = "",
                          std::optional<std::size_t> index = {});

    /// Fills each member from its field. An optional field that is missing leaves its member as it was.
    template <class Record>
    void read(Record& record) const {
        forEachField(record, [this]<class Member>(const auto& field, Member& member) {
            if (field.optional && !object_.contains(field.key))
                return;
            if constexpr (std::is_enum_v<Member>)
                member = static_cast<Member>(choice(field.key, field.choices));
            else if constexpr (std::is_same_v<Member, bool>)
                member = field.choices.empty() ? flag(field.key) : choice(field.key, field.choices) != 0;
            else
                readValue(field.key, member);
        });
    }

    template <class Record>
    void read(std::shared_ptr<const Record>& shared) const {
        Record record;
        read(record);
        shared = std::make_shared<const Record>(std::move(record));
    }

    double number(const char* key) const;
    int whole(const char* key) const;
    bool flag(const char* key) const;
    std::string text(const char* key) const;

private:
    void readValue(const char* key, double& member) const { member = number(key); }
    void readValue(const char* key, int& member) const { member = whole(key); }
    void readValue(const char* key, std::string& member) const { member = text(key); }

    template <class Item>
    void readValue(const char* key, std::vector<Item>& items) const {
        const Json& list = value(key, &Json::is_array, "a list");
        items.clear();
        for (std::size_t index = 0; index < list.size(); ++index)
            ObjectReader(list[index], this, key, index).read(items.emplace_back());
    }

    template <class Record>
    void readValue(const char* key, std::optional<Record>& record) const {
        ObjectReader(value(key, &Json::is_object, "an object"), this, key).read(record.emplace());
    }

    /// The index of its name.
    std::size_t choice(const char* key, std::span<const std::string_view> names) const;
    const Json& value(const char* key, bool (Json::*hasType)() const noexcept, const char* type) const;
    [[noreturn]] void refuse(const char* key, const std::string& cause) const;
    std::string place() const;

    const Json& object_;
    const ObjectReader* parent_;
    const char* list_;
    std::optional<std::size_t> index_;
};

inline ObjectReader::ObjectReader(const Json& object, const ObjectReader* parent, const char* list,
                                  std::optional<std::size_t> index)
    : object_(object), parent_(parent), list_(list), index_(index) {
    if (!object.is_object())
        throw BadExport(place(), "expected an object");
}

inline double ObjectReader::number(const char* key) const {
    return value(key, &Json::is_number, "a number").get<double>();
}

inline int ObjectReader::whole(const char* key) const {
    const double exact = number(key);
    if (exact != std::floor(exact) || std::abs(exact) > 1e9)
        refuse(key, "must be a whole number");
    return static_cast<int>(exact);
}

inline bool ObjectReader::flag(const char* key) const {
    return value(key, &Json::is_boolean, "true or false").get<bool>();
}

inline std::string ObjectReader::text(const char* key) const {
    return value(key, &Json::is_string, "text").get<std::string>();
}

inline std::size_t ObjectReader::choice(const char* key, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text(key));
    if (found == names.end()) {
        std::string valid;
        for (const std::string_view name : names)
            valid.append(valid.empty() ? "" : ", ").append(name);
        refuse(key, "must be one of: " + valid);
    }
    return found - names.begin();
}

inline const ObjectReader::Json& ObjectReader::value(const char* key, bool (Json::*hasType)() const noexcept,
                                                     const char* type) const {
    const auto found = object_.find(key);
    if (found == object_.end())
        refuse(key, "is missing");
    if (!(*found.*hasType)())
        refuse(key, std::string("must be ") + type);
    return *found;
}

inline void ObjectReader::refuse(const char* key, const std::string& cause) const {
    throw BadExport(place(), std::string("\"") + key + "\" " + cause);
}

inline std::string ObjectReader::place() const {
    if (!parent_)
        return {};
    std::string own = list_ + (index_ ? "[" + std::to_string(*index_) + "]" : "");
    if (parent_->parent_)
        return parent_->place() + ", " + own;
    const auto name = object_.find("name");
    if (name == object_.end() || !name->is_string())
        return own;
    return namedPlace(std::string_view(list_) == "clips" ? "clip" : "sprite", name->get<std::string>());
}

} // namespace arcsketch
