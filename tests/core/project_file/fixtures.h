#pragma once

#include "core/project_file/project_file.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace arcsketch::test {

inline QString fixture(const QString& name) {
    return sourcePath("tests/core/project_file/fixtures/" + name);
}

/// Through Qt's parser, which shares nothing with the code under test.
inline QJsonObject objectIn(const QByteArray& json) {
    return QJsonDocument::fromJson(json).object();
}

inline QJsonObject schemaDefinitions(const QString& file) {
    return objectIn(contentsOf(sourcePath("resources/schemas/" + file)))["$defs"].toObject();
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

} // namespace arcsketch::test
