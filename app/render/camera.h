#pragma once

#include "app/render/pictures.h"
#include "app/render/scene_painter.h"

namespace arcsketch {

/// Throws Error where no picture can have this size.
void checkStageSize(QSize size);

/// Paints a subject's stage, pixel for pixel, at any moment. All members throw Error for a limit.
class Camera {
public:
    explicit Camera(const PictureSubject& subject);

    /// What lies behind the backdrop, and fills the stage without one.
    static constexpr QRgb stageColour = 0xff14171d;

    /// RGB32.
    QImage frameAt(double time);
    /// Looks at some of the moments without painting, so that too many bodies are refused before the long work.
    void checkBodyCounts(std::span<const double> times);

private:
    void sample(double time);

    const PictureSubject& subject_;
    QImage emptyStage_;
    std::vector<Body> bodies_;
    Ribbons ribbons_;
    ScenePainter painter_;
};

} // namespace arcsketch
