#include "app/render/camera.h"

#include "app/render/cast.h"
#include "core/base/limit_checks.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/playback/scene.h"
#include "core/sprites/backdrop.h"
#include "core/sprites/image_limits.h"

#include <QPainter>

namespace arcsketch {

namespace {

QImage emptyStageOf(const PictureSubject& subject) {
    const Stage& stage = subject.stage;
    checkStageSize({stage.width, stage.height});
    QImage image(stage.width, stage.height, QImage::Format_RGB32);
    image.fill(Camera::stageColour);
    if (stage.backdrop.isEmpty())
        return image;
    try {
        QPainter painter(&image);
        paintBackdrop(painter, stage, readBackdrop(stage.backdrop));
    } catch (const ImageLimitError&) {
        throw;
    } catch (const Error& error) {
        if (subject.warnings)
            *subject.warnings << error.at(Text::tr("backdrop")).message();
    }
    return image;
}

} // namespace

void checkStageSize(QSize size) {
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::imageSide)
        throw Error(Text::tr("the stage must be from 1 x 1 to the limit of %1 x %1").arg(limits::imageSide));
}

Camera::Camera(const PictureSubject& subject) : subject_(subject), emptyStage_(emptyStageOf(subject)) {
    subject.sprites.requireWithinLimits();
}

QImage Camera::frameAt(double time) {
    sample(time);
    QImage frame = emptyStage_.copy();
    paintCast(painter_, frame, {}, subject_.sprites, castOf(subject_.stage, subject_.scene, time));
    painter_.paint(frame, {}, bodies_, ribbons_, subject_.sprites, PaintQuality::Smooth);
    return frame;
}

void Camera::checkBodyCounts(std::span<const double> times) {
    constexpr std::size_t looks = 50;
    const std::size_t step = times.size() / looks + 1;
    for (std::size_t back = 0; back < times.size(); back += step)
        sample(times[times.size() - 1 - back]);
}

void Camera::sample(double time) {
    if (!subject_.scene.bodiesAt(time, bodies_, ribbons_, limits::liveBodies))
        throw tooManyBodiesAt(std::round(time));
}

} // namespace arcsketch
