#pragma once

#include <utility>
#include <vector>

namespace arcsketch {

/// While one exists, Ctrl+C or a plain kill is put off until it is destroyed, so that files in the making are cleared
/// away or finished first. The same signal a second time ends the program at once.
class DeferredInterrupt {
public:
    DeferredInterrupt();
    ~DeferredInterrupt();
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;

    /// Throws Cancelled once a signal has come.
    static void stopIfInterrupted();

private:
    std::vector<std::pair<int, void (*)(int)>> oldHandlers_;
};

} // namespace arcsketch
