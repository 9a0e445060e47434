#include "app/window/example_shelf.h"

#include "app/widgets/controls.h"

#include <QGridLayout>
#include <QWidgetAction>

namespace arcsketch {

namespace {

constexpr QSize pictureSize{120, 68};
constexpr int gap = 6; // px

QToolButton* makeCard(QAction* example) {
    QToolButton* card = makeButton(example, Qt::ToolButtonTextUnderIcon, "card");
    card->setObjectName(example->objectName() + "Card");
    card->setIconSize(pictureSize);
    card->setCursor(Qt::PointingHandCursor);
    card->setAttribute(Qt::WA_NoMousePropagation);
    return card;
}

void fillGallery(QMenu* menu, const QList<QAction*>& examples) {
    constexpr int perRow = 6;
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setSpacing(gap);
    for (int index = 0; index < examples.size(); ++index) {
        QToolButton* card = makeCard(examples[index]);
        card->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        QObject::connect(card, &QToolButton::clicked, menu, closeMenus);
        grid->addWidget(card, index / perRow, index % perRow);
    }
    auto* item = new QWidgetAction(menu);
    item->setDefaultWidget(sheet);
    menu->addAction(item);
}

} // namespace

ExampleShelf::ExampleShelf(const QList<QAction*>& featured, const QList<QAction*>& all) {
    auto* gallery = new QMenu(this);
    connect(gallery, &QMenu::aboutToShow, this, [=] { fillGallery(gallery, all); }, Qt::SingleShotConnection);
    more_ = makeMenuButton("add", tr("More"), tr("All the examples"), gallery);
    more_->setObjectName("moreExamples");
    more_->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    more_->setAttribute(Qt::WA_NoMousePropagation);
    more_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setRole(more_, "card");

    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins({});
    row->setSpacing(gap);
    row->addStretch();
    for (QAction* example : featured)
        row->addWidget(cards_.emplace_back(makeCard(example)));
    row->addWidget(more_);
    row->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ExampleShelf::resizeEvent(QResizeEvent* /*event*/) {
    int room = width() - more_->sizeHint().width();
    for (QToolButton* card : std::as_const(cards_)) {
        room -= card->sizeHint().width() + gap;
        card->setVisible(room >= 0);
    }
}

} // namespace arcsketch
