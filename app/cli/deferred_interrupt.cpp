#include "app/cli/deferred_interrupt.h"

#include "core/base/stop.h"

#include <array>
#include <atomic>
#include <csignal>

namespace arcsketch {

namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM,
#ifdef SIGHUP
                                   SIGHUP
#endif
};

std::atomic<int> pendingSignal = 0; // any thread may run the handler

void defer(int number) {
    pendingSignal = number;
    std::signal(number, SIG_DFL);
}

} // namespace

DeferredInterrupt::DeferredInterrupt() {
    for (const int number : endingSignals)
        if (oldHandlers_.emplace_back(number, std::signal(number, defer)).second == SIG_IGN)
            std::signal(number, SIG_IGN); // as under nohup
}

DeferredInterrupt::~DeferredInterrupt() {
    for (const auto& [number, handler] : oldHandlers_)
        std::signal(number, handler);
    if (const int number = pendingSignal.exchange(0))
        std::raise(number);
}

void DeferredInterrupt::stopIfInterrupted() {
    if (pendingSignal != 0)
        throw Cancelled();
}

} // namespace arcsketch
