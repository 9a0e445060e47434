#pragma once

#include "app/render/texture.h"

#include <xsimd/xsimd.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

/// Inlines all that a function calls. MSVC has no such attribute for a function.
#ifdef _MSC_VER
#define ARCSKETCH_FLATTEN
#else
#define ARCSKETCH_FLATTEN [[gnu::flatten]]
#endif

// Written once, and compiled twice: 4 pixels wide for any processor (SSE2, NEON), and 8 wide for those with AVX2.
namespace arcsketch {

static_assert(std::endian::native == std::endian::little, "pairs and places are read as other types");

/// Only for a processor that has AVX2.
RowFunctions rowFunctionsWithAvx2();

template <class Processor>
class RowLoops {
public:
    static RowFunctions functions() { return {cover, sample, blend, stroke}; }

private:
    using Pixels = xsimd::batch<std::uint32_t, Processor>;
    using Channels = xsimd::batch<std::uint16_t, Processor>;
    using Bytes = xsimd::batch<std::uint8_t, Processor>;
    using Ints = xsimd::batch<std::int32_t, Processor>;
    using Floats = xsimd::batch<float, Processor>;
    static constexpr int step = Pixels::size;

    template <class To, class From>
    static To as(From vector) {
        return std::bit_cast<To>(vector);
    }
    static Ints whole(Floats value) { return xsimd::batch_cast<std::int32_t>(value); }
    static Floats real(Ints value) { return xsimd::batch_cast<float>(value); }
    static Floats within(Floats value, Floats least, Floats most) { return xsimd::min(xsimd::max(value, least), most); }
    static Floats unit(Floats value) { return within(value, 0.0F, 1.0F); }
    static Ints lanes() {
        static constexpr std::array<std::int32_t, blockLength> numbers{0, 1, 2, 3, 4, 5, 6, 7};
        return Ints::load_unaligned(numbers.data());
    }

    /// Pixels with 16 bits for each channel, which leaves room to multiply.
    struct Split {
        Channels blueRed;
        Channels greenAlpha;
    };

    static Split split(Pixels pixels) { return {as<Channels>(pixels) & Channels(255), as<Channels>(pixels) >> 8}; }
    /// Each pixel's number, for both of its channels.
    static Channels paired(Pixels numbers) { return as<Channels>(numbers | numbers << 16); }

    /// Each channel times its weight, out of 256.
    static Pixels weighted(Split pixels, Split weights) {
        const Channels half(128);
        return as<Pixels>((pixels.blueRed * weights.blueRed + half) >> 8 |
                          ((pixels.greenAlpha * weights.greenAlpha + half) & Channels(0xff00)));
    }

    /// What shows of `below` through `top`.
    static Pixels dimmed(Pixels below, Pixels top) {
        const Channels rest = paired(~top >> 24);
        const auto dim = [&](Channels value) {
            return (value * rest + ((value * (rest >> 1)) >> 7) + Channels(128)) >> 8;
        };
        const Split channels = split(below);
        return as<Pixels>(dim(channels.blueRed) | dim(channels.greenAlpha) << 8);
    }

    template <bool Tinted, bool Additive>
    static void blendAs(Surface surface, const Block* block, std::span<const BlockPlace> places, Pixel tint) {
        const Split tints = split(Pixels(tint));
        // From 255ths to 256ths, which a shift divides by.
        const Split weights{tints.blueRed + (tints.blueRed >> 7), tints.greenAlpha + (tints.greenAlpha >> 7)};
        for (const BlockPlace& place : places) {
            Pixel* target = surface.pixels + (surface.origin + place.y * surface.stride + place.x);
            const Pixel* source = (block++)->pixels.data();
            for (int x = 0; x < blockLength; x += step) {
                const Pixels plain = Pixels::load_aligned(source + x), below = Pixels::load_unaligned(target + x);
                const Pixels top = Tinted ? weighted(split(plain), weights) : plain;
                const Pixels blended =
                    Additive ? as<Pixels>(xsimd::sadd(as<Bytes>(top), as<Bytes>(below))) : top + dimmed(below, top);
                blended.store_unaligned(target + x);
            }
        }
    }

    ARCSKETCH_FLATTEN static void blend(const Surface& surface, const Block* blocks, std::span<const BlockPlace> places,
                                        Ink ink) {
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

    // A flat list of blocks spares the other loops a wrongly guessed branch at the end of every short row.
    ARCSKETCH_FLATTEN static std::size_t cover(const Mapping& map, const Footprint& footprint, PixelBox box,
                                               BlockPlace* places) {
        const Floats leftmost(float(box.left - map.originX)), rightmost(float(box.right - map.originX));
        std::size_t count = 0;
        for (int top = box.top; top <= box.bottom; top += step) {
            const Ints rows = lanes() + top;
            const Floats y = real(rows - map.originY), down = y - footprint.y;
            const Floats half =
                xsimd::sqrt(xsimd::max(footprint.radius * footprint.radius - down * down, Floats(0.0F)));
            Floats from = footprint.x - half, to = footprint.x + half;
            for (const Footprint::Lane& lane : footprint.lanes) {
                from = xsimd::max(from, lane.middle + y * lane.perY - lane.half);
                to = xsimd::min(to, lane.middle + y * lane.perY + lane.half);
            }
            // Clamped again as whole numbers, as floats are coarse where the origin is far away.
            const Ints left =
                xsimd::max(whole(xsimd::ceil(within(from, leftmost, rightmost + 1.0F))) + map.originX, Ints(box.left));
            const Ints right =
                xsimd::min(whole(xsimd::floor(within(to, leftmost - 1.0F, rightmost))) + map.originX, Ints(box.right));
            std::array<std::int32_t, step> firsts, counts;
            (rows << 16 | (left & Ints(0xffff))).store_unaligned(firsts.data());
            (xsimd::max(right - left + blockLength, Ints(0)) >> std::countr_zero(unsigned{blockLength}))
                .store_unaligned(counts.data());
            for (int row = 0; row < std::min(step, box.bottom + 1 - top); ++row) {
                auto next = as<Channels>(Ints(firsts[row])) + as<Channels>(lanes() * blockLength);
                int block = 0;
                do {
                    next.store_unaligned(reinterpret_cast<std::uint16_t*>(places + count + block));
                    next += as<Channels>(Ints(step * blockLength));
                    block += step;
                } while (block < counts[row]);
                count += counts[row];
            }
        }
        return count;
    }

    /// What `step` device pixels read. They are worked out for many blocks before any is read, so that nothing waits.
    struct alignas(32) Taps {
        std::array<std::int32_t, step> index; ///< of the pixel, or of the first pair
        std::array<std::int32_t, step> x, y;  ///< in 128ths
        std::array<std::int32_t, step> cover; ///< out of 256
    };

    enum class Filter {
        Nearest,
        Plain,    ///< near its own size, an image's clear margin makes its outline about one device pixel soft
        Outlined, ///< edge pixels reach to the outline, as they do in a sheet, and that is softened by itself
    };

    /// Filtering counts in 128ths of a pixel, from the centre of the margin's first, and adds a half so as to round.
    static constexpr float fineness = 128, fineOutline = 64.5F;

    static Mapping madeFine(Mapping map) {
        for (float* value : {&map.u, &map.uPerX, &map.uPerY, &map.v, &map.vPerX, &map.vPerY})
            *value *= fineness;
        map.u += fineOutline;
        map.v += fineOutline;
        map.uScale /= fineness;
        map.vScale /= fineness;
        return map;
    }

    template <Filter Kind>
    static void aim(const Mapping& map, Floats u, Floats v, Taps& taps) {
        const auto width = float(map.width), height = float(map.height);
        if constexpr (Kind == Filter::Nearest) {
            const Ints index = whole(within(v, 0.0F, height - 1)) * map.width + whole(within(u, 0.0F, width - 1));
            const auto inside = (u >= 0.0F) & (u < width) & (v >= 0.0F) & (v < height);
            index.store_aligned(taps.index.data());
            whole(xsimd::select(inside, Floats(-1.0F), Floats(0.0F))).store_aligned(taps.cover.data());
        } else {
            constexpr float inset = Kind == Filter::Outlined ? fineness : 0;
            const auto fixed = [](Floats place, float side) {
                return whole(within(place, inset, (side + 1) * fineness - inset));
            };
            const Ints x = fixed(u, width), y = fixed(v, height);
            ((y >> 7) * pairsInARow(map.width) + (x >> 7)).store_aligned(taps.index.data());
            x.store_aligned(taps.x.data());
            y.store_aligned(taps.y.data());
        }
        if constexpr (Kind == Filter::Outlined) {
            const auto inside = [](Floats place, float side, float scale) {
                return unit(xsimd::min(place - fineOutline, side * fineness + fineOutline - place) * scale + 0.5F);
            };
            whole(inside(u, width, map.uScale) * inside(v, height, map.vScale) * 256.0F + 0.5F)
                .store_aligned(taps.cover.data());
        }
    }

    /// Bilinear filtering, first down and then across.
    static Pixels filtered(const PixelPair* pairs, const Taps& taps) {
        static_assert(step == 4);
        const auto read = [&](int lane) {
            return Pixels::load_unaligned(reinterpret_cast<const Pixel*>(pairs + taps.index[lane]));
        };
        const auto weightOf = [](const auto& places) {
            return paired(as<Pixels>(Ints::load_aligned(places.data()) & Ints(127)));
        };
        const auto mix = [](Channels a, Channels b, Channels weight) {
            return ((a << 7) + (b - a) * weight + Channels(64)) >> 7;
        };
        const Channels across = weightOf(taps.x), down = weightOf(taps.y);
        const auto twoChannels = [&](Pixels lefts, Pixels rights) {
            const Split left = split(lefts), right = split(rights); // into the upper pixels and the lower
            const auto both = as<Pixels>(
                mix(mix(left.blueRed, left.greenAlpha, down), mix(right.blueRed, right.greenAlpha, down), across));
            return (both | both >> 8) & Pixels(0xffff);
        };
        // Transposed, so that each vector has the same quarter of what the four pixels read.
        const Pixels evenLefts = xsimd::zip_lo(read(0), read(2)), oddLefts = xsimd::zip_lo(read(1), read(3));
        const Pixels evenRights = xsimd::zip_hi(read(0), read(2)), oddRights = xsimd::zip_hi(read(1), read(3));
        return twoChannels(xsimd::zip_lo(evenLefts, oddLefts), xsimd::zip_lo(evenRights, oddRights)) |
               twoChannels(xsimd::zip_hi(evenLefts, oddLefts), xsimd::zip_hi(evenRights, oddRights)) << 16;
    }

    static Pixels filteredWithoutTexture(const Mapping& map, Taps taps) {
        std::array<PixelPair, 2 * step> pairs;
        for (int index = 0; index < 2 * step; ++index)
            pairs[index] = pairAt(map.pixels, map.width, map.height, (taps.x[index / 2] >> 7) - 1 + index % 2,
                                  (taps.y[index / 2] >> 7) - 1);
        (lanes() * 2).store_aligned(taps.index.data());
        return filtered(pairs.data(), taps);
    }

    template <Filter Kind, bool Textured>
    static void read(const Mapping& map, const Taps& taps, Pixel* out) {
        if constexpr (Kind == Filter::Nearest) {
            for (int lane = 0; lane < step; ++lane)
                out[lane] = map.pixels[taps.index[lane]] & Pixel(taps.cover[lane]);
        } else {
            Pixels colour = Textured ? filtered(map.pairs, taps) : filteredWithoutTexture(map, taps);
            if constexpr (Kind == Filter::Outlined) {
                const Channels cover = paired(as<Pixels>(Ints::load_aligned(taps.cover.data())));
                colour = weighted(split(colour), {cover, cover});
            }
            colour.store_aligned(out);
        }
    }

    template <Filter Kind, bool Textured>
    ARCSKETCH_FLATTEN static void sampleAs(const Mapping& mapping, std::span<const BlockPlace> places, Block* blocks) {
        // A copy, which writing to `blocks` cannot change, stays in registers.
        const Mapping map = Kind == Filter::Nearest ? mapping : madeFine(mapping);
        constexpr std::size_t blocksAtOnce = 32;
        std::array<Taps, blocksAtOnce * blockLength / step> taps;
        for (std::size_t first = 0; first < places.size(); first += blocksAtOnce) {
            const std::size_t end = std::min(first + blocksAtOnce, places.size());
            Taps* next = taps.data();
            for (std::size_t block = first; block < end; ++block) {
                const Ints place(std::bit_cast<std::int32_t>(places[block]));
                const Floats y = real((place >> 16) - map.originY);
                for (int lane = 0; lane < blockLength; lane += step) {
                    const Floats x = real((place << 16 >> 16) + (lanes() + (lane - map.originX)));
                    aim<Kind>(map, map.u + y * map.uPerY + x * map.uPerX, map.v + y * map.vPerY + x * map.vPerX,
                              *next++);
                }
            }
            next = taps.data();
            for (std::size_t block = first; block < end; ++block) {
                for (int lane = 0; lane < blockLength; lane += step)
                    read<Kind, Textured>(map, *next++, &blocks[block].pixels[lane]);
            }
        }
    }

    static void sample(const Mapping& map, std::span<const BlockPlace> places, Block* blocks) {
        const auto nearOne = [](float scale) { return scale > 0.8F && scale < 1.25F; };
        if (map.crisp)
            sampleAs<Filter::Nearest, false>(map, places, blocks);
        else if (nearOne(map.uScale) && nearOne(map.vScale))
            (map.pairs ? sampleAs<Filter::Plain, true> : sampleAs<Filter::Plain, false>)(map, places, blocks);
        else
            (map.pairs ? sampleAs<Filter::Outlined, true> : sampleAs<Filter::Outlined, false>)(map, places, blocks);
    }

    /// `x` and `y` are counted from the segment's start. `perSquare` is 1 over the square of its length, or 0.
    static Pixels shade(const StripSegment& segment, float perSquare, Floats x, Floats y) {
        const Floats along = unit((x * segment.x.change + y * segment.y.change) * perSquare);
        const auto at = [&](Taper taper) { return taper.start + along * taper.change; };
        const Floats awayX = x - along * segment.x.change, awayY = y - along * segment.y.change;
        const Floats radius = at(segment.radius), perRadius = 1.0F / xsimd::max(radius, Floats(thinnestRadius));
        const Floats inside =
            xsimd::max(1.0F - (awayX * awayX + awayY * awayY) * (perRadius * perRadius), Floats(0.0F));
        const Floats profile = inside * inside * (3 * 255.0F - 2 * 255.0F * inside); // softEdge, in levels
        const Floats alpha = profile * (at(segment.a) * radius * perRadius);
        const auto level = [](Floats value) { return as<Pixels>(whole(value + 0.5F)); };
        return level(alpha) << 24 | level(alpha * at(segment.r)) << 16 | level(alpha * at(segment.g)) << 8 |
               level(alpha * at(segment.b));
    }

    static void strokeOne(const StripSegment& original, const StripLayer& layer) {
        const StripSegment segment = original; // as in sampleAs
        const PixelBox& box = segment.box;
        const float square = segment.x.change * segment.x.change + segment.y.change * segment.y.change;
        const float perSquare = square > 1e-12F ? 1 / square : 0;
        // A long, slanting segment fills little of its box.
        const bool slants = std::abs(segment.y.change) > 1 && std::abs(segment.x.change) > blockLength;
        const float perY = slants ? segment.x.change / segment.y.change : 0;
        const float half = slants ? segment.reach * std::sqrt(1 + perY * perY) : 0;
        for (int y = std::max(box.top, layer.top); y <= std::min(box.bottom, layer.bottom); ++y) {
            const float down = (float(y) - segment.y.start) * segment.squash, middle = segment.x.start + down * perY;
            const int left = slants ? int(std::clamp(middle - half, float(box.left), float(box.right))) : box.left;
            const int right = slants ? int(std::clamp(middle + half, float(box.left), float(box.right))) : box.right;
            const int first = left / blockLength, end = right / blockLength + 1;
            BlockRange& touched = layer.touched[y - layer.top];
            touched = {std::min(touched.first, first), std::max(touched.end, end)};
            Block* row = layer.blocks + (y - layer.top) * layer.blocksInARow;
            for (int block = first; block < end; ++block) {
                for (int lane = 0; lane < blockLength; lane += step) {
                    Pixel* target = &row[block].pixels[lane];
                    const Floats x = real(lanes() + (block * blockLength + lane)) - segment.x.start;
                    const auto fresh = as<Bytes>(shade(segment, perSquare, x, down));
                    as<Pixels>(xsimd::max(fresh, as<Bytes>(Pixels::load_aligned(target)))).store_aligned(target);
                }
            }
        }
    }

    ARCSKETCH_FLATTEN static void stroke(std::span<const StripSegment> segments, const StripLayer& layer) {
        for (const StripSegment& segment : segments)
            strokeOne(segment, layer);
    }
};

} // namespace arcsketch
