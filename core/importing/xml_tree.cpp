#include "core/importing/xml_tree.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace arcsketch {

namespace {

constexpr std::size_t mostElements = limits::strokePoints;

/// Qt compares each attribute of an element with every other, which would take minutes for a huge one.
void requireFewAttributes(const QByteArray& text) {
    constexpr std::size_t mostComparisons = 100'000'000;
    std::size_t inElement = 0, comparisons = 0;
    for (const char c : text) {
        if (c == '<')
            inElement = 0;
        else if (c == '=')
            comparisons += ++inElement;
    }
    if (comparisons > mostComparisons)
        throw Error(Text::tr("its elements are past the limit on attributes"));
}

class TreeBuilder {
public:
    TreeBuilder(const QByteArray& utf8, const QStringList& unread) : reader_(QString::fromUtf8(utf8)), unread_(unread) {
        reader_.setNamespaceProcessing(false); // hand-written files often leave their prefixes undeclared
    }

    XmlTree build(const QString& format) {
        while (!reader_.atEnd()) {
            reader_.readNext();
            count(reader_.text().size());
            if (reader_.isStartElement())
                open();
            else if (reader_.isEndElement())
                close();
            else if (reader_.isCharacters() && !reader_.isWhitespace() && !open_.empty() && unreadDepth_ == 0)
                tree_.elements[open_.back()].text += reader_.text();
        }
        if (reader_.hasError() || tree_.elements.empty())
            refuse(Text::tr("this is not valid %1: %2").arg(format, reader_.errorString()));
        return std::move(tree_);
    }

private:
    [[noreturn]] void refuse(const QString& cause) const { throw Error(cause, placeOfLine(reader_.lineNumber())); }

    /// Entities can make far more characters than the file has.
    void count(qsizetype characters) {
        characters_ += characters;
        if (characters_ > qsizetype{limits::fileBytes})
            refuse(Text::tr("its entities expand past the limit on a file's size"));
    }

    void open() {
        if (std::ssize(open_) + unreadDepth_ >= deepestXml)
            refuse(Text::tr("elements are nested past the limit of %1").arg(deepestXml));
        qsizetype characters = 0;
        const QXmlStreamAttributes attributes = reader_.attributes();
        for (const QXmlStreamAttribute& attribute : attributes)
            characters += 1 + attribute.value().size();
        count(characters);
        if (unreadDepth_ > 0 || (!open_.empty() && unread_.contains(reader_.qualifiedName()))) {
            ++unreadDepth_;
            return;
        }
        if (tree_.elements.size() == mostElements)
            refuse(Text::tr("more than the limit of %1 elements").arg(grouped(mostElements)));
        if (!open_.empty())
            tree_.elements[open_.back()].children.push_back(tree_.elements.size());
        open_.push_back(tree_.elements.size());
        XmlElement& element = tree_.elements.emplace_back();
        element.name = reader_.qualifiedName().toString();
        element.line = static_cast<int>(reader_.lineNumber());
        element.characters = characters;
        for (const QXmlStreamAttribute& attribute : attributes)
            element.attributes[attribute.qualifiedName().toString()] = attribute.value().toString();
    }

    void close() {
        if (unreadDepth_ > 0)
            --unreadDepth_;
        else
            open_.pop_back();
    }

    QXmlStreamReader reader_;
    const QStringList& unread_;
    XmlTree tree_;
    std::vector<std::size_t> open_;
    int unreadDepth_ = 0;
    qsizetype characters_ = 0;
};

} // namespace

QString XmlElement::place() const {
    return placeOfLine(line);
}

const XmlElement* XmlTree::child(const XmlElement& parent, QStringView name) const {
    const auto found =
        std::ranges::find_if(parent.children, [&](std::size_t index) { return elements[index].name == name; });
    return found == parent.children.end() ? nullptr : &elements[*found];
}

XmlTree parseXml(const QByteArray& utf8, const QString& format, const QStringList& unread) {
    requireFewAttributes(utf8);
    return TreeBuilder(utf8, unread).build(format);
}

QString xmlRootName(const QByteArray& utf8) {
    constexpr qsizetype openingBytes = 1 << 14;
    static const QRegularExpression opening(R"(\A(?>\s+|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?(?:\w+:)?(\w+))",
                                            QRegularExpression::DotMatchesEverythingOption);
    return opening.match(QString::fromUtf8(utf8.left(openingBytes))).captured(1);
}

} // namespace arcsketch
