#pragma once

#include "app/cli/arguments.h"
#include "core/input/input.h"
#include "core/playback/scene.h"
#include "core/project_file/output_guard.h"
#include "core/sprites/sprite_art.h"

namespace arcsketch {

/// The launch of one clip that the arguments of `sample`, `events` or `render` describe.
class AskedShot {
public:
    static constexpr double latestTime = 1e12; ///< ms; a double still resolves 0.001 ms there

    /// A command's `own` options, then those that choose and aim the shot.
    static Options options(const Options& own);
    static QString inputHelp();

    AskedShot(const Arguments& arguments, Console& console);

    const QString& path() const { return path_; }
    const Scene& scene() const { return scene_; }
    const Stage& stage() const { return input_.project.stage; }
    SpriteSet loadSprites() const;
    /// Guards the input and all its art, whether or not this clip shows it.
    OutputGuard outputGuard() const;

private:
    /// Of a project, bakes that clip and what it needs.
    QString chooseClip(const QString& wish);

    QString path_;
    QString routePath_; ///< may be empty
    Input input_;
    std::vector<Sprite> shownSprites_;
    Scene scene_;
};

} // namespace arcsketch
