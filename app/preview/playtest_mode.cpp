#include "app/preview/preview.h"

// The part of Preview that keeps its Playtest in step with the clock and the project.
namespace arcsketch {

void Preview::buildPlaytestScene() {
    if (!playedClip() && !isBaked() && !mustStartOver_) // it has only been renamed
        return;
    const std::vector<Launch> launched = playedClip() ? launches() : std::vector<Launch>();
    comparedScene_ = {};
    // Finding the end of a whole fight is slow, and only a new bake can move it.
    mustFindEnd_ = mustFindEnd_ || &scene_.library().content() != &library_.content();
    if (!document_.isDragging() && std::exchange(mustFindEnd_, false))
        end_ = Scene(library_, launched).end();
    const DodgeJob fight{library_, played_.toStdString(), document_.project().target.speed, end_};
    playtest_.setFight(launched.empty() ? std::nullopt : std::optional(fight));
    targetMotion_ = TargetMotion::along(playtest_.route());
    scene_ = Scene(library_, launched, targetMotion_);
    transport_.setLength(std::min(playtest_.end(), longestTake), playtest_.start());
    emit changed();
}

void Preview::playOn(double since, double until) {
    const bool hadTake = playtest_.covers(since);
    const double endBefore = playtest_.end();
    if (mode_ != Mode::Playtest || !playtest_.play(since, until))
        return;
    if (until >= std::min(playtest_.end(), longestTake)) { // looping would let a key that is still down record over it
        transport_.setPlaying(false);
        transport_.seek(until);
    } else if (!hadTake || playtest_.end() != endBefore ||
               std::floor(since / takeGrowth) != std::floor(until / takeGrowth)) {
        buildScene();
    }
}

void Preview::steer(const std::function<void(Steering&)>& change) {
    const bool tookOver = playtest_.steering.takesOver();
    change(playtest_.steering);
    if (mode_ == Mode::Playtest && !tookOver && playtest_.steering.takesOver() && transport_.time() < playtest_.end())
        transport_.setPlaying(true);
}

void Preview::setGhost(const std::vector<Key>& route, double end) {
    if (mode_ != Mode::Playtest)
        return;
    playtest_.setGhost(route, end);
    buildScene();
}

void Preview::tryAgain() {
    const double start = std::min(playtest_.start(), transport_.time());
    playtest_.beginTake(start);
    buildScene();
    transport_.seek(start);
    transport_.setPlaying(true);
}

} // namespace arcsketch
