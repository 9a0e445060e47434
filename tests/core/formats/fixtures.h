#pragma once

#include "core/bake/baker.h"
#include "core/formats/exporting.h"
#include "core/formats/project_file.h"
#include "core/sprites/sprite_cache.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace arcsketch::test {

inline QString fixture(const QString& name) {
    return sourcePath("tests/core/formats/fixtures/" + name);
}

/// Through Qt's parser, which shares nothing with the code under test.
inline QJsonObject objectIn(const QByteArray& json) {
    return QJsonDocument::fromJson(json).object();
}

inline QByteArray projectWith(const QByteArray& clips) {
    return R"({"format": "arcsketch-project", "version": 1,)"
           "\n"
           R"("clips": [)" +
           clips + "]}";
}

/// 600 px to the right, which takes 1500 ms.
inline Clip straightShot(const QString& name) {
    return {.name = name, .content = Trajectory{.path = {{{{100, 500}}, {{700, 500}}}}}};
}

/// A project with all that it takes to export it.
struct Workbench {
    Project project;
    Warnings warnings;
    Baker baker;
    SpriteCache sprites{};
    Exporting exporting{project, baker, sprites, warnings};

    QByteArray text(const QString& format) { return exporting.files({.format = format}).back().bytes; }
};

} // namespace arcsketch::test
