#include "core/bake/baker.h"

#include "core/bake/bake_clip.h"
#include "core/bake/composite_motion.h"
#include "core/bake/encounter_motion.h"
#include "core/bake/memory_share.h"
#include "core/bake/rounding.h"
#include "core/bake/trajectory_motion.h"
#include "core/bake/volley_motion.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/stop.h"
#include "core/base/text.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"

#include <QHash>

#include <map>
#include <set>

namespace arcsketch {

namespace {

constexpr double motionShare = 0.25; // about how much of a clip's work comes before its keys

/// One version of a clip, and what was made of it.
struct Entry {
    Entry(Shared<Clip> source, Tolerances within, QStringList names, std::size_t& projectBytes)
        : clip(std::move(source)), tolerances(within), references(std::move(names)), memory(projectBytes) {}

    Shared<Clip> clip;
    Tolerances tolerances;
    std::optional<EncounterSetting> setting; ///< for an encounter
    QStringList references;
    MemoryShare memory;
    std::vector<std::shared_ptr<Entry>> madeFrom; ///< the versions of other clips that shaped it
    std::shared_ptr<const ExactMotion> motion;
    std::shared_ptr<const Timing> timing; ///< of a trajectory
    std::vector<StepTime> stepTimes;      ///< of a storyboard
    Burst burst;
    /// Made on demand, so that a clip too large is refused before those inside it are baked.
    std::shared_ptr<const BakedClip> baked;
    std::optional<Error> failure; ///< kept, as finding it out again may take seconds
    QStringList spawned;          ///< known once it is baked
    std::uint64_t checkedIn = 0;  ///< the last request that found it current
    int depth = 0;                ///< levels of clips that it names
};

template <class Work>
void attemptOn(Entry& entry, const Work& work) {
    try {
        if (!entry.failure)
            work();
    } catch (const ProjectTooLarge&) {
        throw; // not kept, as removing another clip can mend it
    } catch (const Error& error) {
        entry.failure = error.at(placeOfClip(entry.clip->name));
    }
    if (entry.failure)
        throw Error(*entry.failure);
}

} // namespace

class Baker::Cache {
public:
    StopToken stopToken;
    std::function<void(const QString&, double)> onProgress;

    /// Starts a request, in which each clip is compared with the project only once.
    void begin(const Project& project) {
        project_ = &project;
        ++request_;
        if (indices_.size() != std::ssize(project.clips))
            reindex();
    }

    /// Brings that clip and all that it names up to date.
    Entry& update(const QString& name) {
        root_ = name;
        return *update(name, 0);
    }

    const std::shared_ptr<const BakedClip>& bakedOf(Entry& entry) {
        if (entry.baked)
            return entry.baked;
        attemptOn(entry, [&] {
            BakedClip baked = bakeClip(*entry.clip, *entry.motion, entry.tolerances, progressOf(entry, motionShare, 1));
            entry.memory.add(baked);
            entry.baked = std::make_shared<BakedClip>(std::move(baked));
        });
        std::set<std::string_view> listed;
        for (const BakedSpawn& spawn : entry.baked->spawns)
            if (listed.insert(spawn.clip).second)
                entry.spawned << QString::fromStdString(spawn.clip);
        if (const std::string& onHit = entry.baked->onHit; !onHit.empty() && !listed.contains(onHit))
            entry.spawned << QString::fromStdString(onHit);
        return entry.baked;
    }

    int indexOf(const QString& name) {
        const int known = indices_.value(name, -1);
        if (known >= 0 && known < std::ssize(project_->clips) && project_->clips[known]->name == name)
            return known;
        reindex();
        return indices_.value(name, -1);
    }

    /// Also forgets the clips that are gone.
    void reindex() {
        indices_.clear();
        for (int i = static_cast<int>(project_->clips.size()) - 1; i >= 0; --i)
            indices_.insert(project_->clips[i]->name, i);
        entries_.removeIf([this](const auto& entry) { return !indices_.contains(entry.key()); });
    }

private:
    std::shared_ptr<Entry> update(const QString& name, int level) {
        const int index = indexOf(name);
        std::shared_ptr<Entry> entry = entries_.value(name);
        const bool isChecked = entry && entry->checkedIn == request_;
        if (index < 0 || level + (isChecked ? entry->depth : 0) > limits::clipDepth)
            refuseReferences();
        if (isChecked)
            return entry;

        const Shared<Clip>& clip = project_->clips[index];
        const bool isSame = entry && entry->clip == clip && entry->tolerances == tolerances() &&
                            (!entry->setting || entry->setting == setting());
        const QStringList references = isSame ? entry->references : referencesOf(*clip);
        int depth = 0;
        for (const QString& other : references)
            depth = std::max(depth, update(other, level + 1)->depth + 1);

        const auto isCurrent = [this](const auto& part) { return entries_.value(part->clip->name) == part; };
        if (!isSame || !std::ranges::all_of(entry->madeFrom, isCurrent)) {
            entry = std::make_shared<Entry>(clip, tolerances(), references, bytes_);
            entries_.insert(name, entry);
        }
        attemptOn(*entry, [&] {
            if (!entry->motion)
                makeMotion(*entry);
        });
        entry->clip = clip; // an equal copy, which from now on compares by its address
        entry->checkedIn = request_;
        entry->depth = depth;
        return entry;
    }

    /// For a missing name, a cycle or nesting too deep: the model knows how to word each.
    [[noreturn]] void refuseReferences() const {
        checkReferences(extractClips(*project_, {root_}));
        throw std::logic_error("the baker and the model disagree about references");
    }

    void makeMotion(Entry& entry) {
        const Clip& clip = *entry.clip;
        entry.madeFrom.clear();
        const auto use = [&](const QString& name) -> Entry& {
            if (name.isEmpty())
                throw Error(Text::tr("one of the clips in it has no name"));
            return *entry.madeFrom.emplace_back(entries_.value(name));
        };
        const auto find = [&](const QString& name) {
            Entry& inner = use(name);
            checkMixable(clip.name, *inner.clip);
            return innerClipOf(inner);
        };
        const BakeProgress progress = progressOf(entry, 0, motionShare);
        using Made = std::shared_ptr<const ExactMotion>;
        Made motion = clip.visit(
            [&](const Trajectory& trajectory) -> Made {
                const auto made =
                    std::make_shared<TrajectoryMotion>(clip, trajectory, entry.tolerances.angle, progress);
                entry.timing = {made, &made->timing()};
                return made;
            },
            [&](const Volley& volley) -> Made {
                const BakedClip* shot = volley.clip.isEmpty() ? nullptr : bakedOf(use(volley.clip)).get();
                const Clip* shape = volley.shape.isEmpty() ? nullptr : &*use(volley.shape).clip;
                const auto made = std::make_shared<VolleyMotion>(clip, volley, shot, shape);
                entry.burst = burstOf(clip, *made, shot ? use(volley.clip).burst : Burst());
                return made;
            },
            [&](const Storyboard& storyboard) -> Made {
                const auto made = std::make_shared<CompositeMotion>(clip, storyboard, find, entry.tolerances, progress);
                entry.stepTimes = made->stepTimes();
                return made;
            },
            [&](const Blend& blend) -> Made {
                return std::make_shared<CompositeMotion>(clip, blend, find, entry.tolerances, progress);
            },
            [&](const Encounter& encounter) -> Made {
                const auto findActor = [&](const QString& name) -> const BakedClip& { return *bakedOf(use(name)); };
                return std::make_shared<EncounterMotion>(clip, encounter, findActor, entry.setting.emplace(setting()));
            });
        entry.memory.add(*motion);
        entry.motion = std::move(motion);
    }

    /// Where that is cheap, its real count of keys replaces the estimate, which knows nothing of turns between steps.
    InnerClip innerClipOf(Entry& entry) {
        constexpr std::size_t fewBreaks = 10'000;
        const MotionSummary& summary = entry.motion->summary();
        if (!entry.timing && summary.breaks.size() > fewBreaks)
            return {entry.motion, summary.innerKeys};
        return {entry.motion, std::max(static_cast<double>(bakedOf(entry)->keys.size()) - 2, 0.0)};
    }

    /// For a part of the entry's work, which it reports as begun.
    BakeProgress progressOf(const Entry& entry, double from, double to) const {
        auto report = [this, name = entry.clip->name, from, to](double fraction) {
            if (onProgress)
                onProgress(name, mix(from, to, fraction));
            if (stopToken.isStopRequested())
                throw Cancelled();
        };
        report(0);
        return report;
    }

    Tolerances tolerances() const { return {project_->tolerance, project_->angleTolerance}; }
    EncounterSetting setting() const {
        return {static_cast<double>(project_->stage.width), project_->target.positionOn(project_->stage)};
    }

    std::size_t bytes_ = 0; ///< that the entries hold
    QHash<QString, std::shared_ptr<Entry>> entries_;
    QHash<QString, int> indices_; ///< where each clip was last seen in the project
    const Project* project_ = nullptr;
    QString root_;
    std::uint64_t request_ = 0;
};

Export emptyExportOf(const Project& project) {
    return {.stage = {static_cast<double>(project.stage.width), static_cast<double>(project.stage.height)},
            .target = rounded(project.target.positionOn(project.stage)),
            .targetRadius = rounded(project.target.radius)};
}

Baker::Baker() : cache_(std::make_unique<Cache>()) {}

Baker::~Baker() = default;

void Baker::setStopToken(StopToken token) {
    cache_->stopToken = std::move(token);
}

void Baker::setProgressHandler(std::function<void(const QString&, double)> handler) {
    cache_->onProgress = std::move(handler);
}

std::shared_ptr<const BakedClip> Baker::clip(const Project& project, const QString& name) {
    cache_->begin(project);
    return cache_->bakedOf(cache_->update(name));
}

Export Baker::withSpawns(const Project& project, const QString& name) {
    cache_->begin(project);
    std::map<int, std::shared_ptr<const BakedClip>> found;
    for (QStringList wanted{name}; !wanted.isEmpty();) {
        Entry& entry = cache_->update(wanted.takeLast());
        if (found.emplace(cache_->indexOf(entry.clip->name), cache_->bakedOf(entry)).second)
            wanted << entry.spawned;
    }
    Export result = emptyExportOf(project);
    for (const auto& [index, baked] : found)
        result.clips.push_back(baked);
    return result;
}

Export Baker::all(const Project& project) {
    checkNames(project);
    cache_->begin(project);
    cache_->reindex();
    for (const Shared<Clip>& each : project.clips)
        cache_->update(each->name);
    Export result = emptyExportOf(project);
    for (const Shared<Clip>& each : project.clips)
        result.clips.push_back(cache_->bakedOf(cache_->update(each->name)));
    return result;
}

double Baker::length(const Project& project, const QString& name) {
    cache_->begin(project);
    Entry& entry = cache_->update(name);
    if (entry.timing)
        return entry.timing->length();
    const std::vector<Key>& keys = cache_->bakedOf(entry)->keys;
    double sum = 0;
    for (std::size_t i = 1; i < keys.size(); ++i)
        if (rounded(keys[i].t - keys[i - 1].t) > keyTick) // not a jump
            sum += distance(keys[i - 1].position(), keys[i].position());
    return sum;
}

std::vector<StepTime> Baker::stepTimes(const Project& project, const QString& name) {
    cache_->begin(project);
    return cache_->update(name).stepTimes;
}

std::shared_ptr<const Timing> Baker::timing(const Project& project, const QString& name) {
    cache_->begin(project);
    return cache_->update(name).timing;
}

} // namespace arcsketch
