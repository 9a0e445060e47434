#include "app/render/palette.h"

#include <QVector3D>

#include <algorithm>
#include <cmath>
#include <span>

namespace arcsketch {

namespace {

constexpr std::size_t cellCount = 1 << 18;

std::size_t cellOf(QRgb colour) {
    return (qRed(colour) >> 2) << 12 | (qGreen(colour) >> 2) << 6 | qBlue(colour) >> 2;
}

QVector3D vectorOf(QRgb colour) {
    return {float(qRed(colour)), float(qGreen(colour)), float(qBlue(colour))};
}

struct Shade {
    QVector3D colour;
    float weight;
};

/// Shades that one colour stands for.
struct Cluster {
    explicit Cluster(std::span<Shade> members) : shades(members) {
        float weight = 0;
        QVector3D offsets; // from a member, which keeps the sum small and a lone shade exact
        for (const Shade& shade : shades) {
            offsets += (shade.colour - shades[0].colour) * shade.weight;
            weight += shade.weight;
        }
        mean = shades[0].colour + offsets / weight;
        for (const Shade& shade : shades)
            spread += (shade.colour - mean) * (shade.colour - mean) * shade.weight;
    }

    float error() const { return spread.x() + spread.y() + spread.z(); }

    /// Cuts across the channel that varies most, keeps one half and gives the other.
    Cluster split() {
        const int channel = std::ranges::max({0, 1, 2}, {}, [&](int i) { return spread[i]; });
        const auto above =
            std::ranges::stable_partition(shades, [&](const Shade& s) { return s.colour[channel] < mean[channel]; });
        const std::size_t below = std::clamp<std::size_t>(shades.size() - above.size(), 1, shades.size() - 1);
        const Cluster other(shades.subspan(below));
        *this = Cluster(shades.first(below));
        return other;
    }

    std::span<Shade> shades;
    QVector3D mean;
    QVector3D spread;
};

/// How far along from `from` to `to` the colour lies, from 0 to 1.
float shareOf(QVector3D colour, QVector3D from, QVector3D to) {
    const QVector3D step = to - from;
    return std::clamp(QVector3D::dotProduct(colour - from, step) / std::max(step.lengthSquared(), 1.0F), 0.0F, 1.0F);
}

} // namespace

Histogram::Histogram() : cells_(cellCount) {}

void Histogram::add(QRgb colour) {
    Cell& cell = cells_[cellOf(colour)];
    cell.sums[0] += qRed(colour);
    cell.sums[1] += qGreen(colour);
    cell.sums[2] += qBlue(colour);
    ++cell.count;
}

std::vector<QRgb> Histogram::bestColours(std::size_t count) const {
    std::vector<Shade> shades;
    for (const Cell& cell : cells_) {
        const auto mean = [&](int channel) { return float(double(cell.sums[channel]) / double(cell.count)); };
        if (cell.count > 0)
            shades.push_back({{mean(0), mean(1), mean(2)}, std::sqrt(float(cell.count))});
    }
    if (shades.empty())
        return {};
    std::vector<Cluster> clusters{Cluster(shades)};
    while (clusters.size() < std::min(count, shades.size()))
        clusters.push_back(std::ranges::max_element(clusters, {}, &Cluster::error)->split());
    std::vector<QRgb> colours;
    colours.reserve(clusters.size());
    for (const Cluster& cluster : clusters)
        colours.push_back(qRgb(qRound(cluster.mean.x()), qRound(cluster.mean.y()), qRound(cluster.mean.z())));
    return colours;
}

Palette::Palette(std::vector<QRgb> colours) : colours_(std::move(colours)), pairs_(cellCount) {}

Palette::Pair Palette::bestPair(QRgb colour) const {
    const QVector3D wanted = vectorOf(colour);
    const auto nearest = std::ranges::min_element(
        colours_, {}, [&](QRgb candidate) { return (vectorOf(candidate) - wanted).lengthSquared(); });
    const auto other = std::ranges::min_element(colours_, {}, [&, from = vectorOf(*nearest)](QRgb candidate) {
        constexpr float dislikeOfSpeckles = 0.3F;
        const QVector3D step = vectorOf(candidate) - from;
        const float share = shareOf(wanted, from, from + step);
        return (from + step * share - wanted).lengthSquared() +
               dislikeOfSpeckles * share * (1 - share) * step.lengthSquared();
    });
    return {std::uint8_t(nearest - colours_.begin()), std::uint8_t(other - colours_.begin()), true};
}

std::uint8_t Palette::indexAt(QRgb colour, int x, int y) {
    if (colour == colours_.front())
        return 0;
    Pair& pair = pairs_[cellOf(colour)];
    if (!pair.known)
        pair = bestPair(colour);
    constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const float threshold = (float(bayer[y % 4 * 4 + x % 4]) + 0.5F) / bayer.size();
    const float share = shareOf(vectorOf(colour), vectorOf(colours_[pair.nearest]), vectorOf(colours_[pair.other]));
    return share > threshold ? pair.other : pair.nearest;
}

} // namespace arcsketch
