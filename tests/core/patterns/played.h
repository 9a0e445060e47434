#pragma once

#include "core/playback/scene.h"
#include "core/playback_json/read_export.h"
#include "tests/core/exporters/workbench.h"

// Patterns as a game gets them: written as a project, exported, and loaded again.
namespace arcsketch::test {

/// `more` is top-level fields, each followed by a comma.
inline Project projectFrom(const QByteArray& clips, const QByteArray& more = {}) {
    Warnings warnings;
    Project project = readProject(
        R"({"format": "arcsketch-project", "version": 2, )" + more + R"("clips": [)" + clips + "]}", {}, warnings);
    if (!warnings.isEmpty())
        qFatal("%s", qPrintable(warnings.join('\n')));
    return project;
}

inline QByteArray exported(const QByteArray& clips, const QByteArray& more = {}) {
    return Workbench{projectFrom(clips, more)}.text("json");
}

inline Library libraryFrom(const QByteArray& clips, const QByteArray& more = {}) {
    return loadLibrary(exported(clips, more).toStdString());
}

/// The live bodies of one clip.
inline std::vector<Body> bodiesOf(const Scene& scene, const std::string& clip, double time) {
    std::vector<Body> bodies;
    if (!scene.bodiesAt(time, bodies))
        qFatal("too many bodies at %g", time);
    std::erase_if(bodies, [&](const Body& body) { return body.clip->name != clip; });
    return bodies;
}

/// Straight down from 600,100 at 400 px/s, with further fields that each start with a comma.
inline QByteArray bullet(const QByteArray& fields = {}) {
    return R"({"name": "bullet", "kind": "trajectory", "after": "continue", "fit": "turn",
               "nodes": [{"x": 600, "y": 100}, {"x": 600, "y": 300}])" +
           fields + "}";
}

/// A volley of the bullet, named "pattern".
inline QByteArray pattern(const QByteArray& fields) {
    return R"(, {"name": "pattern", "kind": "volley", "clip": "bullet", )" + fields + "}";
}

} // namespace arcsketch::test
