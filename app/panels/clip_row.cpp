#include "app/panels/clip_row.h"

#include "app/panels/binding.h"
#include "app/panels/clip_thumbnail.h"
#include "app/style/icons.h"

#include <QLineEdit>
#include <QPainter>

namespace arcsketch {

namespace {

constexpr int folderHeight = 26;

QRect bodyRect(const QRect& whole, const ListRow& row) {
    return whole.adjusted(row.isInFolder() ? 4 + ClipRow::indent : 4, 1, -4, -1);
}

QRect textRect(const QRect& whole, const ListRow& row) {
    return row.isFolder ? whole.adjusted(44, 1, -10, -1)
                        : bodyRect(whole, row).adjusted(thumbnailSize.width() + 11, 3, -4, -3);
}

void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const ListRow& row, bool isSelected) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(isSelected                                       ? theme::chosen
                     : option.state.testFlag(QStyle::State_MouseOver) ? theme::field
                                                                      : theme::panel);
    painter.drawRoundedRect(bodyRect(option.rect, row), 5, 5);
}

/// In the variant's colour, and after a dot, where that changes it.
void paintName(QPainter& painter, QRect area, const ListRow& row) {
    if (row.isVaried) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::spawn);
        painter.drawEllipse(QPointF(area.left() + 3, QRectF(area).center().y() + 0.5), 2.5, 2.5);
        area.setLeft(area.left() + 10);
    }
    painter.setPen(row.isVaried ? theme::spawn : theme::text);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(row.name, Qt::ElideMiddle, area.width()));
}

void useSmallPrint(QPainter& painter, QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter.setFont(font);
    painter.setPen(theme::dim);
}

} // namespace

ClipRow::ClipRow(Document& document, Artwork& artwork, const std::vector<ListRow>& rows, QObject* parent)
    : QStyledItemDelegate(parent), document_(document), artwork_(artwork), rows_(rows) {
    connect(&document, &Document::settled, this,
            [this] { thumbnails_.removeIf([](const auto& each) { return each->source.expired(); }); });
    connect(&artwork, &Artwork::changed, this, [this] { thumbnails_.clear(); });
}

QRect ClipRow::eyeRect(const QRect& row) {
    return {row.right() - 28, row.center().y() - 10, 22, 22};
}

QRect ClipRow::arrowRect(const QRect& row) {
    return {row.topLeft(), QSize(42, row.height())};
}

QSize ClipRow::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    const bool isFolder = index.row() < std::ssize(rows_) && rows_[index.row()].isFolder;
    return {120, isFolder ? folderHeight : thumbnailSize.height() + 10};
}

QPixmap ClipRow::thumbnail(const QString& name, double density) const {
    const std::shared_ptr<const BakeResult> result = document_.baker().snapshot()->results.value(name);
    Thumbnail& kept = thumbnails_[name];
    if (kept.source.lock() != result || kept.picture.devicePixelRatio() != density)
        kept = {result, thumbnailOf(document_, artwork_, name, density)};
    return kept.picture;
}

void ClipRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const ListRow& row = rows_.at(index.row());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    row.isFolder ? paintFolder(*painter, option, row) : paintClip(*painter, option, row);
    painter->restore();
}

void ClipRow::paintFolder(QPainter& painter, const QStyleOptionViewItem& option, const ListRow& row) const {
    const QStringList selected = document_.selection().allClips();
    const auto isSelected = [&](const QString& name) { return selected.contains(name); };
    paintGround(painter, option, row,
                option.state.testFlag(QStyle::State_Selected) ||
                    (row.clips.size() > 1 && std::ranges::all_of(row.clips, isSelected)));
    const QRect arrow(option.rect.topLeft() + QPoint(7, (folderHeight - 14) / 2), QSize(14, 14));
    icon(row.isOpen ? "expanded" : "collapsed", theme::dim).paint(&painter, arrow);
    icon("folder", std::ranges::any_of(row.clips, isSelected) ? theme::accent : theme::dim)
        .paint(&painter, arrow.adjusted(15, -1, 17, 1));
    const QRect text = textRect(option.rect, row);
    QFont bold = option.font;
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    paintName(painter, text.adjusted(0, 0, -22, 0), row);
    useSmallPrint(painter, option.font);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, QString::number(row.clips.size()));
}

void ClipRow::paintClip(QPainter& painter, const QStyleOptionViewItem& option, const ListRow& row) const {
    const Clip* clip = document_.project().find(row.name);
    if (!clip)
        return;
    paintGround(painter, option, row, option.state.testFlag(QStyle::State_Selected));
    const QRect box(bodyRect(option.rect, row).topLeft() + QPoint(4, 4), thumbnailSize);
    painter.setBrush(theme::stage);
    painter.drawRoundedRect(box, 4, 4);

    painter.setOpacity(clip->hidden ? 0.45 : 1);
    const BakeResult& result = document_.baked(clip->name);
    if (!result.problem.isEmpty()) // the inspector says why
        icon("warning", theme::event).paint(&painter, box.adjusted(7, 7, -7, -7));
    else if (result.clip)
        painter.drawPixmap(box.topLeft(), thumbnail(clip->name, painter.device()->devicePixelRatio()));
    painter.setOpacity(1);
    const bool hasEye = clip->hasBody() && (option.state.testFlag(QStyle::State_MouseOver) || clip->hidden);
    const QRect text = textRect(option.rect, row).adjusted(0, 0, hasEye ? -18 : 0, 0);
    paintName(painter, {text.topLeft(), QSize(text.width(), option.fontMetrics.height())}, row);
    useSmallPrint(painter, option.font);
    const QString kind = kindLabel(*clip);
    const QString about = result.clip ? tr("%1 · %L2 s").arg(kind).arg(result.clip->duration / 1000, 0, 'f', 1) : kind;
    painter.drawText(text.adjusted(0, 0, 0, -1), Qt::AlignBottom,
                     painter.fontMetrics().elidedText(about, Qt::ElideRight, text.width()));

    if (hasEye)
        icon(clip->hidden ? "eye-off" : "eye", theme::dim).paint(&painter, eyeRect(option.rect).adjusted(3, 3, -3, -3));
}

void ClipRow::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const {
    if (index.row() < std::ssize(rows_))
        editor->setGeometry(textRect(option.rect, rows_[index.row()]).adjusted(-4, 0, 2, 0));
}

void ClipRow::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const {
    if (const auto* line = static_cast<QLineEdit*>(editor); line->isModified())
        emit renamed(index.row(), line->text().trimmed());
}

} // namespace arcsketch
