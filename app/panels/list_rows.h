#pragma once

#include "core/model/project.h"

#include <QSet>

namespace arcsketch {

/// A row of the clip list: a clip, or the heading of a folder.
struct ListRow {
    QString name;
    QString folder;    ///< the one that it is in, or heads
    QStringList clips; ///< itself, or those in its folder that the search leaves
    QString next;      ///< the clip that follows it and all in it, listed or not; empty at the end
    bool isFolder = false;
    bool isOpen = false;
    bool isVaried = false; ///< the shown variant changes one of its clips

    bool isInFolder() const { return !isFolder && !folder.isEmpty(); }
};

/// Each word of `search` must be in a clip's name, folder, kind or sprite. While there are any, all folders are open.
std::vector<ListRow> listRows(const Project& project, const QSet<QString>& openFolders, const QString& search);

} // namespace arcsketch
