#include "app/render/pictures.h"

#include "app/render/camera.h"
#include "app/render/excerpt.h"
#include "app/render/gif_encoder.h"
#include "core/base/text.h"
#include "core/files/file_batch.h"
#include "core/sprites/images.h"

#include <QDir>
#include <QRegularExpression>

namespace arcsketch {

namespace {

void warn(const PictureSubject& subject, const QString& text) {
    if (subject.warnings)
        *subject.warnings << text;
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

} // namespace

QImage renderStill(const PictureSubject& subject, double time) {
    return Camera(subject).frameAt(time);
}

void writeStill(const PictureSubject& subject, double time, const PictureOutput& output) {
    output.guard.check(output.path);
    const QByteArray png = encodePng(renderStill(subject, time));
    output.progress(1, 1);
    writeFile(output.path, png);
}

void writeSequence(const PictureSubject& subject, const Animation& animation, const PictureOutput& output) {
    const Excerpt excerpt = excerptOf(subject, animation);
    std::vector<double> times(checkedFrameCount(std::ceil(excerpt.length * animation.fps / 1000 - 1e-6)));
    const qsizetype count = std::ssize(times);
    const auto pathOf = [&](qsizetype index) { return sequenceFrame(output.path, index + 1, count); };
    for (qsizetype i = 0; i < count; ++i) {
        times[i] = excerpt.start + double(i) * 1000 / animation.fps;
        output.guard.check(pathOf(i));
    }
    Camera camera(subject);
    camera.checkBodyCounts(times);

    FileBatch frames;
    for (qsizetype i = 0; i < count; ++i) {
        output.progress(i, count);
        frames.add({pathOf(i), encodePng(camera.frameAt(times[i]))});
    }
    output.progress(count, count);
    frames.commit();
    if (const QFileInfo next(pathOf(count)); next.exists())
        warn(subject, Text::tr("%1 and any after it are left from a longer sequence").arg(next.fileName()));
}

QString sequenceFrame(const QString& path, qsizetype number, qsizetype count) {
    const QFileInfo file(path);
    const qsizetype digits = std::max<qsizetype>(4, QString::number(count).size());
    return file.dir().filePath(file.completeBaseName() + '-' + QString::number(number).rightJustified(digits, '0') +
                               ".png");
}

bool hasSequence(const QString& path) {
    const QFileInfo file(path);
    const QRegularExpression frame('^' + QRegularExpression::escape(file.completeBaseName()) + R"(-\d{4,}\.png$)");
    return file.dir().entryList(QDir::Files).indexOf(frame) >= 0;
}

void writeGif(const PictureSubject& subject, const Animation& animation, const PictureOutput& output) {
    output.guard.check(output.path);
    const auto [times, delays] = gifTiming(excerptOf(subject, animation), animation.fps);
    if (animation.fps > maxGifFps)
        warn(subject, Text::tr("a GIF shows at most %1 frames a second, so it has that many").arg(maxGifFps));
    Camera camera(subject);
    camera.checkBodyCounts(times);

    // Painting twice costs less than keeping every frame until the palette is known.
    const qsizetype count = std::ssize(times);
    GifPaletteBuilder colours;
    for (qsizetype i = 0; i < count; ++i) {
        output.progress(i, 2 * count);
        colours.add(camera.frameAt(times[i]));
    }
    GifEncoder encoder({subject.stage.width, subject.stage.height}, colours.palette(Camera::stageColour));
    for (qsizetype i = 0; i < count; ++i) {
        output.progress(count + i, 2 * count);
        encoder.add(camera.frameAt(times[i]), delays[i]);
    }
    const QByteArray gif = encoder.finish();
    output.progress(2 * count, 2 * count);
    writeFile(output.path, gif);
}

} // namespace arcsketch
