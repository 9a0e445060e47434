#include "core/svg/styles.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/svg/viewport.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>
#include <tuple>
#include <utility>

namespace arcsketch {

namespace {

constexpr int inlineSpecificity = 1000;
constexpr std::size_t mostRules = limits::strokePoints;

const QStringList keywordProperties{"display", "visibility", "transform-box", "transform-origin"};
const QStringList transformProperties{"transform", "translate", "rotate", "scale"};
/// The geometry that CSS can set, for each kind of element.
const QHash<QString, QStringList> geometryProperties{{"rect", {"x", "y", "width", "height", "rx", "ry"}},
                                                     {"circle", {"cx", "cy", "r"}},
                                                     {"ellipse", {"cx", "cy", "rx", "ry"}},
                                                     {"path", {"d"}}};

bool matters(const QString& property) {
    const auto hasIt = [&](const QStringList& properties) { return properties.contains(property); };
    return hasIt(keywordProperties) || hasIt(transformProperties) || std::ranges::any_of(geometryProperties, hasIt);
}

QString withoutComments(QStringView css) {
    QString plain;
    for (qsizetype start = 0; (start = css.indexOf(u"/*")) >= 0;) {
        plain += css.first(start);
        const qsizetype end = css.indexOf(u"*/", start + 2);
        css = end < 0 ? QStringView() : css.sliced(end + 2);
    }
    return plain.append(css);
}

/// The index of the brace that closes the one at `open`, or the text's size.
qsizetype blockEnd(QStringView css, qsizetype open) {
    qsizetype at = open;
    for (qsizetype depth = 0; at < css.size(); ++at) {
        depth += css[at] == '{' ? 1 : css[at] == '}' ? -1 : 0;
        if (depth == 0)
            break;
    }
    return at;
}

/// From `path("M0 0 L9 9")`.
QString pathDataIn(const QString& value) {
    static const QRegularExpression wrapping(R"(^path\(\s*["']|["']\s*\)$|^none$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return QString(value).remove(wrapping);
}

void setProperty(XmlElement& element, bool isRoot, const QString& property, const QString& value) {
    // A root's size in per cent depends on the window, so its attributes stay in charge.
    const bool isPageSize = isRoot && (property == "width" || property == "height") && svgLength(value, 0) > 0;
    if (transformProperties.contains(property))
        element.attributes["style:" + property] = value;
    else if (keywordProperties.contains(property) || isPageSize ||
             geometryProperties.value(element.name).contains(property))
        element.attributes[property] = value;
}

} // namespace

StyleSheet::Declarations StyleSheet::declarationsOf(QStringView block) {
    Declarations declarations;
    for (const QStringView declaration : block.tokenize(u';')) {
        const qsizetype colon = declaration.indexOf(':');
        if (colon < 0)
            continue;
        const QString property = declaration.first(colon).trimmed().toString().toLower();
        if (!matters(property))
            continue;
        const QStringView rest = declaration.sliced(colon + 1);
        const QString value = rest.left(rest.indexOf('!')).trimmed().toString();
        cascade(declarations,
                {{property,
                  {property == "d" ? pathDataIn(value) : value.toLower(), rest.contains('!'), inlineSpecificity}}});
    }
    return declarations;
}

void StyleSheet::cascade(Declarations& winners, const Declarations& rivals) {
    const auto rank = [](const Declaration& it) { return std::tuple(it.important, it.specificity, it.order); };
    for (const auto& [property, rival] : rivals.asKeyValueRange()) {
        if (Declaration& winner = winners[property]; rank(rival) >= rank(winner))
            winner = rival;
    }
}

bool StyleSheet::addRule(QStringView selector, Declarations declarations) {
    static const QRegularExpression simple(R"(^(\*|[\w-]*)(?:([.#])[\w-]+)?$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    if (++rules_ > mostRules)
        throw Error(Text::tr("more than the limit of %1 style rules").arg(grouped(mostRules)));
    const QRegularExpressionMatch match = simple.match(selector.toString());
    if (!match.hasMatch())
        return false;
    const bool hasTag = match.capturedLength(1) > 0 && match.captured(1) != "*";
    const int specificity = (hasTag ? 1 : 0) + (match.captured(2) == "#" ? 100 : match.captured(2) == "." ? 10 : 0);
    for (Declaration& declaration : declarations) {
        declaration.specificity = specificity;
        declaration.order = rules_;
    }
    cascade(bySelector_[selector.sliced(selector.startsWith('*') ? 1 : 0).toString()], declarations);
    return true;
}

void StyleSheet::add(const XmlElement& style, Warnings& warnings) {
    const auto skip = [&](QStringView selector) {
        if (!std::exchange(hasWarned_, true))
            warnings << Text::tr("%1: the style rule \"%2\" is ignored, as are any like it; shapes may be misplaced")
                            .arg(style.place(), selector.left(60).toString().simplified());
    };
    const QString css = withoutComments(style.text);
    for (qsizetype at = 0, open = 0; (open = css.indexOf('{', at)) >= 0;) {
        const qsizetype close = blockEnd(css, open);
        QStringView selectors = QStringView(css).sliced(at, open - at);
        selectors = selectors.sliced(selectors.lastIndexOf(';') + 1).trimmed(); // past an @import
        const QStringView block = QStringView(css).sliced(open + 1, close - open - 1);
        at = close + 1;
        if (selectors.contains(u"keyframes") && selectors.startsWith('@'))
            continue;
        if (block.contains('{')) { // @media, or nested rules
            if (!declarationsOf(block.toString().replace('{', ';').replace('}', ';')).isEmpty())
                skip(selectors);
            continue;
        }
        const Declarations declarations = declarationsOf(block);
        for (const QStringView selector : selectors.tokenize(u',')) {
            if (!declarations.isEmpty() && !selector.trimmed().isEmpty() && !addRule(selector.trimmed(), declarations))
                skip(selector);
        }
    }
}

void StyleSheet::applyTo(XmlElement& element, bool isRoot) const {
    Declarations winners = declarationsOf(withoutComments(element.attributes.take("style")));
    const auto match = [&](const QString& suffix) {
        cascade(winners, bySelector_.value(suffix));
        if (element.name.size() < 20) // longer than any that draws
            cascade(winners, bySelector_.value(element.name + suffix));
    };
    if (!bySelector_.isEmpty()) {
        match({});
        match('#' + element.attributes.value("id"));
        const QString classes = element.attributes.value("class").simplified();
        for (const QStringView name : classes.tokenize(u' ', Qt::SkipEmptyParts))
            match('.' + name.toString());
    }
    for (const auto& [property, declaration] : winners.asKeyValueRange()) {
        element.characters += declaration.value.size();
        setProperty(element, isRoot, property, declaration.value);
    }
}

} // namespace arcsketch
