#include "app/timeline/time_view.h"

namespace arcsketch {

namespace {

/// With room for the next actor. It grows through 10, 20, 35, 65, 125 s and so on, so the scale seldom changes.
double withRoom(const Encounter& encounter, double span) {
    constexpr double least = 10'000, round = 15'000, margin = 5000, room = 2000; // ms
    for (const Actor& actor : encounter.actors)
        span = std::max(span, actor.t);
    if (span + room <= least)
        return least;
    return round * std::exp2(std::max(std::ceil(std::log2((span + room - margin) / round)), 0.0)) + margin;
}

} // namespace

TimeView::TimeView(const Document& document, Preview& preview) : document_(document), preview_(preview) {
    connect(&document, &Document::changed, this, &TimeView::followSelection);
    connect(&preview, &Preview::changed, this, &TimeView::followSelection);
    connect(&preview, &Preview::changed, this, &TimeView::followClip);
    connect(&preview, &Preview::moved, this, &TimeView::followPlayhead);
    connect(&document, &Document::wasReset, this, [this] {
        remembered_.clear();
        showAll();
    });
}

void TimeView::zoomBy(double factor, double fixed) {
    const double wanted = std::max(length() / factor, shortest);
    show({fixed - (fixed - start()) * wanted / length(), wanted});
}

void TimeView::zoomBy(double factor) {
    zoomBy(factor, shows(preview_.playhead()) ? preview_.playhead() : start() + length() / 2);
}

void TimeView::setHeld(bool held) {
    held_ = held;
    followClip();
}

void TimeView::followSelection() {
    const Clip* selected = document_.clip();
    hasOwnTime_ = preview_.mode() == Mode::Edit && selected && selected->name != preview_.played() &&
                  selected != openEncounter(document_, preview_);
}

void TimeView::setOwnMoment(double at) {
    if (std::exchange(ownMoment_, at) != at)
        emit changed();
}

void TimeView::show(TimeRange wish) {
    constexpr double slack = 1e-6; // ms, so that zooming in and out again comes back to the whole
    if (wish.length > 0 && wish.length < whole_ - slack)
        wish.start = std::clamp(wish.start, 0.0, whole_ - wish.length);
    else
        wish = {};
    if (std::exchange(shown_, wish) != wish)
        emit changed();
}

void TimeView::followClip() {
    if (held_)
        return;
    const Clip* open = openEncounter(document_, preview_) ? document_.project().find(preview_.played()) : nullptr;
    const double before = whole_;
    whole_ = open ? withRoom(*open->as<Encounter>(), preview_.span()) : preview_.span();
    preview_.transport().setReach(open ? whole_ : 0);
    remembered_[clip_] = shown_;
    clip_ = preview_.played();
    show(remembered_.value(clip_));
    if (whole_ != before)
        emit changed();
    followClock();
}

void TimeView::followClock() {
    if (const EncounterClock now = openClock(document_, preview_); !held_ && std::exchange(clock_, now) != now)
        emit changed();
}

void TimeView::followPlayhead() {
    constexpr double lead = 0.05; // of the length
    const double before = std::exchange(playhead_, preview_.playhead());
    if (!held_ && shows(before) && !shows(playhead_))
        scrollTo(playhead_ - length() * lead);
    followClock();
}

} // namespace arcsketch
