#pragma once

#include "app/render/pictures.h"

#include <QWidget>

namespace arcsketch {

/// Runs `job` on another thread. If it takes more than a moment, a dialog shows its progress and can cancel it.
/// Returns false if it was cancelled, and throws what the job throws.
///
/// A cancelled job is left to finish by itself, so it must own all that it uses.
bool runLongJob(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& job);

} // namespace arcsketch
