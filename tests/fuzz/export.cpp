// Any text is either refused as an export, or plays.

#include "core/playback_json/read_export.h"
#include "tests/fuzz/play.h"

using namespace arcsketch;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        fuzz::play(loadLibrary({data, size}));
    } catch (const BadExport& refusal) {
        fuzz::require(!refusal.cause().empty(), "a refusal has a cause");
    }
    return 0;
}
