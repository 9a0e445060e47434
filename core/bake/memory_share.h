#pragma once

#include "core/bake/exact_motion.h"
#include "core/base/error.h"

namespace arcsketch {

/// The clips together are past the limit on memory, though no single one is at fault.
class ProjectTooLarge : public Error {
public:
    using Error::Error;
};

/// One clip's part of the memory that a project may take once baked. A short file can hold thousands of clips that are
/// each just within their own limits.
class MemoryShare {
public:
    /// `total` is the project's count of bytes, and must outlive this.
    explicit MemoryShare(std::size_t& total) : total_(total) {}
    ~MemoryShare() { total_ -= own_; }
    MemoryShare(const MemoryShare&) = delete;
    MemoryShare& operator=(const MemoryShare&) = delete;

    /// Both throw ProjectTooLarge past the limit, and then count nothing.
    void add(const ExactMotion& motion);
    void add(const BakedClip& clip);

private:
    void add(std::size_t bytes);

    std::size_t& total_;
    std::size_t own_ = 0;
};

} // namespace arcsketch
