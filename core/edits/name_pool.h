#pragma once

#include "core/model/project.h"

#include <QHash>
#include <QSet>

namespace arcsketch {

/// Hands out names that are not yet taken.
class NamePool {
public:
    void addClips(const Project& project);
    void addSprites(const Project& project);
    void addFolders(const Project& project);
    bool has(const QString& name) const { return taken_.contains(name); }
    /// `wish` if it is free, or else the next numbered name. From then on that is taken too.
    QString take(const QString& wish);

private:
    QSet<QString> taken_;
    QHash<QString, int> lastNumbers_; ///< so that many collisions on one stem do not each count from 2
};

} // namespace arcsketch
