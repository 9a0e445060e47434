#pragma once

#include <functional>

namespace arcsketch {

/// Hears now and then how far a part of a bake is, from 0 to 1. It stops the bake by throwing Cancelled.
using BakeProgress = std::function<void(double fraction)>;

} // namespace arcsketch
