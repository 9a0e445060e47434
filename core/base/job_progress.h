#pragma once

#include <QtGlobal>

#include <functional>

namespace arcsketch {

/// Hears how far a job that writes files is: before each step, and last just before any file is replaced.
/// It stops the job, with no file changed, by throwing Cancelled.
using JobProgress = std::function<void(qsizetype done, qsizetype total)>;

inline void ignoreProgress(qsizetype /*done*/, qsizetype /*total*/) {}

} // namespace arcsketch
