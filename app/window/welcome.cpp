#include "app/window/welcome.h"

#include "app/style/icons.h"
#include "app/widgets/controls.h"

namespace arcsketch {

Welcome::Welcome(const QList<QAction*>& examples) {
    const auto addText = [this](QLabel* label) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        addWidget(label, 0, Qt::AlignHCenter);
        parts_ << label;
    };
    auto* picture = new QLabel;
    picture->setPixmap(icon("welcome").pixmap(QSize(240, 90), picture->devicePixelRatio()));
    setSpacing(6);
    addStretch(3);
    addText(picture);
    addText(makeLabel(tr("Drag anywhere to draw a shot"), "headline"));
    addText(makeLabel(tr("Let go, and a bullet flies along it."), "dim"));
    addStretch(3);
    addText(makeLabel(tr("Or open an example. File > Examples has more."), "dim"));

    constexpr int perRow = 4;
    for (int first = 0; first < examples.size(); first += perRow) {
        auto* row = new QHBoxLayout;
        row->addStretch();
        for (QAction* example : examples.mid(first, perRow)) {
            QToolButton* button = makeButton(example, Qt::ToolButtonTextOnly, "chip");
            button->setAttribute(Qt::WA_NoMousePropagation);
            button->setCursor(Qt::PointingHandCursor);
            row->addWidget(button);
            parts_ << button;
        }
        row->addStretch();
        addLayout(row);
    }
    addStretch(1);
}

void Welcome::setShown(bool shown) {
    for (QWidget* part : std::as_const(parts_))
        part->setVisible(shown);
}

} // namespace arcsketch
