#pragma once

#include "core/model/project.h"

#include <QHash>

#include <functional>

// How long clips take, in ms, which is known without baking them.
namespace arcsketch {

/// When a storyboard's step plays.
struct StepTime {
    double start = 0;
    double pass = 0;        ///< the length of one
    std::size_t passes = 0; ///< of an endless step, those that are baked; of an empty one, 0

    double passStart(std::size_t index) const { return start + static_cast<double>(index) * pass; }
    double end() const { return passStart(passes); }
    bool operator==(const StepTime&) const = default;
};

/// `earlier` are the times of the steps before it, and `longestClip` is the duration of the longest clip in it.
StepTime timeOfStep(const Step& step, const std::vector<StepTime>& earlier, double longestClip);

/// Until its next shot or wave would be due, so that looping it keeps the beat; or until a shot that is delayed past
/// that.
double durationOf(const Volley& volley);

/// Each part's fraction of the mix. If no weight is above 0, all count alike.
std::vector<double> sharesOf(const Blend& blend);
/// `parts` are the durations of its parts.
double durationOf(const Blend& blend, const std::vector<double>& parts);

/// When an actor's last launch has played once or is killed. `clipDuration` is that of its clip.
double endOf(const Actor& actor, double clipDuration);
/// `durationOfClip` is asked about each actor that names one.
double durationOf(const Encounter& encounter, const std::function<double(const QString& name)>& durationOfClip);

/// Works out each clip of one project once. It refers to the project, which must not change meanwhile.
/// Both functions throw Error for a clip that is missing, contains itself or never arrives.
class Durations {
public:
    explicit Durations(const Project& project) : project_(project) {}

    std::vector<StepTime> stepTimes(const Storyboard& storyboard, int depth = 0);
    double of(const QString& clipName, int depth = 0);

private:
    const Project& project_;
    QHash<QString, double> known_;
};

} // namespace arcsketch
