#include "app/window/picture_job.h"

#include "app/preview/staged_scene.h"
#include "core/bake/baker.h"
#include "core/model/references.h"
#include "core/playback/validate.h"
#include "core/sprites/sprite_cache.h"

#include <QDir>

namespace arcsketch {

namespace {

Library libraryOf(const Project& project, Baker& baker) {
    try {
        return Library(baker.all(project));
    } catch (const BadExport& error) {
        throw Error(QString::fromUtf8(error.what()));
    }
}

} // namespace

PictureJob::PictureJob(const Workspace& workspace)
    : project_(workspace.document.project()), launches_(workspace.preview.launches()),
      target_(workspace.preview.scene().targetMotion()), playhead_(workspace.preview.playhead()) {
    const Preview& preview = workspace.preview;
    if (preview.mode() == Mode::Preview && preview.targetRule() == TargetRule::FollowsClip)
        followedClip_ = preview.followedClip();
}

void PictureJob::run(const PictureChoice& choice, const PictureOutput& output, const StopToken& stop,
                     Warnings& warnings) const {
    QStringList launched;
    for (const Launch& launch : launches_)
        launched << QString::fromStdString(launch.clip);
    const Project needed = extractStaged(project_, launched);
    Baker baker;
    attachBaker(baker, output.progress, stop);
    const TargetMotion target =
        followedClip_.isEmpty() ? target_ : TargetMotion::following(baker.clip(project_, followedClip_));
    const Scene scene = stagedScene(libraryOf(needed, baker), launches_, target);
    const PictureSubject subject{scene, SpriteCache().load(needed.sprites), project_.stage, &warnings};
    warnings << subject.sprites.warnings();
    switch (choice.kind) {
    case PictureChoice::Gif:
        return writeGif(subject, choice.animation, output);
    case PictureChoice::Sequence:
        return writeSequence(subject, choice.animation, output);
    case PictureChoice::Still:
        return writeStill(subject, playhead_, output);
    }
}

QString freePictureName(const QString& wish, PictureChoice::Kind kind, const OutputGuard& guard) {
    const auto isFree = [&](const QString& path) {
        return guard.objection(path).isEmpty() &&
               (kind != PictureChoice::Sequence || guard.objection(sequenceFrame(path, 1, 1)).isEmpty());
    };
    const QFileInfo file(wish);
    const QString other = file.completeBaseName() + "-picture." + file.suffix();
    // The last is for a project that lies in a folder of frames, where no name will do.
    for (const QString& path : {wish, file.dir().filePath(other), QFileInfo(file.path()).dir().filePath(other)})
        if (isFree(path))
            return path;
    return QDir::home().filePath(other);
}

} // namespace arcsketch
