#pragma once

#include <cstddef>

/// The most that ArcSketch takes. Anything beyond is refused by name.
namespace arcsketch::limits {

constexpr std::size_t fileBytes = std::size_t{64} << 20;
constexpr std::size_t strokePoints = 200'000;
constexpr double coordinate = 1'000'000; // px, either sign
constexpr int textLength = 4096;         // characters of a name or a path
constexpr int jsonDepth = 64;
constexpr int clipDepth = 16;
constexpr double duration = 3'600'000; // ms
constexpr std::size_t keys = 1'000'000;
constexpr std::size_t detail = 8 * keys;
constexpr std::size_t spawns = 100'000;
constexpr std::size_t ramps = 64; // of one volley
constexpr std::size_t data = 256; // values of one clip
constexpr std::size_t variants = 100;
constexpr std::size_t changes = 100'000; // of one variant
constexpr std::size_t events = 1'000'000;
constexpr std::size_t clipsAtOnce = 10'000;                // in a storyboard or blend, counting those nested in it
constexpr std::size_t cueNameBytes = fileBytes;            // of one clip's events and spawns, counting every repeat
constexpr std::size_t bakedBytes = std::size_t{768} << 20; // of all of a project's clips
constexpr std::size_t liveBodies = 200'000;
constexpr int imageSide = 8192; // px

} // namespace arcsketch::limits
