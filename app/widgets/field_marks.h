#pragma once

#include "app/widgets/field_editors.h"

#include <QBoxLayout>

namespace arcsketch {

/// Marks a field while the selected clips differ in it, and while the shown variant changes it. Each mark is a button
/// at the end of `row`, which evens the clips out or resets the value. `label` may be null. Returns what refreshes
/// them.
std::function<void()> addMarks(const Binding& binding, QBoxLayout* row, QWidget* label);

} // namespace arcsketch
