// The only file compiled for AVX2. It must hold nothing that runs while loading, and no copy of a function that other
// files use, which the linker might prefer; so it is always optimised, and calls only what is inlined.
#ifdef ARCSKETCH_AVX2

#include "app/render/row_loops.h"

namespace arcsketch {

// Most of a swarm's time goes in these two. AVX2 has multiplications that also add, round and divide, which xsimd
// does not offer. They give the same numbers as the plain versions.

template <>
inline auto RowLoops<xsimd::avx2>::dimmed(Pixels below, Pixels top) -> Pixels {
    const Channels rest = Channels(_mm256_shuffle_epi8(~top, lanes() * 0x04040404 + 0x03030303)) >> 1; // out of 32768
    const Split channels = split(below);
    return as<Pixels>(Channels(_mm256_mulhrs_epi16(channels.blueRed, rest)) |
                      Channels(_mm256_mulhrs_epi16(channels.greenAlpha, rest)) << 8);
}

template <>
inline auto RowLoops<xsimd::avx2>::filtered(const PixelPair* pairs, const Taps& taps) -> Pixels {
    const auto fractionOf = [](const auto& places) {
        return as<Channels>(Ints::load_aligned(places.data()) & Ints(127));
    };
    const Channels across = fractionOf(taps.x) << 8; // out of 32768
    // The upper and lower weights as signed bytes, negated so that a whole 128 fits.
    const Channels down = Channels(128) - fractionOf(taps.y) * Channels(255);
    const auto read = [&](int lane) {
        const auto at = [&](int index) {
            return _mm_loadu_si128(reinterpret_cast<const __m128i*>(pairs + taps.index[index]));
        };
        return _mm256_inserti128_si256(_mm256_castsi128_si256(at(lane)), at(lane + 4), 1);
    };
    // Two neighbours in each half of the vector, with 16 bits for a channel.
    const auto fourPixels = [&](int lane) {
        const long long first = 0x0100010001000100 + lane * 0x0404040404040404, second = first + 0x0404040404040404;
        const __m256i toChannels = _mm256_set_epi64x(second, first, second, first);
        const auto column = [&](__m256i both) {
            return Channels(_mm256_mulhrs_epi16(_mm256_maddubs_epi16(both, _mm256_shuffle_epi8(down, toChannels)),
                                                _mm256_set1_epi16(-256)));
        };
        const __m256i a = read(lane), b = read(lane + 1);
        const Channels left = column(_mm256_unpacklo_epi64(a, b)), right = column(_mm256_unpackhi_epi64(a, b));
        return left + Channels(_mm256_mulhrs_epi16(right - left, _mm256_shuffle_epi8(across, toChannels)));
    };
    return _mm256_packus_epi16(fourPixels(0), fourPixels(2));
}

RowFunctions rowFunctionsWithAvx2() {
    return RowLoops<xsimd::avx2>::functions();
}

} // namespace arcsketch

#endif
