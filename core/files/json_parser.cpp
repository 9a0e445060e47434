#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/encoding.h"
#include "core/files/json.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace arcsketch {

namespace {

/// Shows how far the parser has read, which nlohmann itself tells only on an error.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** position;

    reference operator*() const { return **position; }
    WatchedIterator& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return *position == *other.position; }
};

/// nlohmann's reason without its error code, its own idea of the place, or a long quotation.
QString reasonOf(const std::exception& error) {
    static const QRegularExpression preamble(R"(^\[.*?\] (parse error.*?: )?(syntax error .*? - )?)");
    static const QRegularExpression quotation("; last read: .*", QRegularExpression::DotMatchesEverythingOption);
    return QString::fromUtf8(QByteArray(error.what()).left(300)).remove(preamble).remove(quotation);
}

} // namespace

/// Receives the parser's events, under the names that nlohmann gives them.
class JsonDocument::Builder final : public nlohmann::json::json_sax_t {
public:
    explicit Builder(JsonDocument& document) : document_(document), position_(document.text_.constBegin()) {}

    void parse() {
        const char* end = document_.text_.constEnd();
        nlohmann::json::sax_parse(WatchedIterator{&position_}, WatchedIterator{&end}, this,
                                  nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    }

    bool null() override { return addScalar(JsonType::Null, 0); }
    bool boolean(bool value) override { return addScalar(JsonType::Flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) override { return addScalar(JsonType::Number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) override {
        return addScalar(JsonType::Number, static_cast<double>(value));
    }
    bool number_float(double value, const std::string&) override { return addScalar(JsonType::Number, value); }
    bool binary(binary_t&) override { return false; }
    bool string(std::string& value) override {
        add(JsonType::Text).extent = store(value);
        return true;
    }
    bool key(std::string& name) override {
        key_ = static_cast<std::uint32_t>(document_.keys_.size());
        document_.keys_.push_back(store(name));
        return true;
    }
    bool start_object(std::size_t) override { return open(JsonType::Object); }
    bool start_array(std::size_t) override { return open(JsonType::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override {
        refuseMergeConflict(document_.text_);
        const QByteArrayView read(document_.text_.constBegin(), position_);
        const bool closesAfterComma =
            (read.endsWith(']') || read.endsWith('}')) && read.chopped(1).trimmed().endsWith(',');
        const QString reason = closesAfterComma ? Text::tr("no comma may follow the last item") : reasonOf(error);
        throw Error(Text::tr("not valid JSON: %1").arg(reason), place());
    }

private:
    /// Of the last character read.
    qsizetype offset() const { return std::max<qsizetype>(0, position_ - document_.text_.constBegin() - 1); }

    QString place() const {
        const QByteArrayView before(document_.text_.constData(), offset());
        const qsizetype lineStart = std::max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        const qsizetype column = QString::fromUtf8(before.sliced(lineStart)).size() + 1;
        return Text::tr("line %1, column %2").arg(document_.lineAt(offset())).arg(column);
    }

    Entry& add(JsonType type) {
        if (!open_.empty())
            ++open_.back()->extent.size;
        Entry& entry = document_.entries_.emplace_back();
        entry.offset = static_cast<std::uint32_t>(offset());
        entry.type = type;
        entry.key = std::exchange(key_, 0);
        return entry;
    }

    bool addScalar(JsonType type, double number) {
        add(type).number = number;
        return true;
    }

    Extent store(const std::string& text) {
        document_.strings_ += text;
        return {static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(document_.strings_.size())};
    }

    bool open(JsonType type) {
        if (std::ssize(open_) == limits::jsonDepth)
            throw Error(Text::tr("JSON is nested deeper than the limit of %1").arg(limits::jsonDepth), place());
        Entry& entry = add(type);
        entry.extent = {};
        open_.push_back(&entry);
        return true;
    }

    bool close() {
        open_.back()->extent.end = static_cast<std::uint32_t>(document_.entries_.size());
        open_.pop_back();
        return true;
    }

    JsonDocument& document_;
    const char* position_;
    std::vector<Entry*> open_; ///< a deque never moves its elements
    std::uint32_t key_ = 0;
};

JsonDocument::JsonDocument(const QByteArray& bytes) : text_(toUtf8(bytes, BadBytes::Refuse)) {
    if (text_.isEmpty())
        throw Error(Text::tr("the file is empty"));
    Builder(*this).parse();
}

bool JsonDocument::hasComments() const {
    const bool hasOpener = text_.contains("//") || text_.contains("/*");
    return hasOpener && !nlohmann::json::accept(text_.constBegin(), text_.constEnd(), /*ignore_comments=*/false);
}

} // namespace arcsketch
