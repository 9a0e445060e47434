#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace arcsketch {

/// A value that copies share until one of them is edited (copy on write), which keeps snapshots of a project small.
/// A value that has ever been shared never changes again, so a copy is safe to read on another thread.
template <class T>
class Shared {
public:
    Shared() : Shared(T()) {}
    Shared(T value) : block_(std::make_shared<Block>(std::move(value))) {}
    Shared(const Shared& other) : block_(other.block_) { block_->wasShared.store(true, std::memory_order_relaxed); }
    Shared(Shared&&) noexcept = default;
    Shared& operator=(Shared other) noexcept {
        block_ = std::move(other.block_);
        return *this;
    }

    const T& operator*() const { return block_->value; }
    const T* operator->() const { return &block_->value; }

    /// The reference is good until this object is next copied.
    T& edit() {
        if (block_->wasShared.load(std::memory_order_relaxed))
            block_ = std::make_shared<Block>(block_->value);
        return block_->value;
    }

    /// Whether both are copies of one value. It is quicker than ==, and false after any edit.
    bool isSameAs(const Shared& other) const { return block_ == other.block_; }
    bool operator==(const Shared& other) const { return isSameAs(other) || **this == *other; }

private:
    struct Block {
        explicit Block(T initial) : value(std::move(initial)) {}

        T value;
        std::atomic<bool> wasShared = false;
    };

    std::shared_ptr<Block> block_;
};

} // namespace arcsketch
