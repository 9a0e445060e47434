#include "app/preview/preview.h"

#include "app/document/shown_marks.h"
#include "app/preview/staged_scene.h"
#include "core/base/limits.h"
#include "core/playback/clock.h"

namespace arcsketch {

namespace {

/// An ordinary bake is over sooner, so the views change once, with its result, and in the next frame.
constexpr int longestBakeWait = 8; // ms
/// What never ends, and does not repeat, is shown for this long after its last change.
constexpr double afterLastChange = 3000; // ms

} // namespace

Preview::Preview(Document& document) : document_(document) {
    bakeWait_.setSingleShot(true);
    bakeWait_.setTimerType(Qt::PreciseTimer);
    connect(&bakeWait_, &QTimer::timeout, this, &Preview::catchUp);
    connect(&document.baker(), &BackgroundBaker::published, this, &Preview::followBaker);
    connect(&document, &Document::changed, this, &Preview::followDocument);
    connect(&document, &Document::wasReset, this, [this] {
        caster_.reset();
        target_.reset();
        lastActors_.clear();
        pin({});
        transport_.setRange({});
        setTargetRule(TargetRule::Stays);
        setMode(Mode::Edit);
    });
    connect(&linkShots_, &LinkShots::moved, this, &Preview::moved);
    connect(&transport_, &Transport::stateChanged, this, &Preview::buildScene);
    connect(&transport_, &Transport::played, this, &Preview::playOn);
    connect(&transport_, &Transport::moved, this, [this] {
        if (take_ && transport_.time() > take_->head)
            recordUpTo(transport_.time());
        emit moved();
    });
}

void Preview::setMode(Mode mode) {
    // A short clip that is looping has its playhead anywhere, and at the very end there is nothing left to play.
    const double time = playhead(), left = recordedSpan() - time;
    const bool isWorthPlaying = left > (transport_.isPlaying() ? 5000 : 1000) && !take_;
    if (std::exchange(mode_, mode) == mode)
        return;
    playtest_ = {};
    startOver();
    if (mode == Mode::Playtest ? isWorthPlaying : !pinned().isEmpty() && !take_)
        transport_.seek(time);
}

void Preview::pin(const QStringList& clips) {
    pins_.set(clips);
    followPlayed();
}

void Preview::selectInside(const QStringList& ancestry) {
    if (ancestry.isEmpty())
        return;
    pins_.enter(document_.project(), ancestry);
    document_.selectClip(pins_.breadcrumb().last());
    followPlayed(); // the breadcrumb may be all that has changed
}

void Preview::followRenames() {
    const Project& project = document_.project();
    const Project before = std::exchange(seen_, project);
    for (std::size_t index = 0; before.clips.size() == project.clips.size() && index < project.clips.size(); ++index) {
        const QString &from = before.clips[index]->name, &to = project.clips[index]->name;
        if (from == to || project.find(from))
            continue;
        for (QString* name : {&played_, &followedClip_})
            *name = *name == from ? to : *name;
        pins_.rename(from, to);
        if (take_)
            take_->rename(from.toStdString(), to.toStdString());
    }
}

void Preview::followDocument() {
    followRenames();
    selected_ = document_.selection().clip;
    if (const std::optional<Item>& item = document_.selection().item; item && item->lane == Lane::Actors)
        lastActors_[selected_] = item->index;
    if (targetRule_ == TargetRule::FollowsClip && !document_.project().find(followedClip_))
        setTargetRule(TargetRule::Stays);
    followPlayed();
}

void Preview::followPlayed() {
    if (!document_.isDragging() ||
        !pins_.breadcrumb().contains(selected_)) // a new stroke is selected before its drag ends
        pins_.follow(document_.project(), selected_);
    document_.setPinned(pins_.clips());
    transport_.setPinned(!pins_.clips().isEmpty());
    if (const QString played = pins_.clips().value(0, selected_); std::exchange(played_, played) != played) {
        if (mode_ == Mode::Edit) {
            caster_.reset();
            target_.reset();
        }
        isCasterBorrowed_ = true;
        mustStartOver_ = true;
        transport_.setRange({});
    }
    if (isBaked())
        catchUp();
    else if (!bakeWait_.isActive())
        bakeWait_.start(longestBakeWait);
}

bool Preview::isBaked() const {
    const auto isCurrent = [this](const QString& name) { return name.isEmpty() || document_.baker().isCurrent(name); };
    return isCurrent(selected_) && std::ranges::all_of(pins_.clips(), isCurrent);
}

void Preview::followBaker() {
    const bool isNew = &document_.baker().snapshot()->library.content() != &library_.content();
    if (isNew || bakeWait_.isActive() || mustStartOver_)
        catchUp();
}

void Preview::takeLibrary() {
    library_ = document_.baker().snapshot()->library;
    hasOneTarget_ = hasOneTarget(document_);
}

void Preview::catchUp() {
    bakeWait_.stop();
    if (mustStartOver_)
        return startOver();
    takeLibrary();
    if (playedClip() || isBaked())
        buildScene();
    else
        emit changed(); // it has only been renamed, and plays on under its old name
}

void Preview::startOver() {
    take_.reset();
    playtest_.forgetTake();
    takeLibrary();
    mustStartOver_ = !playedClip() && !isBaked();
    mustFindEnd_ = true;
    transport_.seek(0);
    if (mode_ == Mode::Preview && targetRule_ != TargetRule::Stays) {
        buildScene(); // for where the target starts
        take_ = Take{.launches = {launchAt(0)}};
        take_->recordTarget(0, target());
    }
    buildScene();
}

Launch Preview::launchAt(double time) const {
    return {played_.toStdString(), time, aimOf(played_), mode_ != Mode::Edit};
}

std::vector<Launch> Preview::launches() const {
    return take_ ? take_->launchesIn(library_) : played_.isEmpty() ? std::vector<Launch>() : std::vector{launchAt(0)};
}

void Preview::buildScene() {
    if (mode_ == Mode::Playtest)
        return buildPlaytestScene();
    targetMotion_ = {};
    if (mode_ == Mode::Preview && targetRule_ == TargetRule::FollowsClip) {
        if (const auto& followed = document_.baked(followedClip_).clip)
            targetMotion_ = TargetMotion::following(followed);
    }
    if (take_ && targetRule_ == TargetRule::FollowsPointer && !take_->targetTrail.empty())
        targetMotion_ = TargetMotion::along(take_->targetTrail);
    const std::vector<Launch> launched = take_ || playedClip() ? launches() : std::vector<Launch>();
    scene_ = stagedScene(library_, launched, targetMotion_);
    buildComparedScene(launched);

    // Finding the end of a whole fight is too slow for each move of a drag, and the ruler should hold still too.
    const bool keepsEnd = document_.isDragging() && (!pinned().isEmpty() || document_.content<Encounter>());
    if (std::exchange(mustFindEnd_, false) || !keepsEnd)
        end_ = findEnd();
    const bool runsOn = take_ && (transport_.isLooping() || targetRule_ != TargetRule::Stays || isSwitching());
    transport_.setLength(runsOn || mustStartOver_ ? INFINITY : take_ ? std::max(end_, take_->head) : end_);
    emit changed();
}

void Preview::buildComparedScene(std::vector<Launch> launches) {
    const BakedClip* other = library_.clip(compared().toStdString());
    if (!other) {
        comparedScene_ = {};
        return;
    }
    for (Launch& launch : launches) {
        launch.clip = other->name;
        if (mode_ == Mode::Edit)
            launch.aim = aimOf(compared());
        else if (launch.aim && !caster_)
            launch.aim->caster = other->from;
    }
    comparedScene_ = stagedScene(library_, std::move(launches), targetMotion_);
}

double Preview::findEnd() const {
    const double end = std::max(scene_.end(), comparedScene_.end());
    const BakedClip* clip = playedClip();
    if (std::isfinite(end) || take_ || (clip && periodOf(*clip) > 0 && clip->life < 0))
        return end;
    return std::max(lastChangeIn(scene_), lastChangeIn(comparedScene_)) + afterLastChange;
}

std::optional<Aim> Preview::aimOf(const QString& clipName) const {
    if (mode_ == Mode::Preview)
        return Aim{caster(), target()};
    const BakeResult& result = document_.baked(clipName);
    if (mode_ == Mode::Playtest || !hasOneTarget_ || !usesOwnTarget(result))
        return std::nullopt;
    return Aim{result.clip->from, library_.content().target};
}

bool Preview::hasCaster() const {
    const Clip* played = document_.project().find(played_);
    return played && !played->as<Encounter>();
}

Vec2 Preview::caster() const {
    const BakedClip* clip = playedClip();
    if (!clip)
        return caster_.value_or(Vec2());
    // An enemy's route belongs where it was drawn, rather than where some spell was cast from.
    const bool isActor = clip->visible && library_.playable(clip->name).usesRoot && !clip->seeks;
    return !hasCaster() || (isCasterBorrowed_ && isActor) ? clip->from : caster_.value_or(clip->from);
}

Vec2 Preview::target() const {
    if (mode_ == Mode::Playtest)
        return playtest_.targetAt(transport_.time());
    const bool live = targetRule_ == TargetRule::FollowsPointer && (!take_ || transport_.time() >= take_->head);
    if (targetMotion_.position && !live)
        return targetMotion_.at(transport_.time());
    if (isAtProjectTarget() || (hasOneTarget_ && !target_))
        return document_.project().target.positionOn(document_.project().stage);
    const BakedClip* clip = playedClip();
    if (target_ || !clip)
        return target_.value_or(Vec2());
    return clip->to == clip->from ? clip->from + Vec2{200, 0} : clip->to; // or one would hide the other
}

void Preview::setCaster(Vec2 position) {
    isCasterBorrowed_ = false;
    caster_ = position;
    if (take_) { // a beam that stays on the target stays on the caster too
        for (Launch& launch : take_->launches)
            if (launch.aim && library_.clip(launch.clip) && library_.playable(launch.clip).aimsAfresh)
                launch.aim->caster = position;
    }
    buildScene();
}

void Preview::setTarget(Vec2 position) {
    if (isAtProjectTarget())
        return moveTarget(document_, position);
    target_ = position;
    if (targetRule_ != TargetRule::FollowsPointer || !transport_.isPlaying()) // or the next tick records it
        buildScene();
}

void Preview::setTargetRule(TargetRule rule, const QString& followedClip) {
    targetRule_ = rule;
    followedClip_ = followedClip;
    startOver();
}

Take& Preview::takeFromNow() {
    if (!take_)
        take_ = Take{.launches = launches()};
    take_->cutAt(transport_.time());
    return *take_;
}

void Preview::fireAt(Vec2 point) {
    Take& take = takeFromNow();
    if (targetRule_ == TargetRule::FollowsPointer) // or a move made while paused would count again after the launch
        take.recordTarget(take.head, point);
    take.launches.push_back({played_.toStdString(), take.head, Aim{caster(), point}});
    buildScene();
    transport_.setPlaying(true);
}

void Preview::switchTo(const QString& clipName, double fade) {
    Take& take = takeFromNow();
    if (take.switches.empty() && !take.launches.empty()) { // the shot in the air becomes the body
        take.switches.push_back({take.launches.back().time, take.launches.back().clip, 0});
        take.launches.pop_back();
    }
    take.switches.push_back({take.head, clipName.toStdString(), fade});
    buildScene();
    transport_.setPlaying(true);
}

void Preview::recordUpTo(double time) {
    if (time > longestTake)
        return startOver();
    take_->head = time;
    if (targetRule_ == TargetRule::FollowsPointer)
        take_->recordTarget(time, target());
    if (transport_.isLooping() && playedClip() && !isSwitching() && time > end_ + Transport::rest)
        take_->launches.push_back(launchAt(time));
    buildScene();
}

std::optional<Body> Preview::switchedBody() const {
    return take_ ? take_->switchedBodyAt(library_, transport_.time()) : std::nullopt;
}

bool Preview::bodies(std::vector<Body>& bodies, Ribbons& ribbons) const {
    const double time = transport_.time();
    const bool complete = playtest_.covers(time) ? playtest_.bodiesAt(time, bodies, ribbons)
                                                 : scene_.bodiesAt(time, bodies, ribbons, limits::liveBodies);
    if (const std::optional<Body> switched = switchedBody())
        bodies.push_back(*switched);
    return complete && linkShots_.addBodies(bodies, ribbons, limits::liveBodies);
}

std::vector<FiredEvent> Preview::flashes() const {
    constexpr std::size_t mostShown = 60;
    if (playtest_.covers(transport_.time())) {
        const auto fired = playtest_.eventsIn(transport_.time() - flashTime, transport_.time());
        return {fired.end() - static_cast<std::ptrdiff_t>(std::min(fired.size(), mostShown)), fired.end()};
    }
    std::vector<FiredEvent> events;
    scene_.eventsIn(transport_.time() - flashTime, transport_.time(), events, mostShown);
    return events;
}

double Preview::duration() const {
    return mode_ != Mode::Edit ? recordedSpan() : clip() ? clip()->duration : 0;
}

double Preview::slowness() const {
    const Playable& playable = library_.playable(played_.toStdString());
    return leavesAsDrawn(playable) ? 1 : Placement(playable.clip(), aimOf(played_)).slowness();
}

double Preview::recordedSpan() const {
    if (take_)
        return take_->head;
    if (mode_ == Mode::Playtest) {
        const double end = std::isfinite(playtest_.end()) ? playtest_.end() : end_;
        return std::max(playtest_.head(), std::isfinite(end) ? end : transport_.time());
    }
    if (!playedClip())
        return 0;
    const double pass = playedClip()->duration * slowness();
    if (std::isfinite(end_))
        return std::max(end_, pass);
    return playedClip()->after == After::PingPong ? pass + periodOf(*playedClip()) : pass;
}

double Preview::span() const {
    if (take_ || (mode_ == Mode::Playtest && (playtest_.head() > end_ || std::isinf(end_))))
        return (std::floor(recordedSpan() / takeGrowth) + 1) * takeGrowth;
    if (mode_ == Mode::Playtest) // a ghost may be hit before the end
        return std::max({recordedSpan(), end_, 1.0});
    return recordedSpan() > 0 ? recordedSpan() : 1000;
}

double Preview::playhead() const {
    const double time = transport_.time(), last = recordedSpan();
    if (time <= transport_.reach() && !transport_.isPlaying())
        return time;
    if (time <= last || take_ || mode_ == Mode::Playtest || std::isfinite(end_) || !playedClip() ||
        periodOf(*playedClip()) <= 0)
        return std::min(time, last);
    const double loopStart = playedClip()->loopStart * slowness();
    return loopStart + std::fmod(time - loopStart, last - loopStart);
}

std::vector<double> Preview::shotTimes() const {
    std::vector<double> times;
    if (mode_ == Mode::Edit && clip()) {
        for (const BakedSpawn& spawn : clip()->spawns)
            times.push_back(spawn.t);
        return times;
    }
    for (const Launch& launch : scene_.launches())
        times.push_back(launch.time);
    if (take_)
        for (const Take::Switch& change : take_->switches)
            times.push_back(change.time);
    return times;
}

} // namespace arcsketch
