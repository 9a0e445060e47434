#pragma once

#include "core/bake/bake_snapshot.h"

#include <QObject>

namespace arcsketch {

/// Bakes the editor's project on a thread of its own, and publishes snapshots of the results. Nothing here waits for a
/// bake. Call it from the thread that made it, where its signals also arrive.
class BackgroundBaker : public QObject {
    Q_OBJECT
public:
    enum class Scope {
        FirstClip, ///< for the moves of a drag; a quick bake of the move before may finish, so that something shows
        Project,
    };
    struct Progress {
        QString clip;
        double fraction = 0;
    };

    BackgroundBaker();
    /// Stops the bake, and waits for that.
    ~BackgroundBaker() override;

    /// Bakes the clip named `first` and those `alongWith` it, publishes them together, and then bakes the rest. It
    /// cancels a bake that it makes useless.
    void request(const Project& project, const QString& first, Scope scope = Scope::Project,
                 const QStringList& alongWith = {});
    /// Before the request for another project, so that a clip never shows the old result of its namesake.
    void forgetResults();

    /// Never null. It changes only just before `published`, and in forgetResults().
    const std::shared_ptr<const BakeSnapshot>& snapshot() const { return snapshot_; }
    /// Whether the snapshot has this clip as it was last requested.
    bool isCurrent(const QString& clipName) const;
    /// The same for every clip.
    bool isAllCurrent() const;
    bool isBusy() const { return answered_ != wanted_.number; }
    /// Of the clip that is being baked.
    Progress progress() const;

signals:
    void published();
    void busyChanged(bool busy);
    void workerPosted(QPrivateSignal);

private:
    struct Request {
        Project project;
        QString first;
        QStringList alongWith;
        Scope scope = Scope::Project;
        std::uint64_t number = 0;
        std::uint64_t revision = 0;      ///< of the project
        std::uint64_t firstRevision = 0; ///< results from before it are forgotten
    };
    class Worker;

    void takePost();

    Request wanted_;
    std::uint64_t answered_ = 0; ///< the last request that was finished
    std::shared_ptr<const BakeSnapshot> snapshot_;
    std::unique_ptr<Worker> worker_;
};

} // namespace arcsketch
