#include "app/document/remarks.h"

namespace arcsketch {

Remarks& Remarks::of(Document& document) {
    auto* remarks = document.findChild<Remarks*>(QString(), Qt::FindDirectChildrenOnly);
    return remarks ? *remarks : *new Remarks(&document);
}

void remark(Document& document, const QString& text) {
    if (!text.isEmpty())
        emit Remarks::of(document).made(text);
}

} // namespace arcsketch
