#pragma once

#include "core/model/project.h"
#include "core/sprites/sprite_art.h"

#include <functional>

// Pictures of a scene, each the size of the stage. All of these may run on a worker thread that has the scene to
// itself. They throw Error for a limit or failed I/O; then, as after cancelling, existing files are as they were.
namespace arcsketch {

class Scene;

struct PictureSubject {
    const Scene& scene;
    SpriteSet sprites;
    Stage stage;
    Warnings* warnings = nullptr; ///< hears of a backdrop that cannot be read, and is left out
};

struct Animation {
    double fps = 25;   ///< a GIF takes at most maxGifFps
    double length = 0; ///< ms from the launch; 0 takes until all is over, or a part that loops well if it never is
};

constexpr double maxGifFps = 50; ///< browsers slow down anything faster
constexpr int maxAnimationFrames = 100'000;

/// Called before each frame; returning false cancels.
using Progress = std::function<bool(int done, int total)>;

QImage renderStill(const PictureSubject& subject, double time);
void writeStill(const PictureSubject& subject, double time, const QString& path);

/// For "shot.png", writes shot-0001.png, shot-0002.png... Returns false if it was cancelled.
bool writeSequence(const PictureSubject& subject, const Animation& animation, const QString& path,
                   const Progress& progress = {});

/// Whether writeSequence could replace a file.
bool hasSequence(const QString& path);

/// A GIF that loops. Returns false if it was cancelled.
bool writeGif(const PictureSubject& subject, const Animation& animation, const QString& path,
              const Progress& progress = {});

} // namespace arcsketch
