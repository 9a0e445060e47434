#pragma once

#include "app/style/theme.h"

#include <QIcon>

namespace arcsketch {

/// One of resources/icons, drawn crisply at any size, and faint when disabled.
QIcon icon(const QString& name, const QColor& colour = theme::text);

} // namespace arcsketch
