#include "app/render/pixel_rows.h"

#include "app/render/row_loops.h"

namespace arcsketch {

RowFunctions rowFunctionsForAnyProcessor() {
#if XSIMD_WITH_SSE2
    return RowLoops<xsimd::sse2>::functions();
#else
    return RowLoops<xsimd::default_arch>::functions();
#endif
}

const RowFunctions& rowFunctionsForThisProcessor() {
#ifdef ARCSKETCH_AVX2
    static const RowFunctions best =
        xsimd::available_architectures().avx2 ? rowFunctionsWithAvx2() : rowFunctionsForAnyProcessor();
#else
    static const RowFunctions best = rowFunctionsForAnyProcessor();
#endif
    return best;
}

} // namespace arcsketch
