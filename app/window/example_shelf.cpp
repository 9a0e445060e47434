#include "app/window/example_shelf.h"

#include "app/widgets/controls.h"

#include <QApplication>
#include <QGridLayout>
#include <QMouseEvent>
#include <QWidgetAction>
#include <QWindow>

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
    for (QAction* example : featured) {
        row->addWidget(cards_.emplace_back(makeCard(example)));
        cards_.back()->installEventFilter(this);
    }
    row->addWidget(more_);
    row->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool ExampleShelf::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const QPointF place = mouse.scenePosition();
    if (event->type() == QEvent::MouseButtonPress) {
        pressPlace_ = place;
        pressTime_ = mouse.timestamp();
    }
    if (mouse.buttons() != Qt::LeftButton ||
        (place - pressPlace_).manhattanLength() < QApplication::startDragDistance())
        return false;
    // With the shelf gone, the window gives the same press to the stage, and so the rest of the drag too.
    static_cast<QToolButton*>(watched)->setDown(false);
    hide();
    const auto send = [&](QEvent::Type type, Qt::MouseButton button, QPointF at, quint64 time) {
        QMouseEvent again(type, at, window()->mapToGlobal(at), button, Qt::LeftButton, mouse.modifiers());
        again.setTimestamp(time);
        QCoreApplication::sendEvent(window()->windowHandle(), &again);
    };
    send(QEvent::MouseButtonPress, Qt::LeftButton, pressPlace_, pressTime_);
    send(QEvent::MouseMove, Qt::NoButton, place, mouse.timestamp());
    return true;
}

void ExampleShelf::resizeEvent(QResizeEvent* /*event*/) {
    int room = width() - more_->sizeHint().width();
    for (QToolButton* card : std::as_const(cards_)) {
        room -= card->sizeHint().width() + gap;
        card->setVisible(room >= 0);
    }
}

} // namespace arcsketch
