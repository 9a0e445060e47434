#include "core/bake/memory_share.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <span>

namespace arcsketch {

namespace {

template <class... Lists>
std::size_t bytesOf(const Lists&... lists) {
    return (std::span(lists).size_bytes() + ...);
}

} // namespace

void MemoryShare::add(const ExactMotion& motion) {
    const MotionSummary& summary = motion.summary();
    const std::size_t names = 2 * summary.cues.nameBytes(); // the baked clip has a copy
    add(bytesOf(summary.breaks, summary.cues.all()) + names + summary.headingBytes);
}

void MemoryShare::add(const BakedClip& clip) {
    add(bytesOf(clip.keys, clip.looks, clip.heights, clip.events, clip.spawns));
}

void MemoryShare::add(std::size_t bytes) {
    if (total_ + bytes > limits::bakedBytes)
        throw ProjectTooLarge(
            Text::tr("the project's baked clips take more than the limit of %1 MiB").arg(limits::bakedBytes >> 20));
    total_ += bytes;
    own_ += bytes;
}

} // namespace arcsketch
