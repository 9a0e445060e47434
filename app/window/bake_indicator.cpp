#include "app/window/bake_indicator.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>

namespace arcsketch {

namespace {

constexpr int quietTime = 250;    // ms; for a shorter bake it would only flicker
constexpr int pollInterval = 100; // ms

} // namespace

BakeIndicator::BakeIndicator(const BackgroundBaker& baker)
    : baker_(baker), label_(makeLabel({}, "busy")), bar_(new QProgressBar) {
    setObjectName("bakeIndicator");
    setToolTip(tr("The keyframes are being worked out. Meanwhile the last ones play, and you can go on editing."));
    bar_->setTextVisible(false);
    bar_->setFixedSize(90, 6);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(label_);
    layout->addWidget(bar_);
    hide();

    connect(&poll_, &QTimer::timeout, this, &BakeIndicator::showProgress);
    connect(&baker, &BackgroundBaker::busyChanged, this, [this](bool busy) {
        if (busy)
            return poll_.start(quietTime);
        poll_.stop();
        hide();
    });
}

void BakeIndicator::showProgress() {
    constexpr int widestName = 140; // px
    const BackgroundBaker::Progress progress = baker_.progress();
    label_->setText(tr("Updating \"%1\"…").arg(fontMetrics().elidedText(progress.clip, Qt::ElideMiddle, widestName)));
    bar_->setValue(qRound(progress.fraction * bar_->maximum()));
    poll_.setInterval(pollInterval);
    show();
}

} // namespace arcsketch
