#include "app/panels/list_rows.h"

#include "app/panels/binding.h"
#include "core/edits/folder_edits.h"

namespace arcsketch {

namespace {

bool matches(const Clip& clip, const QStringList& words) {
    if (words.isEmpty())
        return true;
    const QString about = QStringList{clip.name, clip.folder, kindLabel(clip), clip.sprite}.join(' ');
    return std::ranges::all_of(words, [&](const QString& word) { return about.contains(word, Qt::CaseInsensitive); });
}

QSet<QString> variedClips(const Project& project) {
    QSet<QString> names;
    if (const Variant* shown = project.findVariant(project.shownVariant))
        for (const ValueChange& change : shown->changes)
            names << change.clip;
    return names;
}

} // namespace

std::vector<ListRow> listRows(const Project& project, const QSet<QString>& openFolders, const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    const QSet<QString> varied = variedClips(project);
    const std::vector<const Clip*> clips = listedClips(project);
    std::vector<ListRow> rows;
    std::optional<std::size_t> heading; // of the folder that the clip is in, once it has one
    for (std::size_t index = 0; index < clips.size(); ++index) {
        const Clip& clip = *clips[index];
        const QString next = index + 1 < clips.size() ? clips[index + 1]->name : QString();
        if (heading && rows[*heading].folder != clip.folder)
            heading.reset();
        const bool isListed = matches(clip, words), isVaried = varied.contains(clip.name);
        if (isListed && !heading && !clip.folder.isEmpty()) {
            heading = rows.size();
            rows.push_back({.name = clip.folder,
                            .folder = clip.folder,
                            .isFolder = true,
                            .isOpen = !words.isEmpty() || openFolders.contains(clip.folder)});
        }
        if (heading)
            rows[*heading].next = next;
        if (isListed && heading) {
            rows[*heading].clips << clip.name;
            rows[*heading].isVaried |= isVaried;
        }
        if (isListed && (!heading || rows[*heading].isOpen))
            rows.push_back(
                {.name = clip.name, .folder = clip.folder, .clips = {clip.name}, .next = next, .isVaried = isVaried});
    }
    return rows;
}

} // namespace arcsketch
