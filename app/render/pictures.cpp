#include "app/render/pictures.h"

#include "app/render/camera.h"
#include "app/render/excerpt.h"
#include "app/render/gif_encoder.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/sprites/images.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

namespace arcsketch {

namespace {

void warn(const PictureSubject& subject, const QString& text) {
    if (subject.warnings)
        *subject.warnings << text;
}

bool goesOn(const Progress& progress, std::size_t done, std::size_t total) {
    return !progress || progress(int(done), int(total));
}

Excerpt excerptOf(const PictureSubject& subject, const Animation& animation) {
    if (!std::isfinite(animation.fps) || animation.fps <= 0)
        throw Error(Text::tr("the frame rate must be above 0"));
    return animation.length > 0 ? Excerpt{0, animation.length} : naturalExcerpt(subject.scene);
}

int checkedFrameCount(double count) {
    if (count > maxAnimationFrames) {
        const QString cause = Text::tr("the animation is past the limit of %1 frames: lower its length or frame rate");
        throw Error(cause.arg(maxAnimationFrames));
    }
    return std::max(int(count), 1);
}

struct GifTiming {
    std::vector<double> times;
    std::vector<int> delays;
};

/// A GIF counts in hundredths of a second. Each frame shows the moment at which it really appears, so that motion is
/// even where delays differ, and the delays add up to the true length.
GifTiming gifTiming(const Excerpt& excerpt, double fps) {
    constexpr double shortestDelay = 100 / maxGifFps;
    const double total = std::max(std::round(excerpt.length / 10), shortestDelay);
    const int count = checkedFrameCount(std::min(std::round(excerpt.length * fps / 1000), total / shortestDelay));
    const auto startOf = [&](int frame) { return std::round(total * frame / count); };
    GifTiming timing;
    for (int frame = 0; frame < count; ++frame) {
        timing.times.push_back(excerpt.start + excerpt.length * startOf(frame) / total);
        timing.delays.push_back(int(startOf(frame + 1) - startOf(frame)));
    }
    return timing;
}

QString numbered(const QFileInfo& file, std::size_t number, std::size_t count) {
    const int digits = std::max(4, int(QString::number(count).size()));
    return file.completeBaseName() + '-' + QString::number(number).rightJustified(digits, '0') + ".png";
}

void moveOver(const QString& from, const QString& to) {
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), failure);
    if (failure)
        throw Error(Text::tr("cannot be written: %1").arg(QString::fromStdString(failure.message())), {}, to);
}

} // namespace

QImage renderStill(const PictureSubject& subject, double time) {
    return Camera(subject).frameAt(time);
}

void writeStill(const PictureSubject& subject, double time, const QString& path) {
    writeFile(path, encodePng(renderStill(subject, time)));
}

bool writeSequence(const PictureSubject& subject, const Animation& animation, const QString& path,
                   const Progress& progress) {
    const Excerpt excerpt = excerptOf(subject, animation);
    std::vector<double> times(checkedFrameCount(std::ceil(excerpt.length * animation.fps / 1000 - 1e-6)));
    for (std::size_t i = 0; i < times.size(); ++i)
        times[i] = excerpt.start + double(i) * 1000 / animation.fps;
    Camera camera(subject);
    camera.rehearse(times);

    // Frames wait in a folder beside their place until all are made.
    const QFileInfo file(path);
    const QTemporaryDir waiting(file.dir().filePath(".arcsketch-XXXXXX"));
    if (!waiting.isValid())
        throw Error(Text::tr("cannot be written: %1").arg(waiting.errorString()), {}, path);
    const auto name = [&](std::size_t index) { return numbered(file, index + 1, times.size()); };
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (!goesOn(progress, i, times.size()))
            return false;
        writeFile(waiting.filePath(name(i)), encodePng(camera.frameAt(times[i])));
    }
    for (std::size_t i = 0; i < times.size(); ++i)
        moveOver(waiting.filePath(name(i)), file.dir().filePath(name(i)));
    if (const QString next = name(times.size()); file.dir().exists(next))
        warn(subject, Text::tr("%1 and any after it are left from a longer sequence").arg(next));
    return true;
}

bool hasSequence(const QString& path) {
    const QFileInfo file(path);
    const QRegularExpression frame('^' + QRegularExpression::escape(file.completeBaseName()) + R"(-\d{4,}\.png$)");
    return file.dir().entryList(QDir::Files).indexOf(frame) >= 0;
}

bool writeGif(const PictureSubject& subject, const Animation& animation, const QString& path,
              const Progress& progress) {
    const auto [times, delays] = gifTiming(excerptOf(subject, animation), animation.fps);
    if (animation.fps > maxGifFps)
        warn(subject, Text::tr("a GIF shows at most %1 frames a second, so it has that many").arg(maxGifFps));
    Camera camera(subject);
    camera.rehearse(times);

    // Painting twice costs less than keeping every frame until the palette is known.
    GifSurvey survey;
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (!goesOn(progress, i, 2 * times.size()))
            return false;
        survey.add(camera.frameAt(times[i]));
    }
    GifEncoder encoder({subject.stage.width, subject.stage.height}, survey.palette(Camera::stageColour));
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (!goesOn(progress, times.size() + i, 2 * times.size()))
            return false;
        encoder.add(camera.frameAt(times[i]), delays[i]);
    }
    writeFile(path, encoder.finish());
    return true;
}

} // namespace arcsketch
