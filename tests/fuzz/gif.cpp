// Any bytes are either refused as a GIF, or give as many frames as were counted, all of its size and with a time.

#include "core/sprites/gif_reader.h"
#include "tests/fuzz/require.h"

using namespace arcsketch;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        GifReader reader(QByteArray(data, static_cast<qsizetype>(size)), "a.gif");
        require(reader.frameCount() > 0 && !reader.size().isEmpty(), "there is a frame");
        constexpr int mostPixels = 1 << 18; // larger pictures take long, and reach no other code
        if (reader.size().width() * reader.size().height() > mostPixels)
            return 0;
        for (int i = 0; i < reader.frameCount(); ++i) {
            require(reader.read().size() == reader.size(), "a frame has the size of the picture");
            require(reader.frameTime() >= 20, "a frame has a time");
        }
    } catch (const Error& refusal) {
        require(refusal.file() == "a.gif" && !refusal.cause().isEmpty(), "a refusal has a file and a cause");
    }
    return 0;
}
