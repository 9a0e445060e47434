#include "app/window/notice.h"

#include "app/widgets/controls.h"

#include <QPushButton>

#include <algorithm>
#include <memory>

namespace arcsketch {

Notice::Notice(const QString& name, QWidget* parent)
    : QFrame(parent), label_(makeLabel({})), answers_(new QHBoxLayout) {
    setObjectName(name);
    setProperty("role", "notice");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->addWidget(label_, 1);
    layout->addLayout(answers_);
    layout->addWidget(makeButton(makeAction(this, {.text = tr("Close"), .icon = "close"}, [this] { hide(); })));
    timeout_.setSingleShot(true);
    connect(&timeout_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Notice::tell(const QString& text) {
    constexpr int leastTime = 3000, timePerLetter = 50; // ms
    ask(text);
    timeout_.start(leastTime + timePerLetter * static_cast<int>(text.size()));
}

void Notice::warn(const Warnings& warnings) {
    constexpr int mostShown = 4;
    QStringList lines = warnings.mid(0, mostShown);
    if (warnings.size() > mostShown)
        lines << tr("Further warnings: %1").arg(warnings.size() - mostShown);
    if (!lines.isEmpty())
        ask(lines.join('\n'));
}

void Notice::ask(const QString& text, const std::vector<std::pair<QString, std::function<void()>>>& answers) {
    constexpr int widestText = 460;
    timeout_.stop();
    label_->setText(text);
    label_->setWordWrap(true);
    label_->setFixedWidth(std::min(fontMetrics().size(0, text).width() + 4, widestText));
    label_->setFixedHeight(
        fontMetrics().boundingRect(0, 0, label_->maximumWidth(), 0, Qt::TextWordWrap, text).height() + 8);
    while (const std::unique_ptr<QLayoutItem> old{answers_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const auto& [caption, run] : answers) {
        auto* button = new QPushButton(caption);
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        connect(button, &QPushButton::clicked, this, run);
        answers_->addWidget(button);
    }
    show();
    raise();
}

} // namespace arcsketch
