#include "core/sprites/atlas_layers.h"

#include "core/base/text.h"
#include "core/sprites/atlas_names.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <optional>

namespace arcsketch {

namespace {

std::optional<QPainter::CompositionMode> blendOf(const AtlasLayer& layer) {
    static const std::map<QString, QPainter::CompositionMode> modes{
        {"", QPainter::CompositionMode_SourceOver},
        {"normal", QPainter::CompositionMode_SourceOver},
        {"addition", QPainter::CompositionMode_Plus},
        {"color_burn", QPainter::CompositionMode_ColorBurn},
        {"color_dodge", QPainter::CompositionMode_ColorDodge},
        {"darken", QPainter::CompositionMode_Darken},
        {"difference", QPainter::CompositionMode_Difference},
        {"exclusion", QPainter::CompositionMode_Exclusion},
        {"hard_light", QPainter::CompositionMode_HardLight},
        {"lighten", QPainter::CompositionMode_Lighten},
        {"multiply", QPainter::CompositionMode_Multiply},
        {"overlay", QPainter::CompositionMode_Overlay},
        {"screen", QPainter::CompositionMode_Screen},
        {"soft_light", QPainter::CompositionMode_SoftLight}};
    const auto found = modes.find(layer.blendMode.toLower());
    return found == modes.end() ? std::nullopt : std::optional(found->second);
}

/// Whether the first and last regions seem to be of different layers, in a file that does not say enough to join them.
bool looksSplit(const QString& first, const QString& last, const std::vector<AtlasLayer>& layers) {
    const AsepriteName a(first), b(last);
    if (first.contains(".ase", Qt::CaseInsensitive) && a.title == b.title && a.layer != b.layer)
        return true;
    constexpr qsizetype longestName = 256; // searched for each layer
    const auto hasOwnLayer = [&](const QString& name, const QString& other) {
        return name.size() <= longestName && std::ranges::any_of(layers, [&](const AtlasLayer& layer) {
                   return name.contains(layer.name) && !other.left(longestName).contains(layer.name) &&
                          std::ranges::any_of(layer.name, [](QChar c) { return c.isLetter(); });
               });
    };
    return hasOwnLayer(first, last) && hasOwnLayer(last, first);
}

/// The regions that name each layer, and lastly those that name none.
std::vector<std::vector<AtlasRegion>> byLayer(const std::vector<AtlasRegion>& regions,
                                              const std::vector<AtlasLayer>& layers) {
    QHash<QString, std::size_t> indexOf;
    for (std::size_t i = 0; i < layers.size(); ++i)
        indexOf.insert(layers[i].name.toCaseFolded(), i);
    std::vector<std::vector<AtlasRegion>> split(layers.size() + 1);
    for (const AtlasRegion& region : regions) {
        const QString layer = AsepriteName(region.name).layer.toCaseFolded();
        split[layer.isEmpty() ? layers.size() : indexOf.value(layer, layers.size())].push_back(region);
    }
    return split;
}

} // namespace

std::vector<AtlasFrame> joinLayers(const std::vector<AtlasRegion>& regions, const std::vector<AtlasLayer>& layers,
                                   Warnings& warnings) {
    std::vector<AtlasFrame> frames;
    std::vector<std::vector<AtlasRegion>> split = byLayer(regions, layers);
    const auto isUsed = [](const std::vector<AtlasRegion>& ofLayer) { return !ofLayer.empty(); };
    const bool namesLayers = std::count_if(split.begin(), split.end() - 1, isUsed) > 1;
    if (!namesLayers || isUsed(split.back())) {
        if (namesLayers || looksSplit(regions.front().name, regions.back().name, layers))
            warnings << Text::tr("the frames look like separate layers, and play in turn; to see them together, export "
                                 "without Split Layers");
        for (const AtlasRegion& region : regions)
            frames.push_back({region});
        return frames;
    }
    // A layer may have left out its empty frames, so they are matched by number.
    std::map<std::pair<QString, QString>, std::size_t> placeOfAnimation;
    std::map<std::tuple<std::size_t, int, int, int>, AtlasFrame> joined;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::optional<QPainter::CompositionMode> blend = blendOf(layers[i]);
        if (!blend && !split[i].empty() && warnings.isEmpty())
            warnings << Text::tr("the layer \"%1\" is drawn as normal, not as \"%2\"; export without Split Layers")
                            .arg(layers[i].name, layers[i].blendMode);
        for (AtlasRegion& region : split[i]) {
            const AsepriteName name(region.name);
            const std::size_t place =
                placeOfAnimation.emplace(std::pair{name.title, name.tag}, placeOfAnimation.size()).first->second;
            region.blend = blend.value_or(region.blend);
            joined[{place, name.number.toInt(), region.cell.y(), region.cell.x()}].push_back(region);
        }
    }
    for (auto& [key, frame] : joined)
        frames.push_back(std::move(frame));
    return frames;
}

} // namespace arcsketch
