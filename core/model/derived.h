#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>

// Members that follow from the rest of the model. They are not saved, and make no difference to equality.
namespace arcsketch {

template <class T>
struct Derived {
    T value{};

    bool operator==(const Derived& /*other*/) const { return true; }
};

/// Tells a clip or an item from others with the same values, so that variants can follow it through an edit. A copy has
/// the same one.
struct Identity {
    static std::uint64_t next() {
        static std::atomic<std::uint64_t> last = 0;
        return ++last;
    }

    std::uint64_t number = next();

    bool operator==(const Identity& /*other*/) const { return true; }
};

/// A costly result that copies share, and that any thread may fill in. Its reader checks that it still applies.
template <class T>
class Memo {
public:
    std::shared_ptr<const T> get() const {
        const std::scoped_lock lock(cell_->mutex);
        return cell_->value;
    }
    void set(std::shared_ptr<const T> value) const {
        const std::scoped_lock lock(cell_->mutex);
        cell_->value = std::move(value);
    }

    bool operator==(const Memo& /*other*/) const { return true; }

private:
    struct Cell {
        std::mutex mutex;
        std::shared_ptr<const T> value;
    };

    std::shared_ptr<Cell> cell_ = std::make_shared<Cell>();
};

} // namespace arcsketch
