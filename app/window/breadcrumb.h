#pragma once

#include "app/window/action_registry.h"
#include "app/window/workspace.h"

#include <QBoxLayout>
#include <QWidget>

namespace arcsketch {

/// In the stage's corner: the pin, and the way from the pinned clip down to the selected one. With nothing pinned, it
/// shows only for a clip that has others in it.
class Breadcrumb : public QWidget {
    Q_OBJECT
public:
    Breadcrumb(Workspace& workspace, const ActionRegistry& actions, QWidget* stage);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Content {
        QStringList first;  ///< from the clip that plays
        QStringList second; ///< from the compared clip, or the one that could be
        QString selected;
        bool isComparing = false;

        bool operator==(const Content&) const = default;
    };

    Content content() const;
    void refresh();
    void layOut();
    /// `widest` is in px, for each name.
    void fill(QHBoxLayout* row, const QStringList& names, const char* role, int widest);

    Workspace& workspace_;
    Content shown_;
    QHBoxLayout* first_;
    QWidget* compare_;
    QHBoxLayout* second_;
};

} // namespace arcsketch
