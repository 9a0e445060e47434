#pragma once

#include "app/manual/manual_view.h"

#include <QMenu>

namespace arcsketch {

/// The manual and the tutorials, in a window to keep beside the editor.
class ManualWindow : public QWidget {
    Q_OBJECT
public:
    /// Adds an entry for the manual and for each tutorial. They share one window, which ends with `editor`.
    static void addEntries(QMenu* helpMenu, QWidget* editor);

private:
    explicit ManualWindow(QWidget* editor);
    static void open(QWidget* editor, const QString& page);

    ManualView* view_ = new ManualView;
};

} // namespace arcsketch
