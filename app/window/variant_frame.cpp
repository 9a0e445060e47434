#include "app/window/variant_frame.h"

#include "app/style/theme.h"

#include <QEvent>
#include <QPainter>

namespace arcsketch {

VariantFrame::VariantFrame(const Document& document, QWidget* stage) : QWidget(stage) {
    setObjectName("variantFrame");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    setFont(bold);
    hide();
    stage->installEventFilter(this);
    connect(&document, &Document::settled, this, [this, &document] {
        if (std::exchange(name_, document.project().shownVariant) == document.project().shownVariant)
            return;
        setHidden(name_.isEmpty());
        update();
    });
}

bool VariantFrame::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void VariantFrame::paintEvent(QPaintEvent* /*event*/) {
    constexpr int edge = 2, corner = 6;
    QPainter painter(this);
    for (const QRect& side : QRegion(rect()) - rect().adjusted(edge, edge, -edge, -edge))
        painter.fillRect(side, theme::spawn);
    const QString text = tr("Editing \"%1\"").arg(fontMetrics().elidedText(name_, Qt::ElideMiddle, width() / 4));
    const QSize size = fontMetrics().size(Qt::TextSingleLine, text) + QSize(20, 6);
    const QRect tab({width() - size.width(), 0}, size);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::spawn);
    painter.drawRoundedRect(tab.adjusted(0, -corner, corner, 0), corner, corner);
    painter.setPen(theme::stage);
    painter.drawText(tab, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace arcsketch
