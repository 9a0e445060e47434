#include "app/panels/clip_row.h"

#include "app/document/clip_commands.h"
#include "app/panels/binding.h"
#include "app/preview/routes.h"
#include "app/style/icons.h"

#include <QLineEdit>
#include <QPainter>

namespace arcsketch {

namespace {

constexpr QSize thumbnailSize{44, 32};

QRect textRect(const QRect& row) {
    return row.adjusted(thumbnailSize.width() + 16, 4, -28, -4);
}

void drawRoutes(QPainter& painter, const QRectF& box, const std::vector<Route>& routes) {
    const Bounds bounds = boundsOf(routes);
    if (routes.empty())
        return icon("warning", theme::event).paint(&painter, box.toRect().adjusted(2, 2, -2, -2));
    if (length(bounds.size()) < 1)
        return icon("burst", theme::accent).paint(&painter, box.toRect());
    const double zoom =
        std::min(box.width() / std::max(bounds.size().x, 1.0), box.height() / std::max(bounds.size().y, 1.0));
    QTransform fit = QTransform::fromTranslate(box.center().x(), box.center().y());
    fit.scale(zoom, zoom).translate(-bounds.centre().x, -bounds.centre().y);
    for (const Route& route : routes)
        painter.strokePath(fit.map(lineOf(route)), QPen(theme::accent, routes.size() > 1 ? 0.7 : 1));
}

} // namespace

ClipRow::ClipRow(Document& document, QObject* parent) : QStyledItemDelegate(parent), document_(document) {
    connect(&document, &Document::settled, this,
            [this] { thumbnails_.removeIf([](const auto& each) { return each->source.expired(); }); });
}

QRect ClipRow::eyeRect(const QRect& row) {
    return {row.right() - 28, row.center().y() - 10, 22, 22};
}

QSize ClipRow::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {120, thumbnailSize.height() + 10};
}

QPixmap ClipRow::thumbnail(const QString& name, double density) const {
    constexpr std::size_t mostKeys = 2000; // of all its routes; more would not show at this size
    const BakeSnapshot& snapshot = *document_.baker().snapshot();
    Thumbnail& kept = thumbnails_[name];
    if (kept.source.lock() == snapshot.results.value(name) && kept.picture.devicePixelRatio() == density)
        return kept.picture;
    QPixmap picture(thumbnailSize * density);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawRoutes(painter, QRectF({}, thumbnailSize).adjusted(5, 5, -5, -5),
               routesOf(snapshot.library, name.toStdString(), {}, mostKeys));
    painter.end();
    kept = {snapshot.results.value(name), picture};
    return picture;
}

void ClipRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Clip* clip = document_.project().find(index.data().toString());
    if (!clip)
        return;
    const bool selected = option.state.testFlag(QStyle::State_Selected),
               hovered = option.state.testFlag(QStyle::State_MouseOver);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(selected ? theme::chosen : hovered ? theme::field : theme::panel);
    painter->drawRoundedRect(option.rect.adjusted(4, 1, -4, -1), 5, 5);
    const QRect box(option.rect.topLeft() + QPoint(8, 5), thumbnailSize);
    painter->setBrush(theme::stage);
    painter->drawRoundedRect(box, 4, 4);

    painter->setOpacity(clip->hidden ? 0.45 : 1);
    const BakeResult& result = document_.baked(clip->name);
    if (!result.problem.isEmpty()) // the inspector says why
        icon("warning", theme::event).paint(painter, box.adjusted(7, 7, -7, -7));
    else if (result.clip)
        painter->drawPixmap(box.topLeft(), thumbnail(clip->name, painter->device()->devicePixelRatio()));
    const QRect text = textRect(option.rect);
    painter->setPen(theme::text);
    painter->drawText(text, Qt::AlignTop | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(clip->name, Qt::ElideMiddle, text.width()));
    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter->setFont(small);
    painter->setPen(theme::dim);
    const QString kind = kindLabel(*clip);
    painter->drawText(text.adjusted(0, 0, 22, -1), Qt::AlignBottom,
                      result.clip ? tr("%1 · %L2 s").arg(kind).arg(result.clip->duration / 1000, 0, 'f', 1) : kind);

    painter->setOpacity(1);
    if (clip->hasBody() && (hovered || clip->hidden))
        icon(clip->hidden ? "eye-off" : "eye", theme::dim).paint(painter, eyeRect(option.rect).adjusted(3, 3, -3, -3));
    painter->restore();
}

void ClipRow::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                   const QModelIndex& /*index*/) const {
    editor->setGeometry(textRect(option.rect).adjusted(-4, 0, 20, 0));
}

void ClipRow::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const {
    changeClipName(document_, index.data().toString(), static_cast<QLineEdit*>(editor)->text().trimmed());
}

} // namespace arcsketch
