#pragma once

#include "app/panels/sections.h"

#include <QMenu>
#include <QScrollArea>

namespace arcsketch {

/// The fields of whatever is selected: a clip and its selected part, a sprite, or else the project.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    /// `addMenu` has what can be added to the selected clip, and `actorActions` what can be done to a selected actor.
    Inspector(Document& document, Artwork& artwork, QMenu* addMenu, const QList<QAction*>& actorActions,
              QWidget* parent = nullptr);

    /// Puts the cursor in a text field, if it is on show.
    void startTyping(const QString& fieldKey);
    QSize sizeHint() const override { return {280, 400}; }

private:
    void refresh();

    Document& document_;
    Sections sections_;
    Selection shown_;
    std::weak_ptr<const BakeResult> shownResult_;
};

} // namespace arcsketch
