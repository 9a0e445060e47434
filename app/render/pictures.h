#pragma once

#include "core/base/job_progress.h"
#include "core/project_file/output_guard.h"
#include "core/sprites/sprite_art.h"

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

/// Where a picture goes, and who hears how far it is.
struct PictureOutput {
    QString path;
    OutputGuard guard;
    JobProgress progress = ignoreProgress;
};

QImage renderStill(const PictureSubject& subject, double time);
void writeStill(const PictureSubject& subject, double time, const PictureOutput& output);

/// For "shot.png", writes shot-0001.png, shot-0002.png...
void writeSequence(const PictureSubject& subject, const Animation& animation, const PictureOutput& output);

/// The file that writeSequence writes for frame `number`, from 1, of `count`.
QString sequenceFrame(const QString& path, qsizetype number, qsizetype count);
/// Whether writeSequence could replace a file.
bool hasSequence(const QString& path);

/// A GIF that loops.
void writeGif(const PictureSubject& subject, const Animation& animation, const PictureOutput& output);

} // namespace arcsketch
