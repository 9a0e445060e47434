#pragma once

#include "app/document/document.h"

#include <QStyledItemDelegate>

namespace arcsketch {

/// Draws one row of the clip list, and renames its clip.
class ClipRow : public QStyledItemDelegate {
    Q_OBJECT
public:
    ClipRow(Document& document, QObject* parent);

    /// The button that hides the row's clip.
    static QRect eyeRect(const QRect& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    struct Thumbnail {
        std::weak_ptr<const BakeResult> source;
        QPixmap picture;
    };

    /// Of a clip that has a result.
    QPixmap thumbnail(const QString& name, double density) const;

    Document& document_;
    mutable QHash<QString, Thumbnail> thumbnails_;
};

} // namespace arcsketch
