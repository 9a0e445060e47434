#pragma once

#include "app/document/artwork.h"
#include "app/panels/list_rows.h"

#include <QStyledItemDelegate>

namespace arcsketch {

/// Draws the rows of the clip list, and takes a new name for one.
class ClipRow : public QStyledItemDelegate {
    Q_OBJECT
public:
    /// How far a folder's clips are moved in, in px.
    static constexpr int indent = 12;

    /// `rows` is the list's own, with one for each of its items.
    ClipRow(Document& document, Artwork& artwork, const std::vector<ListRow>& rows, QObject* parent);

    /// The button that hides the row's clip.
    static QRect eyeRect(const QRect& row);
    /// The part of a folder's row that opens and closes it.
    static QRect arrowRect(const QRect& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

signals:
    void renamed(int row, const QString& name) const;

private:
    struct Thumbnail {
        std::weak_ptr<const BakeResult> source;
        QPixmap picture;
    };

    /// Of a clip that has a result.
    QPixmap thumbnail(const QString& name, double density) const;
    void paintClip(QPainter& painter, const QStyleOptionViewItem& option, const ListRow& row) const;
    void paintFolder(QPainter& painter, const QStyleOptionViewItem& option, const ListRow& row) const;

    Document& document_;
    Artwork& artwork_;
    const std::vector<ListRow>& rows_;
    mutable QHash<QString, Thumbnail> thumbnails_;
};

} // namespace arcsketch
