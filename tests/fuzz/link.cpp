// Any line from a game is either refused, or asks for a known clip at points within the limits.

#include "app/link/animate_request.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "tests/fuzz/require.h"

using namespace arcsketch;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const QSet<QString> names{"lob", "lob:1,2", "two words", "火球"};
    try {
        const AnimateRequest request = parseAnimate(QByteArray(data, static_cast<qsizetype>(size)), names);
        require(names.contains(request.clip), "the clip is known");
        require(request.caster || !request.target, "a target comes with a caster");
        for (const Vec2 point : {request.caster.value_or(Vec2()), request.target.value_or(Vec2())})
            require(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate,
                    "a point is within the limits");
    } catch (const Error& refusal) {
        require(!refusal.cause().isEmpty(), "a refusal has a cause");
    }
    return 0;
}
