#pragma once

#include "core/importing/xml_tree.h"

namespace arcsketch {

/// The part of CSS that bears on where, and whether, a shape is.
class StyleSheet {
public:
    /// Takes the rules of a <style>. A selector is `*`, a tag, a class, an id, or a tag with a class or an id.
    /// `warnings` hears of the first rule that matters and has another.
    void add(const XmlElement& style, Warnings& warnings);

    /// Puts what the rules and the element's own `style` declare among its attributes, as the cascade orders them.
    /// Transforms have another notation than the attribute, so they go under "style:transform", "style:rotate"...
    void applyTo(XmlElement& element, bool isRoot) const;

private:
    struct Declaration {
        QString value;
        bool important = false;
        int specificity = 0;
        std::size_t order = 0;
    };
    using Declarations = QHash<QString, Declaration>;

    static Declarations declarationsOf(QStringView block);
    static void cascade(Declarations& winners, const Declarations& rivals);
    bool addRule(QStringView selector, Declarations declarations);

    QHash<QString, Declarations> bySelector_;
    std::size_t rules_ = 0;
    bool hasWarned_ = false;
};

} // namespace arcsketch
