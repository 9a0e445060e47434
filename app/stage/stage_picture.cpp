#include "app/stage/stage_picture.h"

#include "app/document/shown_marks.h"
#include "app/render/cast.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/limits.h"
#include "core/base/points.h"
#include "core/edits/body_edits.h"

#include <QWidget>

namespace arcsketch {

namespace {

/// An ordinary edit is baked and painted sooner, so its curve, its dots and the tool's marks move in one frame.
constexpr int longestSceneryWait = 12; // ms

/// In Preview they stand on their markers, wherever a click has fired.
Cast castOnStage(const Stage& stage, Preview& preview) {
    const double time = preview.transport().time();
    if (preview.mode() == Mode::Edit)
        return castOf(stage, preview.scene(), time);
    if (!preview.clip() || preview.isSwitching())
        return {};
    return {{stage.casterSprite, preview.caster()}, {stage.targetSprite, preview.target()}, time};
}

} // namespace

StagePicture::StagePicture(const QWidget& widget, const ToolContext& context, Preview& preview, const Artwork& artwork)
    : widget_(widget), context_(context), preview_(preview), artwork_(artwork) {
    submit_.setSingleShot(true);
    sceneryWait_.setSingleShot(true);
    sceneryWait_.setTimerType(Qt::PreciseTimer);
    connect(&submit_, &QTimer::timeout, this, &StagePicture::submitScenery);
    connect(&sceneryWait_, &QTimer::timeout, this, &StagePicture::stale);
    connect(&scenery_, &SceneryPicture::painted, this, &StagePicture::stopWaiting);

    connect(&context.document, &Document::changed, this, &StagePicture::expectScenery); // Preview::changed follows
    connect(&context.view, &Viewport::changed, this, &StagePicture::invalidate);
    connect(&artwork, &Artwork::changed, this, &StagePicture::invalidate);
    connect(&preview, &Preview::changed, this, &StagePicture::invalidate);
    connect(&preview, &Preview::moved, this, &StagePicture::requestFrame);
}

void StagePicture::invalidate() {
    expectScenery();
    submit_.start(0);
}

void StagePicture::requestFrame() {
    if (!sceneryWait_.isActive())
        emit stale();
}

void StagePicture::expectScenery() {
    if (!sceneryWait_.isActive())
        sceneryWait_.start(longestSceneryWait);
}

void StagePicture::stopWaiting() {
    sceneryWait_.stop();
    emit stale();
}

Ground StagePicture::ground() const {
    return {.view = context_.view,
            .screen = widget_.size(),
            .density = widget_.devicePixelRatio(),
            .stage = context_.document.project().stage,
            .backdrop = artwork_.backdrop(),
            .grid = context_.options.grid};
}

void StagePicture::submitScenery() {
    const Document& document = context_.document;
    const bool aimIsSteady = preview_.targetRule() == TargetRule::Stays && !preview_.isSwitching();
    scenery_.setScenery({.ground = ground(),
                         .project = document.project(),
                         .selection = document.selection(),
                         .baked = document.baker().snapshot(),
                         .options = context_.options,
                         .font = widget_.font(),
                         .mode = preview_.mode(),
                         .aim = aimIsSteady ? preview_.aim() : std::nullopt});
    if (scenery_.isUpToDate())
        stopWaiting();
}

const QImage& StagePicture::compose(Toolbox& tools) {
    const Ground now = ground();
    if (frame_.devicePixelRatio() != now.density) // it has moved to another screen
        invalidate();
    fitImage(frame_, now);
    scenery_.copyTo(frame_, now);
    paintBodies();
    {
        QPainter painter(&frame_);
        painter.setFont(widget_.font());
        painter.setRenderHint(QPainter::Antialiasing);
        if (overLimit_)
            overlay::drawTag(
                painter, {now.screen.width() / 2.0, 24},
                tr("Over the limit of %L1 live bodies, so they are not shown. Fire fewer, or shorten their life.")
                    .arg(limits::liveBodies),
                theme::event);
        else
            paintFlashes(painter, context_.view, preview_.flashes(), preview_.transport().time());
        paintHitCircles(painter);
        tools.paint(painter);
    }
    return frame_;
}

void StagePicture::paintHitCircles(QPainter& painter) const {
    const Clip* clip = context_.document.clip();
    if (!clip || !hasHits(*clip) || overLimit_)
        return;
    const double radius = shownHitRadius(context_.document) * context_.view.zoom();
    painter.setBrush(Qt::NoBrush);
    for (const Body& body : bodies_) {
        if (body.clip != preview_.clip())
            continue;
        painter.setPen(overlay::pen(body.age < clip->hitFrom ? theme::faint : theme::target, 1.5));
        painter.drawEllipse(context_.view.toScreen(body.pose.position()), radius * body.pose.size,
                            radius * body.pose.size);
    }
}

void StagePicture::paintBodies() {
    overLimit_ = !preview_.bodies(bodies_, ribbons_);
    const double density = frame_.devicePixelRatio();
    const QPointF origin = context_.view.toScreen({}) * density;
    paintCast(scenePainter_, frame_, {context_.view.zoom() * density, toVec2(origin)}, artwork_.sprites(),
              castOnStage(context_.document.project().stage, preview_));
    if (!overLimit_)
        scenePainter_.paint(frame_, {context_.view.zoom() * density, toVec2(origin)}, bodies_, ribbons_,
                            artwork_.sprites());
}

} // namespace arcsketch
