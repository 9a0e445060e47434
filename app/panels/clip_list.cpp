#include "app/panels/clip_list.h"

#include "app/document/clip_commands.h"
#include "app/document/clipboard.h"
#include "app/panels/clip_row.h"
#include "app/widgets/controls.h"

#include <QApplication>
#include <QDrag>
#include <QMouseEvent>

namespace arcsketch {

ClipList::ClipList(Document& document, QWidget* parent) : QListWidget(parent), document_(document) {
    setObjectName("clipList");
    setAccessibleName(tr("Clips"));
    setItemDelegate(new ClipRow(document, this));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setMinimumWidth(150);
    connect(&document, &Document::settled, this, &ClipList::showDocument);
    connect(&document.baker(), &BackgroundBaker::published, this, [this] {
        if (!document_.isDragging())
            viewport()->update();
    });
}

void ClipList::showDocument() {
    const std::vector<Shared<Clip>>& clips = document_.project().clips;
    const QStringList selected = document_.selection().allClips();
    while (count() > std::ssize(clips))
        delete takeItem(count() - 1);
    QItemSelection rows;
    for (int row = 0; row < std::ssize(clips); ++row) {
        if (row == count()) {
            addItem(QString());
            item(row)->setFlags(item(row)->flags() | Qt::ItemIsEditable);
        }
        item(row)->setText(clips[row]->name);
        if (selected.contains(clips[row]->name))
            rows.select(model()->index(row, 0), model()->index(row, 0));
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (selected.size() == 1)
        setCurrentRow(document_.project().indexOf(selected.first()), QItemSelectionModel::NoUpdate);
    viewport()->update();
}

void ClipList::selectInDocument() {
    QStringList names;
    for (const QListWidgetItem* each : selectedItems())
        names << each->text();
    // The clip that was being edited stays the one on show while others are added to it.
    const QString main = names.contains(document_.selection().clip) ? document_.selection().clip : names.value(0);
    names.removeAll(main);
    document_.select({.clip = main, .others = names});
}

void ClipList::renameSelected() {
    if (const int row = document_.project().indexOf(document_.selection().clip); row >= 0)
        editItem(item(row));
}

bool ClipList::toggleEyeAt(QPoint point) {
    const QListWidgetItem* pressed = itemAt(point);
    const Clip* clip = pressed ? document_.project().find(pressed->text()) : nullptr;
    if (!clip || !clip->hasBody() || !ClipRow::eyeRect(visualItemRect(pressed)).contains(point))
        return false;
    setClipHidden(document_, pressed->text(), !clip->hidden);
    return true;
}

// A click selects on release, so that a storyboard stays open while a clip is dragged onto it.
void ClipList::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && toggleEyeAt(event->pos()))
        return;
    QListWidget::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        pressPoint_ = event->pos();
    else
        selectInDocument();
}

void ClipList::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        return QListWidget::mouseMoveEvent(event);
    const QListWidgetItem* pressed = pressPoint_ ? itemAt(*pressPoint_) : nullptr;
    if (!pressed || !(document_.content<Storyboard>() || document_.content<Encounter>()) ||
        (event->pos() - *pressPoint_).manhattanLength() < QApplication::startDragDistance())
        return;
    pressPoint_.reset();
    auto* drag = new QDrag(this);
    drag->setMimeData(clipDrag({pressed->text()}).release());
    drag->setPixmap(viewport()->grab(visualItemRect(pressed)));
    showDocument();
    drag->exec(Qt::CopyAction);
    QEvent leave(QEvent::Leave); // the drag swallowed it, and a row would stay highlighted
    viewportEvent(&leave);
}

void ClipList::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressPoint_, std::nullopt))
        return;
    QListWidget::mouseReleaseEvent(event);
    selectInDocument();
}

void ClipList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleEyeAt(event->pos()))
        QListWidget::mouseDoubleClickEvent(event);
}

void ClipList::keyPressEvent(QKeyEvent* event) {
    const QList<QListWidgetItem*> before = selectedItems();
    QListWidget::keyPressEvent(event);
    if (selectedItems() != before)
        selectInDocument();
}

void ClipList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintEmptyNote(viewport(), tr("Each shot that you draw is listed here."));
}

} // namespace arcsketch
