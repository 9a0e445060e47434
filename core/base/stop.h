#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace arcsketch {

/// Asks long work on another thread to end. Copies share one flag. Apple's library has no std::stop_token.
class StopToken {
public:
    void requestStop() { *isRequested_ = true; }
    bool isStopRequested() const { return *isRequested_; }

private:
    std::shared_ptr<std::atomic<bool>> isRequested_ = std::make_shared<std::atomic<bool>>(false);
};

/// Thrown by long work whose stop token was triggered. It is not an Error, so nothing reports or remembers it.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace arcsketch
