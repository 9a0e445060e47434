#include "app/stage/stage_picture.h"

#include "app/stage/scenery.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/limits.h"
#include "core/base/points.h"

#include <QWidget>

#include <cstring>

namespace arcsketch {

namespace {

/// Without allocating, as this happens on every frame.
void copyPixels(const QImage& from, QImage& to) {
    std::memcpy(to.bits(), from.constBits(), static_cast<std::size_t>(from.sizeInBytes()));
}

} // namespace

StagePicture::StagePicture(const ToolContext& context, Preview& preview, const Artwork& artwork)
    : context_(context), preview_(preview), artwork_(artwork) {
    connect(&context.view, &Viewport::changed, this, &StagePicture::invalidate);
    connect(&artwork, &Artwork::changed, this, &StagePicture::invalidate);
    connect(&context.document, &Document::settled, this, &StagePicture::invalidate);
    connect(&context.document, &Document::changed, this, [this] {
        const Selection& selection = context_.document.selection();
        if (selection.clip.isEmpty() || !selection.others.isEmpty()) // a drag may be changing more than one clip
            invalidate();
    });
    connect(&preview, &Preview::changed, this, [this] {
        routeIsStale_ = true;
        groundIsStale_ = std::exchange(mode_, preview_.mode()) != preview_.mode() || groundIsStale_;
        emit stale();
    });
    connect(&preview, &Preview::moved, this, &StagePicture::stale);
}

void StagePicture::invalidate() {
    groundIsStale_ = true;
    emit stale();
}

const QImage& StagePicture::compose(const QWidget& widget, const Tool& tool) {
    const double density = widget.devicePixelRatio();
    if (const QSize pixels = widget.size() * density; ground_.size() != pixels) {
        for (QImage* layer : {&ground_, &route_, &frame_}) {
            *layer = QImage(pixels, QImage::Format_RGB32);
            layer->setDevicePixelRatio(density);
        }
        groundIsStale_ = true;
    }
    const QRectF screen = widget.rect();
    const auto paintOn = [&](QImage& layer, const std::function<void(QPainter&)>& paint) {
        QPainter painter(&layer);
        painter.setFont(widget.font());
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    };

    if (std::exchange(groundIsStale_, false)) {
        routeIsStale_ = true;
        paintOn(ground_, [&](QPainter& painter) {
            scenery::paintGround(painter, screen, context_, artwork_.backdrop());
            if (mode_ == Mode::Edit)
                scenery::paintOtherClips(painter, context_);
        });
    }
    if (std::exchange(routeIsStale_, false)) {
        copyPixels(ground_, route_);
        paintOn(route_, [&](QPainter& painter) { scenery::paintRoute(painter, screen, context_, preview_); });
    }
    copyPixels(route_, frame_);
    paintBodies();
    paintOn(frame_, [&](QPainter& painter) {
        if (overLimit_)
            overlay::drawTag(
                painter, {screen.center().x(), 24},
                tr("Over the limit of %L1 live bodies, so they are not shown. Fire fewer, or shorten their life.")
                    .arg(limits::liveBodies),
                theme::event);
        else
            scenery::paintFlashes(painter, context_.view, preview_.flashes(), preview_.transport().time());
        tool.paint(painter);
    });
    return frame_;
}

void StagePicture::paintBodies() {
    overLimit_ = !preview_.bodies(bodies_);
    const double density = frame_.devicePixelRatio();
    const QPointF origin = context_.view.toScreen({}) * density;
    if (!overLimit_)
        scenePainter_.paint(frame_, {context_.view.zoom() * density, toVec2(origin)}, bodies_, artwork_.sprites());
}

} // namespace arcsketch
