#include "core/bake/export_scale.h"

#include "core/playback/export_fields.h"

#include <algorithm>

namespace arcsketch {

namespace {

class Scaler {
public:
    explicit Scaler(double scale) : scale_(scale), steps_(std::pow(10.0, coordinateDecimals(scale))) {}

    template <class Record>
    void apply(Record& record) const {
        forEachField(record, [this]<class Member>(const auto& field, Member& member) {
            if constexpr (std::is_same_v<Member, double>) {
                if (field.scaled)
                    member = std::round(member * scale_ * steps_) / steps_ + 0.0; // adding 0 turns -0 into 0
            } else if constexpr (RecordList<Member>) {
                for (auto& item : member)
                    apply(item);
            } else if constexpr (OptionalRecord<Member>) {
                if (member)
                    apply(*member);
            }
        });
    }

    void apply(std::shared_ptr<const BakedClip>& shared) const {
        BakedClip copy = *shared;
        apply(copy);
        if (shared->hitRadius == usualRadius) // not a length: a player scales the usual one itself
            copy.hitRadius = usualRadius;
        shared = std::make_shared<const BakedClip>(std::move(copy));
    }

private:
    double scale_;
    double steps_; ///< to a px, after rounding
};

} // namespace

int coordinateDecimals(double scale) {
    return 3 + std::max(0, static_cast<int>(std::ceil(-std::log10(scale) - 1e-9)));
}

Export scaled(Export baked, double scale) {
    if (scale != 1)
        Scaler(scale).apply(baked);
    baked.scale *= scale;
    return baked;
}

} // namespace arcsketch
