#include "core/edits/folder_edits.h"

#include "core/edits/names.h"

#include <QHash>
#include <QSet>

#include <functional>
#include <numeric>

namespace arcsketch {

namespace {

std::vector<std::size_t> listOrder(const Project& project) {
    QHash<QString, std::size_t> firstInFolder;
    std::vector<std::size_t> places, order(project.clips.size());
    for (const Shared<Clip>& clip : project.clips) {
        places.push_back(clip->folder.isEmpty() ? places.size() : firstInFolder.value(clip->folder, places.size()));
        firstInFolder.insert(clip->folder, places.back());
    }
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return places[index]; });
    return order;
}

void sortAsListed(Project& project) {
    std::vector<Shared<Clip>> sorted;
    for (const std::size_t index : listOrder(project))
        sorted.push_back(project.clips[index]);
    project.clips = std::move(sorted);
}

void putInFolder(Project& project, const QSet<QString>& names, const QString& folder) {
    for (Shared<Clip>& clip : project.clips)
        if (names.contains(clip->name) && clip->folder != folder)
            clip.edit().folder = folder;
}

} // namespace

std::vector<const Clip*> listedClips(const Project& project) {
    std::vector<const Clip*> clips;
    for (const std::size_t index : listOrder(project))
        clips.push_back(&*project.clips[index]);
    return clips;
}

QStringList clipsInFolder(const Project& project, const QString& folder) {
    QStringList names;
    for (const Shared<Clip>& clip : project.clips)
        if (clip->folder == folder)
            names << clip->name;
    return names;
}

QStringList foldersFilledBy(const Project& project, const QStringList& names) {
    const QSet<QString> given(names.begin(), names.end());
    QStringList folders;
    QSet<QString> withOthers{QString()};
    for (const Shared<Clip>& clip : project.clips) {
        folders << clip->folder;
        if (!given.contains(clip->name))
            withOthers << clip->folder;
    }
    folders.removeDuplicates();
    folders.removeIf([&](const QString& folder) { return withOthers.contains(folder); });
    return folders;
}

void moveClips(Project& project, const QStringList& names, const ListPlace& place) {
    sortAsListed(project);
    const QSet<QString> moved(names.begin(), names.end());
    const auto isMoved = [&](const Shared<Clip>& clip) { return moved.contains(clip->name); };
    std::vector<Shared<Clip>>& clips = project.clips;
    const auto gap = std::ranges::find_if(clips, [&](const Shared<Clip>& clip) { return clip->name == place.before; });
    std::stable_partition(clips.begin(), gap, std::not_fn(isMoved));
    std::stable_partition(gap, clips.end(), isMoved);
    if (place.folder)
        putInFolder(project, moved, *place.folder);
    sortAsListed(project);
}

void shiftClips(Project& project, const QStringList& names, int direction) {
    const std::vector<const Clip*> listed = listedClips(project);
    const auto at = [&](std::ptrdiff_t index) {
        return index >= 0 && index < std::ssize(listed) ? listed[index] : nullptr;
    };
    std::ptrdiff_t leader = direction < 0 ? 0 : std::ssize(listed) - 1;
    while (at(leader) && !names.contains(at(leader)->name))
        leader -= direction;
    std::ptrdiff_t passed = leader + direction;
    if (!at(leader) || !at(passed))
        return;
    if (const QString &own = at(leader)->folder, &other = at(passed)->folder; own != other) {
        if (!own.isEmpty() && !foldersFilledBy(project, names).contains(own))
            return;
        while (!other.isEmpty() && at(passed + direction) && at(passed + direction)->folder == other)
            passed += direction;
    }
    const Clip* next = at(direction < 0 ? passed : passed + 1);
    moveClips(project, names, {.before = next ? next->name : QString()});
}

void setFolder(Project& project, const QStringList& names, const QString& folder) {
    sortAsListed(project);
    putInFolder(project, {names.begin(), names.end()}, folder);
    sortAsListed(project);
}

void renameFolder(Project& project, const QString& from, const QString& to) {
    if (from == to)
        return;
    requireFreeName(to, !clipsInFolder(project, to).isEmpty());
    setFolder(project, clipsInFolder(project, from), to);
}

} // namespace arcsketch
