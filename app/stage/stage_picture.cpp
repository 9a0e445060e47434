#include "app/stage/stage_picture.h"

#include "app/document/shown_marks.h"
#include "app/render/cast.h"
#include "app/stage/bullet_picking.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/limits.h"
#include "core/base/points.h"
#include "core/edits/body_edits.h"
#include "core/edits/trail_edits.h"

#include <QWidget>

#include <iterator>

namespace arcsketch {

namespace {

/// An ordinary edit is baked and painted sooner, so its curve, its dots and the tool's marks move in one frame.
constexpr int longestSceneryWait = 12; // ms

/// The points of the strip that ends at this body, if there is one.
std::span<const Ribbons::Point> stripOf(const Body& body, const Ribbons& ribbons) {
    for (const Ribbons::Strip& strip : ribbons.strips) {
        const auto points = ribbons.pointsOf(strip);
        if (strip.start == body.start && distance({points.back().x, points.back().y}, body.pose.position()) < 0.5)
            return points;
    }
    return {};
}

void paintEdges(QPainter& painter, const View& view, std::span<const Ribbons::Point> points) {
    const auto place = [&](std::size_t index) { return Vec2{points[index].x, points[index].y}; };
    QPolygonF left, right;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 chord = place(std::min(index + 1, points.size() - 1)) - place(std::max<std::size_t>(index, 1) - 1);
        if (chord == Vec2{})
            continue;
        const Vec2 aside = across(normalized(chord)) * points[index].radius;
        left << view.toScreen(place(index) - aside);
        right << view.toScreen(place(index) + aside);
    }
    painter.drawPolyline(left);
    painter.drawPolyline(right);
}

/// Of the bodies that `counts`, the `most` that are nearest the target.
std::vector<Body> nearestBodies(std::span<const Body> bodies, const std::function<bool(const Body&)>& counts,
                                Vec2 target, std::ptrdiff_t most) {
    std::vector<Body> chosen;
    std::ranges::copy_if(bodies, std::back_inserter(chosen), counts);
    if (std::ssize(chosen) > most) {
        std::ranges::nth_element(chosen, chosen.begin() + most, {},
                                 [target](const Body& body) { return distance(body.pose.position(), target); });
        chosen.resize(most);
    }
    return chosen;
}

/// A few of the bodies of `clip`. Marks on a whole pattern would hide it, and be slow.
std::vector<Body> bodiesToMark(std::span<const Body> bodies, const BakedClip* clip, Vec2 target) {
    return nearestBodies(bodies, [clip](const Body& body) { return body.clip == clip; }, target, 12);
}

/// Marks the ground under bodies of `clip`, as a shadow barely shows on the bare stage or under a route.
void paintPlumbLines(QPainter& painter, const View& view, std::span<const Body> bodies, const BakedClip* clip,
                     Vec2 target) {
    if (!clip || clip->heights.empty())
        return;
    painter.setPen(overlay::pen(theme::faded(theme::dim, 0.6), 1));
    painter.setBrush(Qt::NoBrush);
    for (const Body& body : bodiesToMark(bodies, clip, target)) {
        const QPointF ground = view.toScreen(body.pose.ground());
        painter.drawLine(view.toScreen(body.pose.position()), ground);
        painter.drawEllipse(ground, 11, 5);
    }
}

/// An encounter has no place, so its events flash at the top of the stage.
std::vector<FiredEvent> flashesOnStage(const Project& project, const Preview& preview) {
    std::vector<FiredEvent> events = preview.flashes();
    for (FiredEvent& event : events)
        if (const Clip* clip = event.clip->visible ? nullptr : project.find(QString::fromStdString(event.clip->name));
            clip && clip->as<Encounter>())
            event.position = {project.stage.width / 2.0, project.stage.height / 5.0};
    return events;
}

/// In Preview they stand on their markers, wherever a click has fired. With no clip selected they show too, as the
/// inspector then has their sprites.
Cast castOnStage(const Document& document, Preview& preview) {
    const Stage& stage = document.project().stage;
    const double time = preview.transport().time();
    if (preview.played().isEmpty())
        return {{stage.casterSprite, {stage.width / 2.0, stage.height / 5.0}},
                {stage.targetSprite, document.project().target.positionOn(stage)}};
    if (preview.mode() == Mode::Edit)
        return castOf(stage, preview.scene(), time);
    if (preview.mode() == Mode::Playtest) {
        Cast cast = castOf(stage, preview.scene(), time);
        cast.target.position = preview.target();
        return cast;
    }
    if (!preview.playedClip() || preview.isSwitching())
        return {};
    return {{preview.hasCaster() ? stage.casterSprite : QString(), preview.caster()},
            {stage.targetSprite, preview.target()},
            time,
            castOf(stage, preview.scene(), time).areOnGround};
}

} // namespace

StagePicture::StagePicture(const QWidget& widget, const ToolContext& context, Preview& preview, const DodgeCheck& dodge,
                           const Artwork& artwork)
    : widget_(widget), context_(context), preview_(preview), artwork_(artwork),
      dodgeMarks_(dodge, preview, context.view) {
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
    connect(&dodge, &DodgeCheck::changed, this, &StagePicture::requestFrame);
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
    const bool aimIsSteady =
        preview_.mode() == Mode::Edit || (preview_.targetRule() == TargetRule::Stays && !preview_.isSwitching());
    scenery_.setScenery(
        {.ground = ground(),
         .project = document.project(),
         .selection = preview_.mode() == Mode::Edit ? document.selection() : Selection{preview_.routed()},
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
    dodgeMarks_.paintMap(frame_);
    paintBodies();
    {
        QPainter painter(&frame_);
        dimOutside(painter);
        painter.setFont(widget_.font());
        painter.setRenderHint(QPainter::Antialiasing);
        paintBulletMarks(painter);
        if (overLimit_)
            overlay::drawTag(
                painter, {now.screen.width() / 2.0, 24},
                tr("Over the limit of %L1 live bodies, so they are not shown. Fire fewer, or shorten their life.")
                    .arg(limits::liveBodies),
                theme::event);
        else
            paintFlashes(painter, context_.view, flashesOnStage(context_.document.project(), preview_),
                         preview_.transport().time());
        if (!overLimit_ && (preview_.mode() == Mode::Edit || now.backdrop.isNull()))
            paintPlumbLines(painter, context_.view, bodies_, preview_.clip(), preview_.target());
        if (preview_.mode() != Mode::Playtest)
            paintHitCircles(painter);
        else if (context_.options.hitCircles && !overLimit_)
            paintAllHitCircles(painter);
        dodgeMarks_.paint(painter);
        tools.paint(painter);
    }
    return frame_;
}

void StagePicture::paintHitCircles(QPainter& painter) const {
    const Document& document = context_.document;
    const Clip* clip = document.clip();
    if (clip && isPivot(document.project(), *clip))
        clip = trailOwner(document.project(), *clip);
    if (!clip || !hasHits(*clip) || overLimit_)
        return;
    const BakedClip* baked = preview_.scene().library().clip(clip->name.toStdString());
    const double radius = shownHitRadius(document, *clip);
    // One that jags or weaves hits along its path, which is on show already.
    const bool isOutlined = clip->trail && clip->trail->hits && clip->trail->jag == 0 && clip->trail->weave == 0;
    painter.setBrush(Qt::NoBrush);
    for (const Body& body : bodiesToMark(bodies_, baked, preview_.target())) {
        const QColor colour = body.age < clip->hitFrom ? theme::faint : theme::target;
        if (isOutlined) {
            painter.setPen(overlay::pen(theme::faded(colour, 0.6), 1, Qt::DashLine));
            paintEdges(painter, context_.view, stripOf(body, ribbons_));
            if (radius <= clip->trail->width / 2)
                continue;
        }
        const double shown = radius * body.pose.size * context_.view.zoom();
        painter.setPen(overlay::pen(colour, 1.5));
        painter.drawEllipse(context_.view.toScreen(body.pose.position()), shown, shown);
    }
}

void StagePicture::paintAllHitCircles(QPainter& painter) const {
    constexpr std::ptrdiff_t mostMarked = 1500;
    const View& view = context_.view;
    const auto canHit = [](const Body& body) {
        return body.radius > 0 || (body.clip->trail && body.clip->trail->hits && body.age >= body.clip->hitFrom);
    };
    painter.setBrush(Qt::NoBrush);
    painter.setPen(overlay::pen(theme::caster, 1.5));
    for (const Body& body : nearestBodies(bodies_, canHit, preview_.target(), mostMarked)) {
        painter.drawEllipse(view.toScreen(body.pose.position()), body.radius * view.zoom(), body.radius * view.zoom());
        if (body.clip->trail && body.clip->trail->hits)
            paintEdges(painter, view, stripOf(body, ribbons_));
    }
}

PaintView StagePicture::paintView() const {
    const double density = frame_.devicePixelRatio();
    return {context_.view.zoom() * density, toVec2(context_.view.toScreen({}) * density)};
}

void StagePicture::paintBodies() {
    overLimit_ = !preview_.bodies(bodies_, ribbons_);
    paintCast(scenePainter_, frame_, paintView(), artwork_.sprites(), castOnStage(context_.document, preview_));
    paintCompared();
    if (!overLimit_)
        scenePainter_.paint(frame_, paintView(), bodies_, ribbons_, artwork_.sprites());
}

void StagePicture::paintCompared() {
    constexpr float opacity = 0.45F;
    if (!preview_.comparedScene().bodiesAt(preview_.transport().time(), comparedBodies_, comparedRibbons_,
                                           limits::liveBodies))
        overLimit_ = true;
    if (overLimit_ || preview_.compared().isEmpty())
        return;
    for (std::vector<Body>* bodies : {&comparedBodies_, &comparedRibbons_.motes})
        for (Body& body : *bodies)
            body.pose.alpha *= opacity;
    for (Ribbons::Point& point : comparedRibbons_.points)
        point.a *= opacity;
    scenePainter_.paint(frame_, paintView(), comparedBodies_, comparedRibbons_, artwork_.sprites());
}

void StagePicture::dimOutside(QPainter& painter) const {
    const Stage& stage = context_.document.project().stage;
    const QRectF area = context_.view.transform().mapRect(QRectF(0, 0, stage.width, stage.height));
    const QRect screen = widget_.rect();
    const QRect withBorder = (area.adjusted(-1, -1, 1, 1) & screen).toAlignedRect();
    for (const QRect& part : QRegion(screen) - withBorder)
        painter.fillRect(part, theme::faded(theme::outside, 0.5));
}

void StagePicture::paintBulletMarks(QPainter& painter) const {
    constexpr std::size_t mostRinged = 400; // more would hide the pattern, and be slow
    if (overLimit_)
        return;
    const View& view = context_.view;
    const BulletFinder finder(preview_, artwork_.sprites(), pickPoint_.value_or(Vec2()), view.zoom());
    const auto ring = [&](const Body& body, double margin) {
        const double radius = std::max(finder.radiusOf(body) * view.zoom(), 3.0) + margin;
        painter.drawEllipse(view.toScreen(body.pose.position()), radius, radius);
        return radius;
    };
    painter.setBrush(Qt::NoBrush);
    painter.setPen(overlay::pen(theme::faded(theme::event, 0.8), 1));
    if (comparedBodies_.size() <= mostRinged)
        for (const Body& body : comparedBodies_)
            ring(body, 0);
    if (!pickPoint_)
        return;
    const Body* under = finder.among(bodies_, ribbons_);
    if (const Body* body = under ? under : finder.among(comparedBodies_, comparedRibbons_)) {
        painter.setPen(overlay::pen(theme::text, 1.5));
        const double radius = ring(*body, 3);
        overlay::drawTag(painter, view.toScreen(body->pose.position()) - QPointF(0, radius + 13),
                         QString::fromStdString(body->clip->name), theme::text);
    }
}

} // namespace arcsketch
