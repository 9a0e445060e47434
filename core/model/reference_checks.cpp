#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/model/references.h"

#include <QHash>
#include <QSet>

namespace arcsketch {

namespace {

QString arrows(const QStringList& names) {
    return '"' + names.join("\" > \"") + '"';
}

/// Visits each clip once, however many clips share it.
class ReferenceWalk {
public:
    explicit ReferenceWalk(const Project& project) {
        for (const Shared<Clip>& clip : project.clips)
            clips_.insert(clip->name, {&*clip});
    }

    /// How many levels of clips lie inside this one.
    int levelsIn(const QString& name) {
        if (const qsizetype first = trail_.indexOf(name); first >= 0)
            throw Error(Text::tr("it contains itself, in a cycle: %1").arg(arrows(trail_.mid(first) << name)),
                        placeOfClip(name));
        const auto found = clips_.find(name);
        if (found == clips_.end())
            throw Error(noClipNamed(name), placeOfClip(trail_.last()));

        // A clip that is known to lie too deep here is walked again, so that the message has the whole chain.
        if (found->levels && trail_.size() + *found->levels <= limits::clipDepth)
            return *found->levels;
        trail_ << name;
        if (trail_.size() - 1 > limits::clipDepth)
            throw Error(
                Text::tr("clips are nested deeper than the limit of %1: %2").arg(limits::clipDepth).arg(arrows(trail_)),
                placeOfClip(trail_.first()));
        int levels = 0;
        for (const QString& inner : referencesOf(*found->clip))
            levels = std::max(levels, 1 + levelsIn(inner));
        trail_.removeLast();
        found->levels = levels;
        return levels;
    }

private:
    struct Visit {
        const Clip* clip = nullptr;
        std::optional<int> levels;
    };

    QHash<QString, Visit> clips_;
    QStringList trail_; ///< from the outermost clip to the one being visited
};

void claim(QSet<QString>& names, const QString& name, const QString& list) {
    if (name.isEmpty())
        throw Error(Text::tr("a name cannot be empty"), list);
    if (names.contains(name))
        throw Error(Text::tr("the name \"%1\" is used twice").arg(name), list);
    names << name;
}

} // namespace

void checkNames(const Project& project) {
    QSet<QString> clips, sprites;
    for (const Shared<Clip>& clip : project.clips)
        claim(clips, clip->name, "clips");
    for (const Sprite& sprite : project.sprites)
        claim(sprites, sprite.name, "sprites");
}

void checkReferences(const Project& project) {
    checkNames(project);
    ReferenceWalk walk(project);
    for (const Shared<Clip>& clip : project.clips)
        walk.levelsIn(clip->name);
}

} // namespace arcsketch
