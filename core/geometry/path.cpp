#include "core/geometry/path.h"

namespace arcsketch {

std::size_t Path::segmentCount() const {
    if (nodes.size() < 2)
        return 0;
    return closed ? nodes.size() : nodes.size() - 1;
}

Cubic Path::segment(std::size_t index) const {
    const Node& start = nodes[index];
    const Node& end = nodes[(index + 1) % nodes.size()];
    return {start.position, start.position + start.out, end.position + end.in, end.position};
}

} // namespace arcsketch
