#pragma once

#include "app/document/document.h"

namespace arcsketch {

/// What commands have to tell the designer, such as what else they changed. The window shows it.
class Remarks : public QObject {
    Q_OBJECT
public:
    static Remarks& of(Document& document);

signals:
    void made(const QString& text);

private:
    explicit Remarks(Document* document) : QObject(document) {}
};

/// Does nothing without a text.
void remark(Document& document, const QString& text);

} // namespace arcsketch
