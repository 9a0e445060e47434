#include "app/preview/pins.h"

#include "core/model/references.h"

namespace arcsketch {

namespace {

QStringList usedBy(const Project& project, const QString& name) {
    const Clip* clip = project.find(name);
    return clip ? referencesOf(*clip) : QStringList();
}

/// The shortest way down, without `from` itself. Empty where there is none.
QStringList wayDown(const Project& project, const QString& from, const QString& to) {
    QHash<QString, QString> userOf;
    for (QStringList open{from}; !open.isEmpty() && !userOf.contains(to);) {
        const QString user = open.takeFirst();
        for (const QString& used : usedBy(project, user)) {
            if (used != from && !userOf.contains(used)) {
                userOf.insert(used, user);
                open << used;
            }
        }
    }
    QStringList way;
    for (QString name = to; userOf.contains(name); name = userOf.value(name))
        way.prepend(name);
    return way;
}

} // namespace

void Pins::set(const QStringList& clips) {
    clips_ = clips;
    clips_.removeAll(QString());
    clips_.removeDuplicates();
    clips_ = clips_.mid(0, 2);
    isLoose_ = false;
}

void Pins::enter(const Project& project, const QStringList& ancestry) {
    breadcrumb_ = ancestry.mid(0, 1);
    if (clips_.isEmpty()) {
        clips_ = breadcrumb_;
        isLoose_ = true;
    }
    // A storyboard launches what the clips in it do, so those are missing from the ancestry.
    for (const QString& launched : ancestry.mid(1))
        breadcrumb_ << wayDown(project, breadcrumb_.last(), launched);
}

void Pins::rename(const QString& from, const QString& to) {
    std::ranges::replace(clips_, from, to);
    std::ranges::replace(breadcrumb_, from, to);
}

void Pins::follow(const Project& project, const QString& selected) {
    clips_.removeIf([&](const QString& name) { return !project.find(name); });
    if (!clips_.contains(breadcrumb_.value(0)))
        breadcrumb_ = clips_.mid(0, 1);
    for (qsizetype depth = 1; depth < breadcrumb_.size(); ++depth)
        if (!usedBy(project, breadcrumb_[depth - 1]).contains(breadcrumb_[depth]))
            breadcrumb_.resize(depth);
    if (!selected.isEmpty() && !leadTo(project, selected) && isLoose_)
        *this = {};
}

bool Pins::leadTo(const Project& project, const QString& selected) {
    if (breadcrumb_.contains(selected))
        return true;
    if (clips_.contains(selected)) {
        breadcrumb_ = {selected};
        return true;
    }
    for (qsizetype depth = breadcrumb_.size(); depth > 0; --depth) {
        if (const QStringList way = wayDown(project, breadcrumb_[depth - 1], selected); !way.isEmpty()) {
            breadcrumb_ = breadcrumb_.mid(0, depth) + way;
            return true;
        }
    }
    for (const QString& pinned : std::as_const(clips_)) {
        if (const QStringList way = wayDown(project, pinned, selected); !way.isEmpty()) {
            breadcrumb_ = QStringList{pinned} + way;
            return true;
        }
    }
    return false;
}

} // namespace arcsketch
