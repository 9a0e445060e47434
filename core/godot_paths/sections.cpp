#include "core/godot_paths/sections.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/importing/imported_clips.h"

#include <QRegularExpression>

#include <string_view>

namespace arcsketch::godot {

namespace {

constexpr std::size_t mostSections = limits::strokePoints;
constexpr std::size_t mostEntries = 2'000'000;

Value find(const FileSection::Entries& entries, QByteArrayView name) {
    const auto found = std::find_if(entries.rbegin(), entries.rend(), [&](const auto& it) { return it.first == name; });
    return found == entries.rend() ? Value{} : found->second;
}

Error unexpected(const Value& value, const QString& wanted) {
    return Error(Text::tr("expected %1, not \"%2\"")
                     .arg(wanted, QString::fromUtf8(value.text.toByteArray().left(60)).simplified()),
                 value.place());
}

class Scanner {
public:
    explicit Scanner(QByteArrayView text) : text_(text) {}

    std::vector<FileSection> sections() {
        std::vector<FileSection> sections;
        for (skipSpace(); !atEnd(); skipSpace()) {
            if (peek() != '[' && !sections.empty()) {
                sections.back().properties.push_back(entry());
                continue;
            }
            if (sections.size() == mostSections)
                refuse(Text::tr("more than the limit of %1 nodes and resources").arg(grouped(mostSections)));
            sections.push_back(heading());
        }
        return sections;
    }

private:
    [[noreturn]] void refuse(const QString& cause) const { throw Error(cause, placeOfLine(line_)); }

    bool atEnd() const { return at_ >= text_.size(); }
    char peek() const { return atEnd() ? '\0' : text_[at_]; }
    bool atBlank() const { return peek() == ' ' || peek() == '\t'; }
    bool atLineEnd() const { return atEnd() || peek() == '\n' || peek() == '\r'; }
    bool atWordEnd() const {
        return atBlank() || atLineEnd() || std::string_view("=[](){};").find(peek()) != std::string_view::npos;
    }

    void advance() {
        if (atEnd())
            return;
        const char passed = text_[at_++];
        line_ += passed == '\n' || (passed == '\r' && peek() != '\n') ? 1 : 0;
    }

    void skipBlanks() {
        while (atBlank())
            ++at_;
    }

    void skipComment() {
        while (!atLineEnd())
            ++at_;
    }

    void skipSpace() {
        while (!atEnd() && (atBlank() || atLineEnd() || peek() == ';'))
            peek() == ';' ? skipComment() : advance();
    }

    void skipString() {
        const int firstLine = line_;
        for (advance(); peek() != '"'; advance()) {
            if (atEnd())
                throw Error(Text::tr("a quote is never closed"), placeOfLine(firstLine));
            if (peek() == '\\')
                advance();
        }
        advance();
    }

    /// Up to the next space or bracket outside quotes.
    QByteArrayView word() {
        const qsizetype start = at_;
        while (!atWordEnd())
            peek() == '"' ? skipString() : advance();
        return text_.sliced(start, at_ - start);
    }

    void skipBrackets() {
        const int firstLine = line_;
        int depth = 0;
        do {
            const char c = peek();
            if (atEnd())
                throw Error(Text::tr("a bracket is never closed"), placeOfLine(firstLine));
            depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
            if (depth > limits::jsonDepth)
                refuse(Text::tr("values are nested deeper than the limit of %1").arg(limits::jsonDepth));
            c == '"' ? skipString() : advance();
        } while (depth > 0);
    }

    /// A word, brackets, or both, as in `Array[int]([1, 2])`.
    Value value() {
        const qsizetype start = at_;
        const int line = line_;
        word();
        for (skipBlanks(); peek() == '(' || peek() == '[' || peek() == '{'; skipBlanks())
            skipBrackets();
        if (at_ == start)
            refuse(Text::tr("a value is missing"));
        return {text_.sliced(start, at_ - start).trimmed(), line};
    }

    std::pair<QByteArrayView, Value> entry() {
        if (++entries_ > mostEntries)
            refuse(Text::tr("more than the limit of %1 properties").arg(grouped(mostEntries)));
        if (text_.sliced(at_).startsWith("<<<<<<<"))
            refuse(Text::tr("this is a merge conflict; resolve it first"));
        const qsizetype start = at_;
        while (!atLineEnd() && peek() != '=') // a property's name may have spaces and brackets
            peek() == '"' ? skipString() : advance();
        if (peek() != '=')
            refuse(Text::tr("expected a name, \"=\" and a value"));
        const QByteArrayView name = text_.sliced(start, at_ - start).trimmed();
        advance();
        skipBlanks();
        return {name, value()};
    }

    FileSection heading() {
        FileSection section{.line = line_};
        advance();
        skipBlanks();
        section.tag = word();
        for (skipSpace(); peek() != ']'; skipSpace())
            section.attributes.push_back(entry());
        advance();
        return section;
    }

    QByteArrayView text_;
    qsizetype at_ = 0;
    int line_ = 1;
    std::size_t entries_ = 0;
};

} // namespace

QString Value::place() const {
    return placeOfLine(line);
}

QString Value::string() const {
    const QByteArrayView marked = text.startsWith('&') || text.startsWith('^') ? text.sliced(1) : text;
    if (marked.size() < 2 || !marked.startsWith('"'))
        return QString::fromUtf8(text);
    QByteArray plain;
    for (qsizetype i = 1; i < marked.size() - 1; ++i) {
        const bool isEscaped = marked[i] == '\\';
        const char c = marked[isEscaped ? ++i : i];
        plain += isEscaped && (c == 'n' || c == 't' || c == 'r') ? ' ' : c;
    }
    return QString::fromUtf8(plain);
}

Value Value::argument() const {
    const qsizetype open = text.indexOf('('), close = text.indexOf(')', open + 1);
    return {open < 0 || close < 0 ? QByteArrayView() : text.sliced(open + 1, close - open - 1).trimmed(), line};
}

double Value::number(double unset) const {
    if (!*this)
        return unset;
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw unexpected(*this, Text::tr("a number"));
    return number;
}

Vec2 Value::vector(Vec2 unset) const {
    if (!*this)
        return unset;
    const std::vector<Vec2> all = vectors();
    if (all.size() != 1)
        throw unexpected(*this, "Vector2(x, y)");
    return all.front();
}

std::vector<Vec2> Value::vectors() const {
    QByteArrayView rest = argument().text;
    checkImportedNodes(static_cast<std::size_t>(rest.count(',') / 6)); // a node has six numbers
    const auto take = [&] {
        const qsizetype comma = rest.indexOf(',');
        const Value item{(comma < 0 ? rest : rest.first(comma)).trimmed(), line};
        if (!item)
            throw unexpected(*this, Text::tr("pairs of numbers"));
        rest = comma < 0 ? QByteArrayView() : rest.sliced(comma + 1);
        return item.number();
    };
    std::vector<Vec2> vectors;
    while (!rest.isEmpty())
        vectors.push_back({take(), take()});
    return vectors;
}

Value FileSection::attribute(QByteArrayView name) const {
    return find(attributes, name);
}

Value FileSection::property(QByteArrayView name) const {
    return find(properties, name);
}

QString FileSection::place() const {
    return placeOfLine(line);
}

bool opensLikeGodot(const QByteArray& utf8) {
    static const QRegularExpression opening(R"(\A(?>\s+|;[^\r\n]*)*+\[[ \t]*gd_(scene|resource)[\s\]])");
    return opening.match(QString::fromUtf8(utf8.left(4096))).hasMatch();
}

std::vector<FileSection> readSections(const QByteArray& utf8) {
    if (!opensLikeGodot(utf8))
        throw Error(Text::tr("this is not a Godot scene or resource in text form; save it as .tscn or .tres"));
    std::vector<FileSection> sections = Scanner(utf8).sections();
    if (sections.front().attribute("format").number(2) < 2)
        throw Error(Text::tr("this is from Godot 2; save it again with Godot 3 or 4"), sections.front().place());
    return sections;
}

} // namespace arcsketch::godot
