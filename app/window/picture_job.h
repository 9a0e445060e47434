#pragma once

#include "app/window/long_job.h"
#include "app/window/picture_dialog.h"
#include "app/window/workspace.h"

namespace arcsketch {

/// What the stage plays at one moment, with all that it takes to draw that on another thread.
class PictureJob {
public:
    explicit PictureJob(const Workspace& workspace);

    /// Bakes and loads everything afresh, since the stage may still be playing an earlier edit. Throws Error.
    void run(const PictureChoice& choice, const PictureOutput& output, const StopToken& stop, Warnings& warnings) const;

private:
    Project project_;
    std::vector<Launch> launches_;
    TargetMotion target_;
    QString followedClip_; ///< moves the target in place of `target_`
    double playhead_;
};

/// `wish`, or else a name like it, that `guard` has nothing against.
QString freePictureName(const QString& wish, PictureChoice::Kind kind, const OutputGuard& guard);

} // namespace arcsketch
