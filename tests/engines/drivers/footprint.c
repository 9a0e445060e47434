/* All of the C player's code, and nothing else. */
#include "arcsketch.h"

bool sample(const arcsketch_clip* clip, uint32_t ms, arcsketch_pose* pose) {
    return arcsketch_sample(clip, ms, pose);
}

const arcsketch_event* next_event(const arcsketch_clip* clip, arcsketch_cursor* cursor, uint32_t ms) {
    return arcsketch_next_event(clip, cursor, ms);
}
