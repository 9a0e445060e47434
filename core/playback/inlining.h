#pragma once

/// For the few functions that run once for each body in each frame, and that a compiler finds too long to inline.
#ifdef _MSC_VER
#define ARCSKETCH_ALWAYS_INLINE __forceinline
#else
#define ARCSKETCH_ALWAYS_INLINE [[gnu::always_inline]] inline
#endif
