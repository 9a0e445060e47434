#pragma once

#include "app/manual/manual_view.h"

#include <QMenu>

namespace arcsketch {

/// The manual and the tutorials, in a window to keep beside the editor.
class ManualWindow : public QWidget {
    Q_OBJECT
public:
    /// Adds an entry for the manual and for each tutorial. They share one window, which ends with the menu.
    static void addEntries(QMenu* helpMenu, QWidget* editor);

    /// Takes its place beside the editor, which gives way where the screen has room for both.
    explicit ManualWindow(QWidget* editor);
    void open(const QString& page);

private:
    void placeBeside(QWidget* editor);

    ManualView* view_ = new ManualView;
};

} // namespace arcsketch
