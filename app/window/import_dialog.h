#pragma once

#include "core/model/project.h"

#include <QWidget>

namespace arcsketch {

/// The part of `offered` that is chosen, with all that it needs. Nothing if the dialog is cancelled.
std::optional<Project> askWhichClips(QWidget* parent, const Project& offered);

} // namespace arcsketch
