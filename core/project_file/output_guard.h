#pragma once

#include "core/files/files.h"
#include "core/model/project.h"

#include <QHash>

namespace arcsketch {

/// Keeps whatever ArcSketch writes off the designer's own files, by any spelling or link. Every project, export,
/// picture and player passes through one. It knows the disk as it was when it was made.
class OutputGuard {
public:
    /// Guards projects only.
    OutputGuard() = default;
    /// Also guards all that `project` reads, whether or not a clip shows it, and the `inputs` of the command.
    explicit OutputGuard(const Project& project, const QStringList& inputs = {});

    /// Why no export or picture may be written there; empty where one may.
    QString objection(const QString& path) const;
    /// Throws the objection as an Error.
    void check(const QString& path) const;
    /// As `check`, for a project, which may take the place of another.
    void checkForProject(const QString& path) const;
    /// Checks all the files, then replaces them together.
    void write(const std::vector<OutputFile>& files) const;

private:
    void guard(const QString& path, const QString& objection);
    QString objectionAsSource(const QString& path) const;

    QHash<QString, QString> objections_;       ///< by real path
    QMultiHash<qint64, QString> pathsBySize_;  ///< narrows the search for a hard link
    QMultiHash<QString, Sprite> frameSprites_; ///< by the real path of their folder
};

/// By its name or its contents, so also where it is damaged or from a newer release. False where there is no file.
bool isProjectFile(const QString& path);

} // namespace arcsketch
