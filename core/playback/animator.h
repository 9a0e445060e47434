#pragma once

#include "library.h"

namespace arcsketch {

struct PlayOptions {
    double speed = 1;     ///< 0 or more
    double fade = 0;      ///< ms of cross-fade from what was playing; 0 cuts
    bool restart = false; ///< whether playing what already plays starts it again, or is ignored
};

struct WeightedClip {
    std::string clip;
    double weight = 1; ///< 0 or more; weights are normalised, and count as equal if all are 0
};

/// What happened during one step. Only the newest clip reports, or the heaviest part of the newest blend.
struct AnimatorReport {
    std::vector<const BakedEvent*> events;
    std::vector<const BakedSpawn*> spawns; ///< for the game to launch
    bool finished = false;                 ///< its life ended in this step
};

/// Moves one body through clips, as they were drawn, that a game chooses as it runs.
/// Whatever takes a clip's name throws std::out_of_range if the library lacks it.
class Animator {
public:
    explicit Animator(Library library) : library_(std::move(library)) {}

    void play(const std::string& clip, const PlayOptions& options = {});
    /// The parts keep in step, each at the same fraction of its own duration.
    void playBlend(const std::vector<WeightedClip>& parts, const PlayOptions& options = {});
    /// Changes a part of the newest blend at once. Throws std::out_of_range if it is not one.
    void setWeight(const std::string& clip, double weight);

    /// A step that is negative or not finite counts as 0. The report points into the library.
    AnimatorReport advance(double dt);

    /// A finished clip holds its last pose. The angle is unwrapped.
    Pose pose() const;
    /// The newest clip, or the heaviest part of the newest blend. Null before anything is played.
    const BakedClip* clip() const;
    bool finished() const { return !layers_.empty() && layers_.back().finished; }

private:
    struct Part {
        const Playable* playable = nullptr;
        double weight = 1;
    };
    struct Layer {
        const Part& heaviest() const;
        double share(const Part& part) const;
        Pose pose() const;
        /// Adds the whole turns that bring its angle nearest to `angle`.
        void turnTowards(double angle);

        std::vector<Part> parts;
        PlayOptions options;
        double progress = 0; ///< in durations
        double age = 0;
        double turns = 0;
        bool started = false;
        bool finished = false;
    };

    Library library_;
    std::vector<Layer> layers_; ///< each fades in over all before it
};

} // namespace arcsketch
