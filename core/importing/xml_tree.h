#pragma once

#include "core/base/error.h"

#include <QHash>
#include <QMap>

#include <vector>

namespace arcsketch {

constexpr int deepestXml = 200;

struct XmlElement {
    QString name;
    QMap<QString, QString> attributes; ///< in one order, so that warnings are too
    QString text;                      ///< its own, not its children's; empty where that is only white space
    std::vector<std::size_t> children;
    int line = 0;
    qsizetype characters = 0; ///< in its attributes: what it costs to visit

    QString place() const;
};

/// The elements of an XML file, in its order. Nothing outside the file is read.
struct XmlTree {
    std::vector<XmlElement> elements;

    const XmlElement& root() const { return elements.front(); }
    /// The first with that name, or null.
    const XmlElement* child(const XmlElement& parent, QStringView name) const;
};

/// `format` is for messages, such as "SVG". Elements named in `unread` are left out, with all that is in them.
XmlTree parseXml(const QByteArray& utf8, const QString& format, const QStringList& unread = {});

/// The first element's name, without its prefix. Empty for what does not open like XML.
QString xmlRootName(const QByteArray& utf8);

} // namespace arcsketch
