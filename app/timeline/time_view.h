#pragma once

#include "app/preview/open_encounter.h"

namespace arcsketch {

/// The stretch of time that the timeline's rows show, in ms. Each clip keeps its own for as long as the project is
/// open.
class TimeView : public QObject {
    Q_OBJECT
public:
    TimeView(const Document& document, Preview& preview);

    double start() const { return shown_.start; }
    double length() const { return isZoomed() ? shown_.length : whole_; }
    double end() const { return start() + length(); }
    /// All that can be scrolled to, from 0.
    double whole() const { return whole_; }
    bool isZoomed() const { return shown_.length > 0; }
    bool canZoomIn() const { return length() > shortest; }

    /// The time `fixed` stays where it is.
    void zoomBy(double factor, double fixed);
    /// About the playhead if that is in sight, and otherwise about the middle.
    void zoomBy(double factor);
    void showAll() { show({}); }
    void scrollTo(double time) { show({time, shown_.length}); }
    /// While something is dragged in a row, the scale stays as it is, even if that makes the clip longer.
    void setHeld(bool held);

    /// Where the open encounter lies on the ruler.
    const EncounterClock& clock() const { return clock_; }
    /// Whether the selected clip neither plays nor is the open encounter, so that its rows have a time of their own.
    bool hasOwnTime() const { return hasOwnTime_; }
    /// What stands in for the playhead there, as a fraction of that clip's duration.
    double ownMoment() const { return ownMoment_; }
    void setOwnMoment(double at);

signals:
    void changed();

private:
    static constexpr double shortest = 200;

    struct TimeRange {
        double start = 0;
        double length = 0; ///< 0 is the whole

        bool operator==(const TimeRange&) const = default;
    };

    void show(TimeRange wish);
    void followSelection();
    void followClip();
    void followClock();
    /// Turns the page when the playhead runs out of sight, but not once the designer has scrolled away from it.
    void followPlayhead();
    bool shows(double time) const { return time >= start() && time <= end(); }

    const Document& document_;
    Preview& preview_;
    TimeRange shown_;
    EncounterClock clock_;
    double whole_ = 1000;
    double playhead_ = 0;
    double ownMoment_ = 0.5;
    bool hasOwnTime_ = false;
    bool held_ = false;
    QString clip_;
    QHash<QString, TimeRange> remembered_;
};

} // namespace arcsketch
