#pragma once

#include "core/model/project.h"

namespace arcsketch {

/// The clips that play whatever is selected, and the way down from one of them to the selection.
class Pins {
public:
    /// None, one, or two to compare.
    const QStringList& clips() const { return clips_; }
    /// A pinned clip, then one that it uses, and so on through the selected clip to the deepest that was visited.
    const QStringList& breadcrumb() const { return breadcrumb_; }

    void set(const QStringList& clips);
    /// Takes the way to a bullet, in which each clip launches the next. Its first clip is pinned if none was, until
    /// something outside it is selected.
    void enter(const Project& project, const QStringList& ancestry);
    void rename(const QString& from, const QString& to);
    /// Drops what the project no longer has, and leads the breadcrumb to the selected clip.
    void follow(const Project& project, const QString& selected);

private:
    /// False where no pinned clip uses it.
    bool leadTo(const Project& project, const QString& selected);

    QStringList clips_;
    QStringList breadcrumb_;
    bool isLoose_ = false; ///< it was pinned only by a click on a bullet
};

} // namespace arcsketch
