#include "app/panels/clip_list.h"

#include "app/document/clip_commands.h"
#include "app/document/clipboard.h"
#include "app/document/list_commands.h"
#include "app/panels/clip_row.h"
#include "app/style/theme.h"
#include "app/widgets/controls.h"

#include <QApplication>
#include <QDrag>
#include <QMouseEvent>
#include <QPainter>
#include <QSet>

namespace arcsketch {

namespace {

/// Beside the clips' names, in a drag that began on a folder.
constexpr auto folderFormat = "application/x-arcsketch-folder";

} // namespace

ClipList::ClipList(Document& document, Artwork& artwork, QWidget* parent) : QListWidget(parent), document_(document) {
    setObjectName("clipList");
    setAccessibleName(tr("Clips"));
    auto* delegate = new ClipRow(document, artwork, rows_, this);
    setItemDelegate(delegate);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setMouseTracking(true);
    setAcceptDrops(true);
    setDropIndicatorShown(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setMinimumWidth(150);
    connect(delegate, &ClipRow::renamed, this, &ClipList::rename);
    connect(&document, &Document::settled, this, &ClipList::followDocument);
    connect(&document, &Document::wasReset, this, [this] {
        openFolders_.clear();
        revealed_.clear();
        followDocument();
    });
    connect(&artwork, &Artwork::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&document.baker(), &BackgroundBaker::published, this, [this] {
        if (!document_.isDragging())
            viewport()->update();
    });
}

int ClipList::rowOf(const QString& name, bool isFolder) const {
    const auto found =
        std::ranges::find_if(rows_, [&](const ListRow& row) { return row.isFolder == isFolder && row.name == name; });
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

void ClipList::followDocument() {
    const QString name = document_.selection().clip;
    const bool reveals = std::exchange(revealed_, name) != name && document_.clip();
    if (reveals)
        openFolders_ << document_.clip()->folder;
    showRows();
    if (!reveals)
        return;
    if (rowOf(name, false) < 0)
        emit searchInTheWay();
    setCurrentRow(rowOf(name, false), QItemSelectionModel::NoUpdate);
    scrollTo(currentIndex());
}

void ClipList::showRows() {
    const std::optional<ListRow> current = rowAt(currentRow()) ? std::optional(*rowAt(currentRow())) : std::nullopt;
    const std::vector<ListRow> old = std::exchange(rows_, listRows(document_.project(), openFolders_, search_));
    while (count() > std::ssize(rows_))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (row == count()) {
            addItem(QString());
            item(row)->setFlags(item(row)->flags() | Qt::ItemIsEditable);
        }
        item(row)->setText(rows_[row].name);
    }
    if (!std::ranges::equal(old, rows_, {}, &ListRow::isFolder, &ListRow::isFolder))
        scheduleDelayedItemsLayout(); // a folder's row is lower
    if (const int row = current ? rowOf(current->name, current->isFolder) : -1; row >= 0 && row != currentRow())
        setCurrentRow(row, QItemSelectionModel::NoUpdate);
    showSelection();
}

void ClipList::showSelection() {
    const QStringList names = document_.selection().allClips();
    const QSet<QString> selected(names.begin(), names.end());
    const auto isSelected = [&](const QString& name) { return selected.contains(name); };
    QItemSelection ranges;
    for (int row = 0, first = 0; row <= std::ssize(rows_); ++row) {
        if (rowAt(row) && !rowAt(row)->isOpen && std::ranges::all_of(rowAt(row)->clips, isSelected))
            continue;
        if (row > first)
            ranges.select(model()->index(first, 0), model()->index(row - 1, 0));
        first = row + 1;
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

void ClipList::selectInDocument() {
    QStringList names;
    for (int row = 0; row < std::ssize(rows_); ++row)
        if (item(row)->isSelected() && (!rows_[row].isOpen || row == currentRow())) // a range may only pass a folder
            names << rows_[row].clips;
    names.removeDuplicates();
    // The clip that was being edited stays the one on show while others are added to it.
    revealed_ = names.contains(document_.selection().clip) ? document_.selection().clip : names.value(0);
    names.removeAll(revealed_);
    // In the order of the clicks, which a new storyboard or encounter follows.
    const QSet<QString> chosen(names.begin(), names.end());
    names = document_.selection().others + names;
    names.removeIf([&](const QString& name) { return !chosen.contains(name); });
    names.removeDuplicates();
    document_.select({.clip = revealed_, .others = names});
    showSelection();
}

void ClipList::setSearch(const QString& text) {
    search_ = text;
    if (search_.isEmpty() && document_.clip())
        openFolders_ << document_.clip()->folder; // what was found stays in view
    showRows();
    scrollTo(model()->index(search_.isEmpty() ? rowOf(document_.selection().clip, false) : 0, 0));
}

void ClipList::selectNeighbour(int direction) {
    QStringList names;
    for (const ListRow& row : rows_)
        if (!row.isInFolder())
            names << row.clips;
    const qsizetype index = direction == 0 ? -1 : names.indexOf(document_.selection().clip);
    revealed_.clear();
    if (!names.isEmpty())
        document_.selectClip(names[index < 0 ? 0 : (index + direction + names.size()) % names.size()]);
    followDocument();
}

void ClipList::renameSelected() {
    const ListRow* current = rowAt(currentRow());
    if (!current || !current->isFolder || !current->clips.contains(document_.selection().clip)) {
        revealed_.clear();
        followDocument();
    }
    if (currentItem() && document_.clip())
        editItem(currentItem());
}

void ClipList::renameSelectedFolder() {
    revealed_.clear();
    followDocument();
    if (const int row = document_.clip() ? rowOf(document_.clip()->folder, true) : -1; row >= 0) {
        setCurrentRow(row, QItemSelectionModel::NoUpdate);
        editItem(item(row));
    }
}

void ClipList::rename(int row, const QString& name) {
    const ListRow renamed = rows_.at(row);
    if (!renamed.isFolder)
        return changeClipName(document_, renamed.name, name);
    if (renamed.isOpen && rowOf(name, true) < 0)
        openFolders_ << name; // the old name stays too, for an undo
    changeFolderName(document_, renamed.name, name);
}

void ClipList::setOpen(const QString& folder, bool open) {
    if (open)
        openFolders_ << folder;
    else
        openFolders_.remove(folder);
    showRows();
}

bool ClipList::pressButtonAt(QPoint point) {
    const QModelIndex index = indexAt(point);
    if (!rowAt(index.row()))
        return false;
    const ListRow row = *rowAt(index.row());
    const Clip* clip = row.isFolder ? nullptr : document_.project().find(row.name);
    if (row.isFolder && ClipRow::arrowRect(visualRect(index)).contains(point))
        setOpen(row.folder, !row.isOpen);
    else if (clip && clip->hasBody() && ClipRow::eyeRect(visualRect(index)).contains(point))
        setClipHidden(document_, row.name, !clip->hidden);
    else
        return false;
    return true;
}

// A click selects on release, so that a storyboard stays open while a clip is dragged onto it.
void ClipList::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && pressButtonAt(event->pos()))
        return;
    const ListRow* pressed = rowAt(indexAt(event->pos()).row());
    const bool isOnSelection = pressed && !pressed->isFolder && itemAt(event->pos())->isSelected();
    QListWidget::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        pressPoint_ = event->pos();
    else if (!isOnSelection) // the menu is for all that is selected, listed or not
        selectInDocument();
}

void ClipList::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        return QListWidget::mouseMoveEvent(event);
    const int row = pressPoint_ ? indexAt(*pressPoint_).row() : -1;
    if (row >= 0 && (event->pos() - *pressPoint_).manhattanLength() >= QApplication::startDragDistance())
        dragOut(row);
}

void ClipList::dragOut(int row) {
    pressPoint_.reset();
    const ListRow pressed = rows_[row];
    const QStringList selected = document_.selection().allClips();
    QStringList names = pressed.isFolder ? clipsInFolder(document_.project(), pressed.folder) : pressed.clips;
    if (!pressed.isFolder && selected.contains(pressed.name)) {
        names.clear();
        for (const Clip* clip : listedClips(document_.project()))
            if (selected.contains(clip->name))
                names << clip->name;
    }
    auto* drag = new QDrag(this);
    drag->setMimeData(clipDrag(names).release());
    if (pressed.isFolder)
        drag->mimeData()->setData(folderFormat, pressed.folder.toUtf8());
    drag->setPixmap(viewport()->grab(visualItemRect(item(row))));
    drag->setHotSpot({-14, -14}); // clear of the pointer, so that the landing shows
    showSelection();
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
    if (!pressButtonAt(event->pos()))
        QListWidget::mouseDoubleClickEvent(event);
}

void ClipList::keyPressEvent(QKeyEvent* event) {
    const ListRow* current = rowAt(currentRow());
    const bool opens = event->key() == Qt::Key_Right;
    if (current && !current->folder.isEmpty() && (opens || event->key() == Qt::Key_Left)) {
        const QString folder = current->folder;
        if (!opens)
            setCurrentRow(rowOf(folder, true), QItemSelectionModel::NoUpdate);
        return setOpen(folder, opens);
    }
    const QList<QListWidgetItem*> before = selectedItems();
    QListWidget::keyPressEvent(event);
    if (selectedItems() != before)
        selectInDocument();
}

void ClipList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintEmptyNote(viewport(),
                       search_.isEmpty() ? tr("Each shot that you draw is listed here.") : tr("No clip matches."));
    if (dragged_) {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::accent, 2, Qt::SolidLine, Qt::RoundCap));
        const QRectF mark = landingOf(*dragged_).mark;
        if (mark.height() > 0)
            painter.drawRoundedRect(mark, 5, 5);
        else
            painter.drawLine(mark.topLeft(), mark.topRight());
    }
}

ClipList::Landing ClipList::landingOf(const Dragged& dragged) const {
    const std::optional<QString> outside = dragged.hasFolders ? std::nullopt : std::optional(QString());
    const auto rectOf = [this](int row) { return visualRect(model()->index(row, 0)); };
    const auto line = [this](int y, bool isInFolder) {
        const int left = isInFolder ? 6 + ClipRow::indent : 6;
        return QRect(left, std::max(y, 1), viewport()->width() - left - 6, 0);
    };
    const int under = indexAt({viewport()->width() / 2, dragged.point.y()}).row(), y = dragged.point.y();
    if (under < 0)
        return {{{}, outside}, line(rectOf(count() - 1).bottom() + 1, false)};
    const ListRow& row = rows_[under];
    const QRect rect = rectOf(under);
    if (row.isFolder && !dragged.hasFolders && y > rect.top() + rect.height() / 4)
        return {{row.next, row.folder}, rect.adjusted(4, 1, -4, -1)};
    if (row.isInFolder() && !dragged.hasFolders && dragged.point.x() > ClipRow::indent) {
        const bool isAbove = y < rect.center().y();
        return {{isAbove ? row.name : row.next, row.folder}, line(isAbove ? rect.top() : rect.bottom() + 1, true)};
    }
    // Outside any folder: before or after this clip, or the whole of its folder.
    const int first = row.folder.isEmpty() ? under : rowOf(row.folder, true);
    const ListRow& head = rows_[first];
    const QRect whole = rectOf(first) | rectOf(first + (head.isOpen ? static_cast<int>(head.clips.size()) : 0));
    const bool isAbove = y < whole.center().y();
    const QString top = head.isFolder ? clipsInFolder(document_.project(), head.folder).value(0) : head.name;
    return {{isAbove ? top : head.next, outside}, line(isAbove ? whole.top() : whole.bottom() + 1, false)};
}

void ClipList::dragEnterEvent(QDragEnterEvent* event) {
    const QStringList names = draggedClips(*event->mimeData());
    event->setAccepted(!names.isEmpty() && document_.project().find(names.first()));
}

void ClipList::dragMoveEvent(QDragMoveEvent* event) {
    QAbstractItemView::dragMoveEvent(event); // NOLINT(bugprone-parent-virtual-call): only for its scrolling at the ends
    dragged_ = {event->position().toPoint(), event->mimeData()->hasFormat(folderFormat)};
    viewport()->update();
    event->accept();
}

void ClipList::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    stopAutoScroll();
    dragged_.reset();
    viewport()->update();
}

void ClipList::dropEvent(QDropEvent* event) {
    dragLeaveEvent(nullptr);
    const Dragged dropped{event->position().toPoint(), event->mimeData()->hasFormat(folderFormat)};
    moveInList(document_, draggedClips(*event->mimeData()), landingOf(dropped).place);
    event->accept();
}

} // namespace arcsketch
