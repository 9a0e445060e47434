#pragma once

#include "core/bake/exact_motion.h"

#include <functional>

namespace arcsketch {

/// What an encounter takes from its project.
struct EncounterSetting {
    double stageWidth = 0;
    Vec2 target;

    bool operator==(const EncounterSetting&) const = default;
};

/// An unseen body that stays at the stage's corner and launches the actors.
class EncounterMotion : public ExactMotion {
public:
    using FindActor = std::function<const BakedClip&(const QString& name)>;

    EncounterMotion(const Clip& clip, const Encounter& encounter, const FindActor& find,
                    const EncounterSetting& setting);

    Vec2 position(double /*t*/) const override { return {}; }
    Vec2 velocity(double /*t*/) const override { return {}; }

private:
    double facing(double /*t*/) const override { return angle_; }

    double angle_;
};

} // namespace arcsketch
