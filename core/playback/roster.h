#pragma once

#include "live_body.h"

namespace arcsketch {

/// The bodies that a World plays, in launch order. Beside them it keeps, in flat arrays, enough of each plain one that
/// a frame need not touch the body itself. All of that follows from the bodies, so none of it is saved.
class Roster {
public:
    bool empty() const { return slots_.size() == vacant_; }
    /// Its id must be the highest so far.
    void add(std::unique_ptr<LiveBody> body);
    /// Null where there is none with that id.
    LiveBody* find(std::uint64_t id) const;
    /// Call it when the game has ended or moved a body.
    void revise(const LiveBody& body);

    /// Calls `plain(plainBodies)` for each run of bodies that are plain and alive at `time`, and `other(body)` for the
    /// rest.
    void forEach(double time, auto plain, auto other) const {
        const auto isPlain = [time](const Slot& slot) { return time <= slot.plainUntil; };
        for (auto slot = slots_.begin(); slot != slots_.end();) {
            if (const auto end = std::find_if_not(slot, slots_.end(), isPlain); end != slot) {
                plain(std::span(plainBodies_).subspan(slot - slots_.begin(), end - slot));
                slot = end;
                continue;
            }
            if (slot->body)
                other(*slot->body);
            ++slot;
        }
    }
    void forEach(auto visit) const {
        for (const Slot& slot : slots_) {
            if (slot.body)
                visit(*slot.body);
        }
    }
    /// Replaces `alive` with the bodies that are plain and alive at `time`, and those of the rest for which
    /// `other(owner)` is true. That may also take the body away.
    void review(double time, std::vector<LiveBody*>& alive, auto other) {
        alive.resize(slots_.size() - vacant_);
        auto next = alive.begin();
        for (Slot& slot : slots_) {
            if (time <= slot.plainUntil) {
                *next++ = slot.body.get();
            } else if (slot.body) {
                if (other(slot.body))
                    *next++ = slot.body.get();
                vacant_ += slot.body == nullptr;
            }
        }
        alive.erase(next, alive.end());
        closeGaps();
    }
    /// Those that may have touched the circle: all but the plain ones that surely have not.
    const std::vector<LiveBody*>& candidatesFor(const MovingCircle& circle);

private:
    struct Slot {
        std::unique_ptr<LiveBody> body; ///< null once it has been taken away
        double plainUntil = -endless;   ///< the last time at which it is plain and alive
    };

    std::size_t indexOf(std::uint64_t id) const;
    void describe(std::size_t index);
    void closeGaps();

    // These four run in parallel, so that each pass reads only what it needs.
    std::vector<Slot> slots_;
    std::vector<std::uint64_t> ids_;
    std::vector<PlainBody> plainBodies_;
    std::vector<HitBound> hitBounds_;
    std::size_t vacant_ = 0;
    std::vector<LiveBody*> candidates_;
};

} // namespace arcsketch
