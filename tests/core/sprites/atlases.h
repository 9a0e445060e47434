#pragma once

#include "tests/core/sprites/art_folder.h"

namespace arcsketch::test {

/// A sheet whose cell i has a red of i, and atlases of it.
class Atlases : public ArtFolder {
public:
    Atlases() { add("a.png", gridOf(12, 1, {4, 4}, 12)); }

    /// An array of the cells in turn, with these names. `more` joins each of them.
    QString atlas(const QByteArrayList& names, const QByteArray& meta = {}, const QByteArray& more = {}) const {
        QByteArrayList frames;
        for (const QByteArray& name : names)
            frames << R"({"filename": ")" + name + R"(", "frame": {"y": 0, "w": 4, "h": 4, "x": )" +
                          QByteArray::number(frames.size() * 4) + "}" + more + "}";
        return add("a.json", R"({"frames": [)" + frames.join(',') + R"(], "meta": {)" + meta + "}}");
    }
};

inline QByteArray tagOf(const QByteArray& name, int from, int to, const QByteArray& direction = "forward") {
    return R"({"name": ")" + name + R"(", "from": )" + QByteArray::number(from) + R"(, "to": )" +
           QByteArray::number(to) + R"(, "direction": ")" + direction + "\"}";
}

inline QByteArray tagsOf(const QByteArrayList& tags) {
    return R"("frameTags": [)" + tags.join(',') + "]";
}

} // namespace arcsketch::test
