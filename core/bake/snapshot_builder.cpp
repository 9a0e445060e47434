#include "core/bake/snapshot_builder.h"

#include "core/base/error.h"
#include "core/playback/validate.h"

namespace arcsketch {

void SnapshotBuilder::setProject(const Project& project, std::uint64_t revision) {
    if (std::exchange(draft_.revision, revision) == revision)
        return;
    libraryIsStale_ |= project.stage != project_.stage || project.target != project_.target;
    project_ = project;
    draft_.current.clear();
    const QStringList list = project.clipNames();
    const QSet<QString> names(list.begin(), list.end());
    libraryIsStale_ |= draft_.results.removeIf([&](const auto& result) { return !names.contains(result.key()); }) > 0;
}

void SnapshotBuilder::forgetResults() {
    draft_ = {};
}

void SnapshotBuilder::bake(const QString& clipName) {
    if (isCurrent(clipName))
        return;
    const std::shared_ptr<const BakeResult> old = draft_.results.value(clipName);
    std::shared_ptr<const BakeResult> result = old;
    try {
        Export baked = baker_.withSpawns(project_, clipName);
        if (!old || old->withSpawns.clips != baked.clips)
            result = std::make_shared<BakeResult>(resultOf(clipName, std::move(baked)));
    } catch (const std::runtime_error& error) { // an Error, or the player's BadExport
        if (const QString problem = QString::fromUtf8(error.what()); !old || old->problem != problem)
            result = std::make_shared<BakeResult>(BakeResult{.problem = problem});
    }
    if (result != old) {
        draft_.results.insert(clipName, result);
        libraryIsStale_ = true;
    }
    draft_.current << clipName;
    for (const QString& spawned : result->spawned)
        bake(spawned);
}

BakeResult SnapshotBuilder::resultOf(const QString& clipName, Export withSpawns) {
    BakeResult result{.clip = baker_.clip(project_, clipName),
                      .withSpawns = std::move(withSpawns),
                      .length = baker_.length(project_, clipName),
                      .stepTimes = baker_.stepTimes(project_, clipName),
                      .timing = baker_.timing(project_, clipName)};
    validate(*result.clip);
    for (const auto& clip : result.withSpawns.clips)
        if (clip != result.clip)
            result.spawned << QString::fromStdString(clip->name);
    return result;
}

/// An older result may spawn a clip that has since been deleted or broken.
Export SnapshotBuilder::playableClips() const {
    QSet<QString> lost;
    const auto isLost = [&](const QString& name) { return !draft_.of(name).clip || lost.contains(name); };
    for (qsizetype known = -1; std::exchange(known, lost.size()) != lost.size();)
        for (auto result = draft_.results.cbegin(); result != draft_.results.cend(); ++result)
            if (std::ranges::any_of((*result)->spawned, isLost))
                lost << result.key();
    Export playable = emptyExportOf(project_);
    for (const Shared<Clip>& clip : project_.clips)
        if (!isLost(clip->name))
            playable.clips.push_back(draft_.of(clip->name).clip);
    return playable;
}

std::shared_ptr<const BakeSnapshot> SnapshotBuilder::snapshot() {
    if (libraryIsStale_) {
        try {
            draft_.library = Library(playableClips(), draft_.library);
            libraryIsStale_ = false;
        } catch (const BadExport&) { // old and new results together nest too deep, until the old are replaced
            libraryIsStale_ = true;
        }
    }
    return std::make_shared<const BakeSnapshot>(draft_);
}

} // namespace arcsketch
