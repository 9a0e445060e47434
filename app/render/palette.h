#pragma once

#include <QRgb>

#include <array>
#include <cstdint>
#include <vector>

namespace arcsketch {

/// How often each colour occurs, to 6 bits a channel.
class Histogram {
public:
    Histogram();
    void add(QRgb colour);

    /// At most `count` colours that stand for all the rest. Rare ones count for more than their share, so that a small
    /// glow keeps its shades beside a large backdrop.
    std::vector<QRgb> bestColours(std::size_t count) const;

private:
    struct Cell {
        std::array<std::uint64_t, 3> sums{};
        std::uint64_t count = 0;
    };
    std::vector<Cell> cells_;
};

/// Maps colours to at most 256, dithering between the two that mix best. The pattern is fixed to the picture, so what
/// stands still neither crawls nor costs bytes.
class Palette {
public:
    /// The first colour is always mapped to itself.
    explicit Palette(std::vector<QRgb> colours);

    const std::vector<QRgb>& colours() const { return colours_; }
    std::uint8_t indexAt(QRgb colour, int x, int y);

private:
    struct Pair {
        std::uint8_t nearest = 0, other = 0;
        bool known = false;
    };
    Pair bestPair(QRgb colour) const;

    std::vector<QRgb> colours_;
    std::vector<Pair> pairs_; ///< for each cell of a histogram
};

} // namespace arcsketch
