#include "app/window/welcome.h"

#include "app/style/icons.h"
#include "app/widgets/controls.h"

namespace arcsketch {

Welcome::Welcome(QWidget* examples) {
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
    addText(makeLabel(tr("Or open an example. Help has three short tutorials."), "dim"));
    addWidget(parts_.emplace_back(examples));
    addSpacing(14);
}

void Welcome::setShown(bool shown) {
    for (QWidget* part : std::as_const(parts_))
        part->setVisible(shown);
}

} // namespace arcsketch
