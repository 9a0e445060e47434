#include "app/preview/preview.h"

#include "app/document/shown_marks.h"
#include "core/base/limits.h"
#include "core/playback/clock.h"

namespace arcsketch {

namespace {

constexpr double longestTake = 10 * 60'000; // ms; then it starts over, so that a forgotten window stays small
/// An ordinary bake is over sooner, so the views change once, with its result, and in the next frame.
constexpr int longestBakeWait = 8; // ms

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
        setTargetRule(TargetRule::Stays);
        setMode(Mode::Edit);
    });
    connect(&linkShots_, &LinkShots::moved, this, &Preview::moved);
    connect(&transport_, &Transport::stateChanged, this, &Preview::buildScene);
    connect(&transport_, &Transport::moved, this, [this] {
        if (take_ && transport_.time() > take_->head)
            recordUpTo(transport_.time());
        emit moved();
    });
}

void Preview::setMode(Mode mode) {
    if (std::exchange(mode_, mode) != mode)
        startOver();
}

void Preview::followRenames() {
    const Project& project = document_.project();
    const Project before = std::exchange(seen_, project);
    for (std::size_t index = 0; before.clips.size() == project.clips.size() && index < project.clips.size(); ++index) {
        const QString &from = before.clips[index]->name, &to = project.clips[index]->name;
        if (from == to || project.find(from))
            continue;
        for (QString* name : {&selected_, &followedClip_})
            *name = *name == from ? to : *name;
        if (take_)
            take_->rename(from.toStdString(), to.toStdString());
    }
}

void Preview::followDocument() {
    followRenames();
    if (targetRule_ == TargetRule::FollowsClip && !document_.project().find(followedClip_))
        setTargetRule(TargetRule::Stays);
    if (std::exchange(selected_, document_.selection().clip) != selected_) {
        caster_.reset();
        target_.reset();
        mustStartOver_ = true;
    }
    if (isSelectionBaked())
        catchUp();
    else if (!bakeWait_.isActive())
        bakeWait_.start(longestBakeWait);
}

bool Preview::isSelectionBaked() const {
    return selected_.isEmpty() || document_.baker().isCurrent(selected_);
}

void Preview::followBaker() {
    const bool isNew = &document_.baker().snapshot()->library.content() != &library_.content();
    if (isNew || bakeWait_.isActive() || mustStartOver_)
        catchUp();
}

void Preview::catchUp() {
    bakeWait_.stop();
    if (mustStartOver_)
        return startOver();
    library_ = document_.baker().snapshot()->library;
    if (clip() || isSelectionBaked())
        buildScene();
    else
        emit changed(); // it has only been renamed, and plays on under its old name
}

void Preview::startOver() {
    take_.reset();
    library_ = document_.baker().snapshot()->library;
    mustStartOver_ = !clip() && !isSelectionBaked();
    transport_.seek(0);
    if (mode_ == Mode::Preview && targetRule_ != TargetRule::Stays) {
        buildScene(); // for where the target starts
        take_ = Take{.launches = {{selected_.toStdString(), 0, aim()}}};
        take_->recordTarget(0, target());
    }
    buildScene();
}

void Preview::buildScene() {
    targetMotion_ = {};
    std::vector<Launch> launches;
    if (mode_ == Mode::Preview && targetRule_ == TargetRule::FollowsClip) {
        if (const auto& followed = document_.baked(followedClip_).clip)
            targetMotion_ = TargetMotion::following(followed);
    }
    if (take_) {
        launches = take_->launchesIn(library_);
        if (targetRule_ == TargetRule::FollowsPointer && !take_->targetTrail.empty())
            targetMotion_ = TargetMotion::along(take_->targetTrail);
    } else if (clip()) {
        launches = {{clip()->name, 0, aim()}};
    }
    scene_ = Scene(library_, std::move(launches), targetMotion_);
    end_ = scene_.end();
    const bool runsOn = take_ && (transport_.isLooping() || targetRule_ != TargetRule::Stays || isSwitching());
    transport_.setLength(runsOn || mustStartOver_ ? INFINITY : take_ ? std::max(end_, take_->head) : end_);
    emit changed();
}

std::optional<Aim> Preview::aim() const {
    return mode_ == Mode::Preview ? std::optional(Aim{caster(), target()}) : std::nullopt;
}

Vec2 Preview::caster() const {
    return caster_.value_or(clip() ? clip()->from : Vec2());
}

Vec2 Preview::target() const {
    const bool live = targetRule_ == TargetRule::FollowsPointer && (!take_ || transport_.time() >= take_->head);
    if (targetMotion_.position && !live)
        return targetMotion_.at(transport_.time());
    if (target_ || !clip())
        return target_.value_or(Vec2());
    if (usesProjectTarget(document_.baked()))
        return library_.content().target;
    return clip()->to == clip()->from ? clip()->from + Vec2{200, 0} : clip()->to; // or one would hide the other
}

void Preview::setCaster(Vec2 position) {
    caster_ = position;
    if (take_) { // a beam that stays on the target stays on the caster too
        for (Launch& launch : take_->launches)
            if (launch.aim && library_.clip(launch.clip) && library_.playable(launch.clip).aimsAfresh)
                launch.aim->caster = position;
    }
    buildScene();
}

void Preview::setTarget(Vec2 position) {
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
        take_ = Take{.launches = scene_.launches()};
    take_->cutAt(transport_.time());
    return *take_;
}

void Preview::fireAt(Vec2 point) {
    Take& take = takeFromNow();
    take.launches.push_back({selected_.toStdString(), take.head, Aim{caster(), point}});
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
    if (transport_.isLooping() && clip() && !isSwitching() && time > end_ + Transport::rest)
        take_->launches.push_back({clip()->name, time, aim()});
    buildScene();
}

std::optional<Body> Preview::switchedBody() const {
    return take_ ? take_->switchedBodyAt(library_, transport_.time()) : std::nullopt;
}

bool Preview::bodies(std::vector<Body>& bodies, Ribbons& ribbons) const {
    const bool complete = scene_.bodiesAt(transport_.time(), bodies, ribbons, limits::liveBodies);
    if (const std::optional<Body> switched = switchedBody())
        bodies.push_back(*switched);
    return complete && linkShots_.addBodies(bodies, ribbons, limits::liveBodies);
}

std::vector<FiredEvent> Preview::flashes() const {
    constexpr std::size_t mostShown = 60;
    std::vector<FiredEvent> events;
    scene_.eventsIn(transport_.time() - flashTime, transport_.time(), events, mostShown);
    return events;
}

double Preview::duration() const {
    return mode_ == Mode::Preview ? recordedSpan() : clip() ? clip()->duration : 0;
}

double Preview::recordedSpan() const {
    if (take_)
        return take_->head;
    if (!clip())
        return 0;
    const double pass = clip()->duration * Placement(*clip(), aim()).slowness();
    if (std::isfinite(end_))
        return std::max(end_, pass);
    return clip()->after == After::PingPong ? pass + periodOf(*clip()) : pass;
}

double Preview::span() const {
    constexpr double takeGrowth = 5000; // ms at a time, so that the ruler does not crawl
    if (take_)
        return (std::floor(take_->head / takeGrowth) + 1) * takeGrowth;
    return recordedSpan() > 0 ? recordedSpan() : 1000;
}

double Preview::playhead() const {
    const double time = transport_.time(), last = recordedSpan();
    if (time <= last || take_ || std::isfinite(end_) || !clip() || periodOf(*clip()) <= 0)
        return std::min(time, last);
    const double loopStart = clip()->loopStart * Placement(*clip(), aim()).slowness();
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
