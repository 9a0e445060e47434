#include "app/window/breadcrumb.h"

#include "app/widgets/controls.h"
#include "core/model/references.h"

#include <QEvent>

namespace arcsketch {

Breadcrumb::Breadcrumb(Workspace& workspace, const ActionRegistry& actions, QWidget* stage)
    : QWidget(stage), workspace_(workspace), first_(new QHBoxLayout), compare_(makeButton(actions[ActionId::Compare])),
      second_(new QHBoxLayout) {
    setObjectName("breadcrumb");
    setAutoFillBackground(true); // being opaque, it is not painted again with each frame of the stage
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    QWidget* pin = makeButton(actions[ActionId::Pin]);
    pin->setObjectName("pinButton");
    compare_->setObjectName("compareButton");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 1, 4, 2);
    row->setSpacing(2);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->addWidget(pin);
    row->addLayout(first_);
    row->addWidget(compare_);
    row->addLayout(second_);
    for (QWidget* button : {pin, compare_})
        button->setFocusPolicy(Qt::NoFocus);
    hide();
    stage->installEventFilter(this);
    connect(&workspace.preview, &Preview::changed, this, &Breadcrumb::refresh);
}

Breadcrumb::Content Breadcrumb::content() const {
    const Preview& preview = workspace_.preview;
    const Selection& selection = workspace_.document.selection();
    const Clip* clip = workspace_.document.clip();
    if (preview.pinned().isEmpty()) {
        if (!clip || (selection.others.size() != 1 && referencesOf(*clip).isEmpty()))
            return {};
        return {{selection.clip}, selection.others.size() == 1 ? selection.others : QStringList(), selection.clip};
    }
    const QStringList& trail = preview.pins().breadcrumb();
    const auto from = [&](const QString& pinned) { return trail.value(0) == pinned ? trail : QStringList{pinned}; };
    if (!preview.compared().isEmpty())
        return {from(preview.pinned()), from(preview.compared()), selection.clip, true};
    return {trail, clip && !trail.contains(clip->name) ? QStringList{clip->name} : QStringList(), selection.clip};
}

void Breadcrumb::refresh() {
    if (workspace_.document.isDragging())
        return;
    if (Content now = content(); now != shown_) {
        shown_ = std::move(now);
        layOut();
    }
}

bool Breadcrumb::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        layOut();
    return false;
}

void Breadcrumb::layOut() {
    constexpr int forButtons = 70, aroundName = 30, leastName = 24; // px
    const auto count = static_cast<int>(shown_.first.size() + shown_.second.size());
    const int widest = std::max((parentWidget()->width() - forButtons) / std::max(count, 1) - aroundName, leastName);
    fill(first_, shown_.first, "crumb", widest);
    fill(second_, shown_.second, shown_.isComparing ? "comparedCrumb" : "crumb", widest);
    compare_->setVisible(!shown_.second.isEmpty());
    setVisible(count > 0);
}

void Breadcrumb::fill(QHBoxLayout* row, const QStringList& names, const char* role, int widest) {
    while (const std::unique_ptr<QLayoutItem> old{row->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater(); // it may be the one that was clicked
    }
    for (const QString& name : names) {
        if (row->count() > 0)
            row->addWidget(makeLabel("›", "dim"));
        auto* crumb = new QToolButton;
        crumb->setObjectName("crumb-" + name);
        crumb->setProperty("role", role);
        crumb->setText(literalLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, widest)));
        crumb->setToolTip("<p>" + tr("Select \"%1\"").arg(name).toHtmlEscaped());
        crumb->setFocusPolicy(Qt::NoFocus);
        crumb->setCheckable(true);
        crumb->setChecked(name == shown_.selected);
        connect(crumb, &QToolButton::clicked, this, [this, crumb, name] {
            crumb->setChecked(true);
            workspace_.document.selectClip(name);
        });
        row->addWidget(crumb);
    }
}

} // namespace arcsketch
