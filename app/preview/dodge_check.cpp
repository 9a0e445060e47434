#include "app/preview/dodge_check.h"

#include "app/render/excerpt.h"
#include "core/bake/baker.h"
#include "core/base/stop.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"
#include "core/model/variants.h"

namespace arcsketch {

namespace {

DodgeJob jobOf(const Project& project, const QString& clip, Baker& baker) {
    checkReferences(extractClips(project, {clip}));
    DodgeJob job{Library(baker.withSpawns(project, clip)), clip.toStdString(), project.target.speed};
    job.length = lengthAgainstTarget(job.library, job.clip);
    return job;
}

bool isSameJob(const DodgeJob& a, const DodgeJob& b) {
    const auto isSame = [](const auto& one, const auto& other) { return one == other || *one == *other; };
    return a.clip == b.clip && hasSameTarget(a, b) && std::ranges::equal(a.content().clips, b.content().clips, isSame);
}

} // namespace

struct DodgeCheck::Request {
    Project project;
    QString clip;
    QStringList variants; ///< the one on show first
    QList<Answer> known;
};

DodgeCheck::DodgeCheck(Document& document, Preview& preview)
    : document_(document), preview_(preview), baker_(std::make_unique<Baker>()) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(QThread::LowPriority);
    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &DodgeCheck::start);
    connect(&document, &Document::wasReset, this, &DodgeCheck::close);
    connect(&document, &Document::settled, this, &DodgeCheck::followDocument);
    connect(&preview, &Preview::changed, this, &DodgeCheck::followDocument);
}

DodgeCheck::~DodgeCheck() {
    stop_.requestStop();
}

void DodgeCheck::open() {
    if (preview_.played().isEmpty())
        return;
    if (preview_.pinned().isEmpty()) // so that its bullets can be selected and tuned
        preview_.selectInside({preview_.played()});
    if (isOpen_ && answer().isCurrent)
        return showAnswer();
    isOpen_ = true;
    followDocument();
    mustShow_ = true;
    start();
}

void DodgeCheck::close() {
    stop_.requestStop();
    pause_.stop();
    isOpen_ = isBusy_ = mustShow_ = false;
    clip_.clear();
    answers_.clear();
    passOnGhost();
    emit changed();
}

void DodgeCheck::setComparesVariants(bool compares) {
    comparesVariants_ = compares;
    if (isOpen_)
        start();
}

void DodgeCheck::setShowsMap(bool shows) {
    showsMap_ = shows;
    emit changed();
}

QStringList DodgeCheck::variants() const {
    const Project& project = document_.project();
    if (!comparesVariants_)
        return {project.shownVariant};
    // A variant that changes nothing stands for the original.
    const auto changesNothing = [](const Variant& variant) { return variant.changes.empty(); };
    QStringList names(std::ranges::none_of(project.variants, changesNothing) ? 1 : 0);
    for (const Variant& variant : project.variants)
        names << variant.name;
    return names;
}

void DodgeCheck::followDocument() {
    if (!isOpen_ || (clip_ == preview_.played() && project_ == document_.project()))
        return;
    if (preview_.played().isEmpty())
        return close();
    const QString before = std::exchange(clip_, preview_.played());
    if (before != clip_ && document_.project().find(before)) // or it has only been renamed
        answers_.clear();
    project_ = document_.project();
    for (Answer& answer : answers_)
        answer.isCurrent = false;
    stop_.requestStop();
    mustShow_ = false;
    isBusy_ = true;
    progress_ = 0;
    pause_.start();
    passOnGhost();
    emit changed();
}

void DodgeCheck::start() {
    if (document_.isDragging())
        return pause_.start();
    pause_.stop();
    stop_.requestStop();
    stop_ = {};
    Request request{project_, clip_, QStringList{project_.shownVariant} + variants(), answers_.values()};
    request.variants.removeDuplicates();
    isBusy_ = true;
    progress_ = 0;
    thread_.start([this, request, stop = stop_] { work(request, stop); });
    emit changed();
}

void DodgeCheck::work(Request request, const StopToken& stop) {
    const auto post = [&](const std::function<void()>& change) {
        QMetaObject::invokeMethod(this, [stop, change] {
            if (!stop.isStopRequested())
                change();
        });
    };
    double partsDone = 0; // a part for each variant, and one for the map
    const DodgeProgress progress = [&](double fraction) {
        if (stop.isStopRequested())
            throw Cancelled();
        progress_ = (partsDone + fraction) / static_cast<double>(request.variants.size() + 1);
    };
    baker_->setStopToken(stop);
    for (const QString& variant : std::as_const(request.variants)) {
        Answer answer;
        const auto postAnswer = [&] {
            answer.isCurrent = true;
            post([this, variant, answer] { publish(variant, answer); });
            ++partsDone;
        };
        try {
            answer.job = jobOf(withVariant(request.project, variant), request.clip, *baker_);
            for (const Answer& known : std::as_const(request.known))
                if (known.result && !answer.spots && isSameJob(known.job, answer.job))
                    answer = known;
            if (!answer.result)
                answer.result = std::make_shared<const DodgeResult>(solveDodge(answer.job, progress));
            postAnswer();
            if (variant == request.variants.first()) {
                if (!answer.spots)
                    answer.spots = std::make_shared<const SafeSpots>(findSafeSpots(answer.job, progress));
                postAnswer();
            }
            request.known << answer;
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            answer = {.problem = tr("It cannot be checked: %1").arg(QString::fromUtf8(error.what()))};
            postAnswer();
        }
    }
    post([this] {
        isBusy_ = false;
        emit changed();
    });
}

void DodgeCheck::publish(const QString& variant, const Answer& answer) {
    answers_[variant] = answer;
    if (std::exchange(mustShow_, false) && !document_.isDragging())
        showAnswer();
    else
        passOnGhost();
    emit changed();
}

void DodgeCheck::passOnGhost() {
    const Answer shown = answer();
    if (shown.result && preview_.playtest().hasGhost())
        preview_.setGhost(shown.result->route, shown.result->until);
    else if (!isOpen_ || answers_.isEmpty())
        preview_.setGhost({}, 0);
}

void DodgeCheck::showGhost(double time, bool plays) {
    const Answer shown = answer();
    preview_.setMode(Mode::Playtest);
    preview_.setGhost(shown.result->route, shown.result->until);
    preview_.startOver();
    preview_.transport().setPlaying(plays);
    preview_.transport().seek(time);
}

void DodgeCheck::showAnswer() {
    const std::shared_ptr<const DodgeResult> result = answer().result;
    constexpr double lastMoments = 3000; // ms
    if (!result)
        return;
    if (result->verdict == Verdict::Impossible)
        showGhost(result->until, false);
    else
        showGhost(result->verdict == Verdict::Unknown ? std::max(result->until - lastMoments, 0.0) : 0, true);
}

void DodgeCheck::showTightest() {
    if (const std::shared_ptr<const DodgeResult> result = answer().result)
        showGhost(result->verdict == Verdict::Dodgeable ? result->tightest.time : result->until, false);
}

} // namespace arcsketch
