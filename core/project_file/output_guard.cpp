#include "core/project_file/output_guard.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/encoding.h"
#include "core/files/file_batch.h"
#include "core/files/paths.h"
#include "core/project_file/project_file.h"
#include "core/sprites/frame_files.h"
#include "core/sprites/source_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arcsketch {

namespace {

void refuseIfAny(const QString& objection, const QString& path) {
    if (!objection.isEmpty())
        throw Error(objection, {}, path);
}

} // namespace

OutputGuard::OutputGuard(const Project& project, const QStringList& inputs) {
    for (const Sprite& sprite : project.sprites) {
        for (const QString& path : filesOfSource(sprite.source))
            guard(path, Text::tr("the output would overwrite the art of the sprite \"%1\"").arg(sprite.name));
        if (hasFrameFiles(sprite.source))
            frameSprites_.insert(realPath(frameFolder(sprite.source)), sprite);
    }
    guard(project.stage.backdrop, Text::tr("the output would overwrite the backdrop"));
    for (const QString& path : inputs)
        guard(path, Text::tr("the output would overwrite the input"));
}

void OutputGuard::guard(const QString& path, const QString& objection) {
    const QFileInfo file(path);
    if (path.isEmpty() || (file.exists() && !file.isFile())) // a terminal may be both input and output
        return;
    const QString real = realPath(path);
    if (file.isFile() && !objections_.contains(real))
        pathsBySize_.insert(file.size(), real);
    objections_.insert(real, objection);
}

QString OutputGuard::objectionAsSource(const QString& path) const {
    const QFileInfo target(realPath(path));
    if (objections_.contains(target.filePath()))
        return objections_[target.filePath()];
    if (target.isFile())
        for (const QString& guarded : pathsBySize_.values(target.size()))
            if (isSameFile(guarded, path))
                return objections_[guarded];
    for (const Sprite& sprite : frameSprites_.values(target.path()))
        if (wouldBeFrame(sprite.source, target.fileName()))
            return Text::tr("the output would become a frame of the sprite \"%1\"").arg(sprite.name);
    return {};
}

QString OutputGuard::objection(const QString& path) const {
    const QString asSource = objectionAsSource(path);
    return asSource.isEmpty() && isProjectFile(path) ? Text::tr("the output would overwrite a project") : asSource;
}

void OutputGuard::check(const QString& path) const {
    refuseIfAny(objection(path), path);
}

void OutputGuard::checkForProject(const QString& path) const {
    refuseIfAny(objectionAsSource(path), path);
}

void OutputGuard::write(const std::vector<OutputFile>& files) const {
    for (const OutputFile& file : files)
        check(file.path);
    writeFiles(files);
}

bool isProjectFile(const QString& path) {
    static const QRegularExpression header(QString(R"("format"\s*:\s*"%1")").arg(projectFormat),
                                           QRegularExpression::CaseInsensitiveOption);
    if (!QFileInfo(path).isFile())
        return false;
    if (hasProjectExtension(path) || hasProjectExtension(realPath(path)))
        return true;
    QFile file(path);
    constexpr int headBytes = 64;
    if (!file.open(QIODevice::ReadOnly) || toUtf8(file.peek(headBytes)).contains('\0')) // an image need not be read on
        return false;
    // Anywhere in it, since a tool that sorts keys puts the header after the clips.
    return QString::fromUtf8(toUtf8(file.read(limits::fileBytes))).contains(header);
}

} // namespace arcsketch
