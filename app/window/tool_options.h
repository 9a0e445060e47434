#pragma once

#include "app/tools/toolbox.h"
#include "app/window/workspace.h"

#include <QBoxLayout>
#include <QToolButton>

namespace arcsketch {

/// The options of the current tool, in a row.
class ToolOptions : public QWidget {
    Q_OBJECT
public:
    /// Borrows actions from the window by name, so those must be there.
    ToolOptions(Workspace& workspace, Toolbox& tools, QWidget* window);

private:
    /// A row of options that is on show while `shown` says so.
    QHBoxLayout* addOptions(const std::function<bool()>& shown);
    void addDrawOptions();
    void addShapeOptions();
    QToolButton* buttonFor(const QString& actionName, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) const;

    Workspace& workspace_;
    Toolbox& tools_;
    QWidget* window_;
    QHBoxLayout* row_;
};

} // namespace arcsketch
