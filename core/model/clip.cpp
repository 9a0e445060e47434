#include "core/model/clip.h"

namespace arcsketch {

Ramp Ramp::of(RampField field) {
    const Value neutral = field == RampField::Tint ? Value(Tint()) : Value(field < RampField::Turn ? 1.0 : 0.0);
    return {.field = field, .from = neutral, .to = neutral};
}

Clip Clip::make(Kind kind, const QString& name) {
    switch (kind) {
    case Kind::Trajectory:
        break;
    case Kind::Volley:
        return {.name = name, .content = Volley()};
    case Kind::Storyboard:
        return {.name = name, .content = Storyboard(), .fit = Fit::Move};
    case Kind::Blend:
        return {.name = name, .content = Blend()};
    case Kind::Encounter:
        return {.name = name, .content = Encounter(), .fit = Fit::Move};
    }
    return {.name = name};
}

bool Clip::hasBody() const {
    return visit([](const Trajectory&) { return true; }, [](const Volley&) { return false; },
                 [](const Storyboard&) { return true; }, [](const Blend&) { return true; },
                 [](const Encounter&) { return false; });
}

bool Clip::inheritsSprite() const {
    return visit([](const Trajectory&) { return false; }, [](const Volley&) { return false; },
                 [](const Storyboard&) { return true; }, [](const Blend&) { return true; },
                 [](const Encounter&) { return false; });
}

} // namespace arcsketch
