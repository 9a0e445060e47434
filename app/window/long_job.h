#pragma once

#include "core/base/job_progress.h"
#include "core/base/stop.h"

#include <QWidget>

namespace arcsketch {

class Baker;

/// Cancel triggers `stop`, and makes `progress` throw Cancelled.
using LongJob = std::function<void(const JobProgress& progress, const StopToken& stop)>;

/// Makes a job's own baker show how far each clip is, and stop on Cancel.
void attachBaker(Baker& baker, const JobProgress& progress, const StopToken& stop);

enum class OnCancel {
    Wait,    ///< until the job stops, so that the result says truly whether it wrote its files
    Abandon, ///< for a job that only reads; it is left to finish by itself, so it must own all that it uses
};

/// Runs `job` on another thread, while the window goes on painting but takes no input. If it takes more than a moment,
/// a dialog shows its progress. Only that dialog's Cancel stops it; quitting waits for it.
/// Returns false if it was cancelled, and throws what the job throws.
bool runLongJob(QWidget* parent, const QString& label, const LongJob& job, OnCancel onCancel = OnCancel::Wait);

} // namespace arcsketch
