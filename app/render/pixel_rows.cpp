#include "app/render/pixel_rows.h"

#include <algorithm>
#include <cmath>
#include <cstring>

// Clang's `flatten` goes only one call deep, which is not enough to pass wide vectors safely.
#if defined(__x86_64__) && !defined(__clang__)
#define ARCSKETCH_AVX2
#include <immintrin.h>
#endif

// Written once with the vector types of GCC and Clang, and compiled twice: 4 pixels wide for any processor (SSE2,
// NEON), and 8 wide for those with AVX2. Highway's library would do this too, but the one in Debian 12 runs an
// instruction while loading that old and emulated processors lack.
namespace arcsketch {

namespace {

struct Narrow {
    using Pixels = std::uint32_t __attribute__((vector_size(16)));
    using Channels = std::uint16_t __attribute__((vector_size(16)));
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Ints = std::int32_t __attribute__((vector_size(16)));
    using Floats = float __attribute__((vector_size(16)));
    static constexpr Ints lanes{0, 1, 2, 3};
};

template <class Width>
struct Rows {
    using Pixels = typename Width::Pixels;
    using Channels = typename Width::Channels;
    using Bytes = typename Width::Bytes;
    using Ints = typename Width::Ints;
    using Floats = typename Width::Floats;
    static constexpr int step = sizeof(Pixels) / sizeof(Pixel);

    /// Pixels with 16 bits for each channel, which leaves room to multiply.
    struct Split {
        Channels blueRed;
        Channels greenAlpha;
    };

    static Split split(Pixels pixels) { return {Channels(pixels & 0x00ff00ff), Channels(pixels) >> 8}; }
    /// Each pixel's number, for both of its channels.
    static Channels paired(Pixels numbers) { return Channels(numbers | numbers << 16); }

    static Pixels load(const Pixel* from) {
        Pixels pixels;
        std::memcpy(&pixels, from, sizeof pixels);
        return pixels;
    }
    static void store(Pixel* to, Pixels pixels) { std::memcpy(to, &pixels, sizeof pixels); }

    template <class Vector>
    static Vector least(Vector a, Vector b) {
        return a < b ? a : b;
    }

    /// From 255ths to 256ths, which a shift divides by.
    static Channels weightOf(Channels value) { return value + (value >> 7); }

    /// Each channel times its weight, out of 256.
    static Pixels weighted(Split pixels, Split weights) {
        return Pixels((pixels.blueRed * weights.blueRed + 128) >> 8 |
                      ((pixels.greenAlpha * weights.greenAlpha + 128) & 0xff00));
    }

    static void layOver(const Pixels& top, Pixel* target) {
        const Channels rest = weightOf(paired(~top >> 24));
        store(target, top + weighted(split(load(target)), {rest, rest}));
    }
    static void addTo(const Pixels& top, Pixel* target) {
        store(target, top + Pixels(least(Bytes(load(target)), Bytes(~top))));
    }

    template <bool Tinted, bool Additive>
    static void blendAs(Surface surface, const Block* block, std::span<const BlockPlace> places, Pixel tint) {
        const Split tints = split(Pixels{} + tint);
        const Split weights{weightOf(tints.blueRed), weightOf(tints.greenAlpha)};
        for (const BlockPlace& place : places) {
            Pixel* target = surface.pixels + (surface.origin + place.y * surface.stride + place.x);
            const Pixel* source = (block++)->pixels.data();
            for (int x = 0; x < blockLength; x += step) {
                const Pixels top = Tinted ? weighted(split(load(source + x)), weights) : load(source + x);
                (Additive ? addTo : layOver)(top, target + x);
            }
        }
    }

    static void blend(const Surface& surface, const Block* blocks, std::span<const BlockPlace> places, Ink ink) {
        const bool tinted = ink.tint != Ink().tint;
        if (tinted && ink.additive)
            blendAs<true, true>(surface, blocks, places, ink.tint);
        else if (tinted)
            blendAs<true, false>(surface, blocks, places, ink.tint);
        else if (ink.additive)
            blendAs<false, true>(surface, blocks, places, ink.tint);
        else
            blendAs<false, false>(surface, blocks, places, ink.tint);
    }

    static Floats within(Floats value, float most) { return least(value > 0 ? value : 0, Floats{} + most); }
    static Ints whole(Floats value) { return __builtin_convertvector(value, Ints); }

    static Pixels gather(const Pixel* pixels, Ints indices) {
        Pixels found{};
#pragma GCC unroll 8
        for (int lane = 0; lane < step; ++lane)
            found[lane] = pixels[indices[lane]];
        return found;
    }

    /// `weight` is b's, out of 256.
    static Split mix(Split a, Split b, Channels weight) {
        const Channels rest = 256 - weight;
        return {(a.blueRed * rest + b.blueRed * weight + 128) >> 8,
                (a.greenAlpha * rest + b.greenAlpha * weight + 128) >> 8};
    }

    static Pixels nearest(const Mapping& map, Floats u, Floats v) {
        const Ints inside = (u >= 0) & (u < float(map.width)) & (v >= 0) & (v < float(map.height));
        const Ints index = whole(within(v, float(map.height - 1))) * map.width + whole(within(u, float(map.width - 1)));
        return gather(map.pixels, index) & Pixels(inside);
    }

    /// Edge pixels reach to the image's outline, as they do in a sheet.
    static Pixels bilinear(const Mapping& map, Floats u, Floats v) {
        const Ints x = whole(within(u - 0.5F, float(map.width - 1)) * 256 + 0.5F); // in 256ths
        const Ints y = whole(within(v - 0.5F, float(map.height - 1)) * 256 + 0.5F);
        const Ints topLeft = (y >> 8) * map.width + (x >> 8);
        const Ints right = ((x & 255) > 0) & 1, down = ((y & 255) > 0) & map.width;
        const Channels across = paired(Pixels(x & 255));
        const auto row = [&](Ints left) {
            return mix(split(gather(map.pixels, left)), split(gather(map.pixels, left + right)), across);
        };
        const Floats coverage = within(least(u, float(map.width) - u) * map.uScale + 0.5F, 1) *
                                within(least(v, float(map.height) - v) * map.vScale + 0.5F, 1);
        const Split colour = mix(row(topLeft), row(topLeft + down), paired(Pixels(y & 255)));
        const Channels covered = paired(Pixels(whole(coverage * 256 + 0.5F)));
        return weighted(colour, {covered, covered});
    }

    static void sample(const Mapping& mapping, int x, int y, std::span<Block> out) {
        const Mapping map = mapping; // which writing to `out` cannot change, so it stays in registers
        const float rowU = map.u + float(y) * map.uPerY, rowV = map.v + float(y) * map.vPerY;
        for (int i = 0; i < std::ssize(out) * blockLength; i += step) {
            const Floats columns = __builtin_convertvector(Width::lanes + (x + i), Floats);
            const Floats u = rowU + columns * map.uPerX, v = rowV + columns * map.vPerX;
            store(&out[i / blockLength].pixels[i % blockLength], map.crisp ? nearest(map, u, v) : bilinear(map, u, v));
        }
    }

    static Pixels shade(const Segment& segment, float perSquare, Floats x, float y) {
        const Floats along = within((x * segment.x.change + y * segment.y.change) * perSquare, 1);
        const auto at = [&](Taper ramp) { return ramp.start + along * ramp.change; };
        const Floats awayX = x - along * segment.x.change, awayY = y - along * segment.y.change;
        const Floats radius = at(segment.radius), perRadius = 1 / (radius > thinnestRadius ? radius : thinnestRadius);
        const Floats inside = within(1 - (awayX * awayX + awayY * awayY) * perRadius * perRadius, 1);
        const Floats alpha = inside * inside * (765 - 510 * inside) * at(segment.a) * radius * perRadius;
        const auto level = [](Floats value) { return Pixels(whole(value + 0.5F)); };
        return level(alpha) << 24 | level(alpha * at(segment.r)) << 16 | level(alpha * at(segment.g)) << 8 |
               level(alpha * at(segment.b));
    }

    static void stroke(std::span<const Segment> segments, const Layer& layer) {
        for (const Segment& next : segments) {
            const Segment segment = next;
            const float square = segment.x.change * segment.x.change + segment.y.change * segment.y.change;
            const float perSquare = square > 1e-12F ? 1 / square : 0;
            for (int y = std::max(segment.top, layer.top); y <= std::min(segment.bottom, layer.bottom); ++y) {
                const float down = (float(y) - segment.y.start) * segment.squash;
                int left = segment.left, right = segment.right;
                if (std::abs(segment.y.change) > 1) {
                    const float middle = segment.x.start + down * segment.x.change / segment.y.change;
                    const float half = segment.reach * std::sqrt(square) / std::abs(segment.y.change);
                    left = int(std::clamp(middle - half, float(left), float(right)));
                    right = int(std::clamp(middle + half, float(left), float(right)));
                }
                BlockRange& touched = layer.touched[y - layer.top];
                touched = {std::min(touched.first, left / blockLength), std::max(touched.end, right / blockLength + 1)};
                Block* row = layer.blocks + (y - layer.top) * layer.blocksInARow;
                for (int x = left / step * step; x <= right; x += step) {
                    Pixel* target = &row[x / blockLength].pixels[x % blockLength];
                    const Floats columns = __builtin_convertvector(Width::lanes + x, Floats);
                    const auto fresh = Bytes(shade(segment, perSquare, columns - segment.x.start, down)),
                               old = Bytes(load(target));
                    store(target, Pixels(fresh > old ? fresh : old));
                }
            }
        }
    }
};

#ifdef ARCSKETCH_AVX2
struct Wide {
    using Pixels = std::uint32_t __attribute__((vector_size(32)));
    using Channels = std::uint16_t __attribute__((vector_size(32)));
    using Bytes = std::uint8_t __attribute__((vector_size(32)));
    using Ints = std::int32_t __attribute__((vector_size(32)));
    using Floats = float __attribute__((vector_size(32)));
    static constexpr Ints lanes{0, 1, 2, 3, 4, 5, 6, 7};
};

/// Half of a swarm's time goes here, and AVX2 has a multiplication that also rounds and divides.
template <>
[[gnu::target("avx2")]] void Rows<Wide>::layOver(const Pixels& top, Pixel* target) {
    const Bytes alphas = __builtin_shuffle(Bytes(~top), Bytes(Pixels(Wide::lanes) * 0x04040404 + 0x03030303));
    const auto rest = __m256i(Channels(alphas) >> 1); // out of 32768
    Channels below;
    std::memcpy(&below, target, sizeof below);
    const auto blueRed = Channels(_mm256_mulhrs_epi16(__m256i(below & 255), rest));
    const auto greenAlpha = Channels(_mm256_mulhrs_epi16(__m256i(below >> 8), rest));
    const Pixels blended = top + Pixels(blueRed | greenAlpha << 8);
    std::memcpy(target, &blended, sizeof blended);
}

/// Inlines all of `Function`, so that AVX2 is used there and nowhere else.
template <auto Function, class... Arguments>
[[gnu::target("avx2"), gnu::flatten]] void withAvx2(Arguments... arguments) {
    Function(arguments...);
}
#endif

} // namespace

RowFunctions rowFunctionsForAnyProcessor() {
    return {Rows<Narrow>::sample, Rows<Narrow>::blend, Rows<Narrow>::stroke};
}

RowFunctions rowFunctionsForThisProcessor() {
#ifdef ARCSKETCH_AVX2
    if (__builtin_cpu_supports("avx2"))
        return {withAvx2<Rows<Wide>::sample>, withAvx2<Rows<Wide>::blend>, withAvx2<Rows<Wide>::stroke>};
#endif
    return rowFunctionsForAnyProcessor();
}

} // namespace arcsketch
