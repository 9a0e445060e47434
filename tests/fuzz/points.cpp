#include "tests/fuzz/imported.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    arcsketch::fuzz::importAs("points.csv", data, size);
    return 0;
}
