#pragma once

#include "tests/core/patterns/played.h"

namespace arcsketch::test {

/// The bullet; an "enemy" that flies from 100,50 to 500,50 in a second and fires it at the target halfway; and a "gun"
/// that fires it every 100 ms for ever.
inline QByteArray cast() {
    return bullet() + R"(,
        {"name": "enemy", "kind": "trajectory", "fit": "move", "nodes": [{"x": 100, "y": 50}, {"x": 500, "y": 50}],
         "spawns": [{"clip": "bullet", "at": 0.5, "aim": "root"}]},
        {"name": "gun", "kind": "volley", "clip": "bullet", "count": 1, "waveInterval": 100, "after": "loop"})";
}

inline QByteArray encounter(const QByteArray& name, const QByteArray& actors, const QByteArray& fields = {}) {
    return R"(, {"kind": "encounter", "name": ")" + name + R"(", "actors": [)" + actors + "]" + fields + "}";
}

/// The cast, with a "wave" of three actors and these changes in the variant "hard".
inline Project waveWith(const QByteArray& changes) {
    return projectFrom(cast() + encounter("wave", R"({"clip": "enemy"}, {"clip": "gun", "t": 10}, {"clip": "enemy"})"),
                       R"("variants": [{"name": "easy"}, {"name": "hard", "changes": [)" + changes + "]}],");
}

inline QByteArray change(const QByteArray& clip, const QByteArray& field, const QByteArray& value) {
    return R"({"clip": ")" + clip + R"(", "field": ")" + field + R"(", "value": )" + value + "}";
}

} // namespace arcsketch::test
