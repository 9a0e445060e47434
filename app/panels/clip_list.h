#pragma once

#include "app/document/artwork.h"
#include "app/panels/list_rows.h"
#include "core/edits/folder_edits.h"

#include <QListWidget>

namespace arcsketch {

/// The project's clips in their folders, with a picture of each: select, rename, hide, and drag, here or elsewhere.
/// Selecting a folder selects its clips.
class ClipList : public QListWidget {
    Q_OBJECT
public:
    ClipList(Document& document, Artwork& artwork, QWidget* parent = nullptr);

    /// The folder, if the cursor is on one, and otherwise the clip.
    void renameSelected();
    /// Starts typing the name of the selected clip's folder.
    void renameSelectedFolder();
    void setSearch(const QString& text);
    /// The next clip that the search leaves, or with -1 the one before. With 0, the first.
    void selectNeighbour(int direction);
    QSize sizeHint() const override { return {200, 380}; }

signals:
    /// A clip has been selected elsewhere, and the search leaves it out.
    void searchInTheWay();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Dragged {
        QPoint point;
        bool hasFolders = false; ///< they move whole, and cannot go into another
    };
    struct Landing {
        ListPlace place;
        QRect mark; ///< a line between rows, or the row of a folder
    };

    void followDocument();
    void showRows();
    void showSelection();
    void selectInDocument();
    void rename(int row, const QString& name);
    void setOpen(const QString& folder, bool open);
    /// An eye or a folder's arrow. False if there is neither.
    bool pressButtonAt(QPoint point);
    void dragOut(int row);
    Landing landingOf(const Dragged& dragged) const;

    /// -1 where it is not listed.
    int rowOf(const QString& name, bool isFolder) const;
    const ListRow* rowAt(int row) const { return row >= 0 && row < std::ssize(rows_) ? &rows_[row] : nullptr; }

    Document& document_;
    std::vector<ListRow> rows_;
    QSet<QString> openFolders_;
    QString search_;
    QString revealed_; ///< the clip that was last brought into view
    std::optional<QPoint> pressPoint_;
    std::optional<Dragged> dragged_;
};

} // namespace arcsketch
