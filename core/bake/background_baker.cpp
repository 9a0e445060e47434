#include "core/bake/background_baker.h"

#include "core/bake/snapshot_builder.h"
#include "core/base/stop.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace arcsketch {

namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// How long the bake of one move of a drag may go on, once there is a newer move.
constexpr auto dragGrace = 250ms;
/// How often results are published while the rest of a project is baked.
constexpr auto publishInterval = 100ms;

} // namespace

/// The thread, and all that it shares with the owner. Only the latest request is kept.
class BackgroundBaker::Worker {
public:
    struct Post {
        std::shared_ptr<const BakeSnapshot> snapshot;
        std::uint64_t answered = 0;
    };

    /// `notify` is called on the worker's thread when there is a post to take.
    explicit Worker(std::function<void()> notify) : notify_(std::move(notify)) {
        builder_.baker().setProgressHandler(std::bind_front(&Worker::noteProgress, this));
        thread_ = std::thread(&Worker::run, this);
    }

    ~Worker() {
        {
            const std::scoped_lock lock(mutex_);
            isQuitting_ = true;
            stop_.requestStop();
            wake_.notify_one();
        }
        thread_.join();
    }

    void ask(const Request& request, bool firstIsCurrent) {
        const std::scoped_lock lock(mutex_);
        const bool isOnFirst = clipInWork_ == request.first;
        const bool isUseful = request.revision == revisionInWork_ && (isOnFirst || firstIsCurrent);
        if (!isUseful && !(isOnFirst && request.scope == Scope::FirstClip))
            stop_.requestStop();
        next_ = request;
        wake_.notify_one();
    }

    Post takePost() {
        const std::scoped_lock lock(mutex_);
        return {std::move(post_.snapshot), post_.answered};
    }

    Progress progress() {
        const std::scoped_lock lock(mutex_);
        return progress_;
    }

private:
    void run() {
        std::uint64_t firstRevision = 0;
        while (const std::optional<Request> request = waitForRequest()) {
            if (std::exchange(firstRevision, request->firstRevision) != request->firstRevision)
                builder_.forgetResults();
            try {
                serve(*request);
            } catch (const Cancelled&) {
                continue; // only a newer request, or the end, cancels
            }
        }
    }

    std::optional<Request> waitForRequest() {
        std::unique_lock lock(mutex_);
        clipInWork_.clear();
        wake_.wait(lock, [this] { return next_ || isQuitting_; });
        if (isQuitting_)
            return std::nullopt;
        stop_ = {};
        builder_.baker().setStopToken(stop_);
        revisionInWork_ = next_->revision;
        clipInWork_ = next_->first;
        started_ = Clock::now();
        return std::exchange(next_, std::nullopt);
    }

    void serve(const Request& request) {
        hasUnpublished_ = false;
        builder_.setProject(request.project, request.revision);
        if (request.project.find(request.first))
            builder_.bake(request.first);
        published_ = Clock::now(); // so that the first goes out alone only where the others are slow
        for (const QString& name : request.alongWith) {
            hasUnpublished_ = true;
            if (request.project.find(name))
                builder_.bake(name);
        }
        const auto isCurrent = [this](const Shared<Clip>& clip) { return builder_.isCurrent(clip->name); };
        if (request.scope == Scope::Project && !std::ranges::all_of(request.project.clips, isCurrent)) {
            publish(0);
            for (const Shared<Clip>& clip : request.project.clips) {
                if (!turnTo(clip->name))
                    return;
                builder_.bake(clip->name);
                hasUnpublished_ = true;
            }
        }
        publish(request.number);
    }

    /// False where a newer request is waiting.
    bool turnTo(const QString& clipName) {
        const std::scoped_lock lock(mutex_);
        clipInWork_ = clipName;
        return !next_;
    }

    void noteProgress(const QString& clipName, double fraction) {
        const Clock::time_point now = Clock::now();
        if (hasUnpublished_ && now - published_ > publishInterval)
            publish(0);
        const std::scoped_lock lock(mutex_);
        progress_ = {clipName, fraction};
        if (next_ && next_->revision != revisionInWork_ && now - started_ > dragGrace)
            stop_.requestStop();
    }

    /// `answered` is the request that this finishes, or 0.
    void publish(std::uint64_t answered) {
        std::shared_ptr<const BakeSnapshot> snapshot = builder_.snapshot();
        hasUnpublished_ = false;
        published_ = Clock::now();
        {
            const std::scoped_lock lock(mutex_);
            post_ = {std::move(snapshot), std::max(answered, post_.answered)};
        }
        notify_();
    }

    std::mutex mutex_; ///< over the members down to `post_`
    std::condition_variable wake_;
    std::optional<Request> next_;
    bool isQuitting_ = false;
    StopToken stop_;
    std::uint64_t revisionInWork_ = 0;
    QString clipInWork_;
    Progress progress_;
    Post post_;

    // The thread's own.
    std::function<void()> notify_;
    SnapshotBuilder builder_;
    Clock::time_point started_;
    Clock::time_point published_;
    bool hasUnpublished_ = false;

    std::thread thread_;
};

BackgroundBaker::BackgroundBaker()
    : snapshot_(std::make_shared<BakeSnapshot>()),
      worker_(std::make_unique<Worker>([this] { emit workerPosted(QPrivateSignal()); })) {
    connect(this, &BackgroundBaker::workerPosted, this, &BackgroundBaker::takePost, Qt::QueuedConnection);
}

BackgroundBaker::~BackgroundBaker() = default;

void BackgroundBaker::request(const Project& project, const QString& first, Scope scope, const QStringList& alongWith) {
    const Project& known = wanted_.project;
    const bool isSame = wanted_.revision >= wanted_.firstRevision && project.clips == known.clips &&
                        project.tolerance == known.tolerance && project.angleTolerance == known.angleTolerance &&
                        project.stage == known.stage && project.target == known.target;
    const bool isAsked = first == wanted_.first && alongWith == wanted_.alongWith && scope == wanted_.scope;
    if (isSame && (isAsked || (isAllCurrent() && !isBusy())))
        return;
    const bool wasBusy = isBusy();
    const std::uint64_t revision = wanted_.revision + (isSame ? 0 : 1);
    wanted_ = {project, first, alongWith, scope, wanted_.number + 1, revision, wanted_.firstRevision};
    worker_->ask(wanted_, first.isEmpty() || isCurrent(first));
    if (!wasBusy)
        emit busyChanged(true);
}

void BackgroundBaker::forgetResults() {
    wanted_.firstRevision = wanted_.revision + 1;
    snapshot_ = std::make_shared<BakeSnapshot>();
}

bool BackgroundBaker::isCurrent(const QString& clipName) const {
    return snapshot_->revision == wanted_.revision && snapshot_->current.contains(clipName);
}

bool BackgroundBaker::isAllCurrent() const {
    return snapshot_->revision == wanted_.revision && snapshot_->current.size() == std::ssize(wanted_.project.clips);
}

BackgroundBaker::Progress BackgroundBaker::progress() const {
    return worker_->progress();
}

void BackgroundBaker::takePost() {
    Worker::Post post = worker_->takePost();
    if (!post.snapshot || post.snapshot->revision < wanted_.firstRevision)
        return;
    snapshot_ = std::move(post.snapshot);
    const bool wasBusy = isBusy();
    answered_ = post.answered;
    if (wasBusy && !isBusy())
        emit busyChanged(false);
    emit published();
}

} // namespace arcsketch
