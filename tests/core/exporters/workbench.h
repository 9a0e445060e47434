#pragma once

#include "core/bake/baker.h"
#include "core/exporters/exporting.h"
#include "core/sprites/sprite_cache.h"
#include "tests/core/project_file/fixtures.h"

namespace arcsketch::test {

/// A project with all that it takes to export it.
struct Workbench {
    Project project;
    Warnings warnings;
    Baker baker;
    SpriteCache sprites{};
    Exporting exporting{project, baker, sprites, warnings};

    void write(const ExportRequest& request) { exporting.write(request, OutputGuard(project)); }
    QByteArray text(const QString& format) { return exporting.files({.format = format}).back().bytes; }
};

} // namespace arcsketch::test
