#pragma once

#include "app/document/document_file.h"

#include <QWidget>

namespace arcsketch {

// Where files go: the save dialog, the folder that it starts in, and the files used last.

struct FileKind {
    QString label;
    QString extension;
};

struct SaveChoice {
    QString path;
    std::size_t kind = 0;
};

/// The extension follows the kind that is chosen. Nothing if the dialog is cancelled.
std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                         const std::vector<FileKind>& kinds);

/// The project's folder, or else that of the last file used, or else the user's documents.
QString workingFolder(const Origin& origin);
/// A file there that is named after the project, without an extension.
QString suggestedPath(const Origin& origin);

QStringList recentFiles();
void noteRecentFile(const QString& path);
/// The clip that was selected when one of the recent files was last left.
QString lastSelectedClip(const QString& path);
void noteSelectedClip(const QString& path, const QString& clipName);

} // namespace arcsketch
