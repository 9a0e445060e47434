#include "app/stage/scenery.h"

#include "app/document/path_commands.h"
#include "app/style/diamond.h"
#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/points.h"
#include "core/playback/keys.h"

namespace arcsketch::scenery {

namespace {

void paintGrid(QPainter& painter, const QRectF& screen, const Viewport& view) {
    constexpr int linesPerMajor = 4;
    const double step = view.gridStep();
    const Vec2 first = view.toStage(screen.topLeft()) / step, last = view.toStage(screen.bottomRight()) / step;
    const auto colourOf = [](qint64 line) { return QColor(255, 255, 255, line % linesPerMajor == 0 ? 13 : 6); };
    for (qint64 line = qRound64(first.x); line <= qRound64(last.x); ++line) {
        const double x = std::round(view.toScreen({static_cast<double>(line) * step, 0}).x());
        painter.fillRect(QRectF(x, 0, 1, screen.height()), colourOf(line));
    }
    for (qint64 line = qRound64(first.y); line <= qRound64(last.y); ++line) {
        const double y = std::round(view.toScreen({0, static_cast<double>(line) * step}).y());
        painter.fillRect(QRectF(0, y, screen.width(), 1), colourOf(line));
    }
}

void paintFrameDots(QPainter& painter, const QRectF& screen, const Viewport& view, const Route& route) {
    constexpr int mostDots = 3600; // a minute's frames; a longer clip shows every second, third...
    const double step = Transport::frame * std::max(1.0, std::ceil(route.back().t / Transport::frame / mostDots));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent.lighter(125));
    const double radius = std::clamp(view.zoom() * 2.2, 1.0, 2.0); // so that dots stay apart when zoomed out
    for (int dot = 0; dot * step <= route.back().t; ++dot)
        if (const QPointF centre = view.toScreen(keyAt(route, dot * step).position()); screen.contains(centre))
            painter.drawEllipse(centre, radius, radius);
}

void paintKeys(QPainter& painter, const QRectF& screen, const ToolContext& context, const Route& route) {
    QPointF last(-10, -10);
    for (const Key& key : route) {
        const QPointF centre = context.view.toScreen(key.position());
        if (!screen.contains(centre) || (centre - last).manhattanLength() < 2)
            continue;
        last = centre;
        if (const Vec2 heading = unitAt(key.angle) * 16; context.options.headingTicks) {
            painter.setPen(overlay::pen(theme::caster, 1));
            painter.drawLine(centre, centre + toPoint(heading));
        }
        if (context.options.keyframes)
            painter.fillRect(QRectF(centre - QPointF(2, 2), QSizeF(4, 4)), theme::text);
    }
}

/// A ring at the start and an arrowhead at the end.
void paintEnds(QPainter& painter, const Viewport& view, const Route& route) {
    painter.setPen(overlay::pen(theme::accent, 1.5));
    painter.setBrush(theme::stage);
    painter.drawEllipse(view.toScreen(route.front().position()), 4, 4);
    const Vec2 end = route.back().position();
    const auto before = std::find_if(route.rbegin(), route.rend(),
                                     [&](const Key& key) { return distance(key.position(), end) > view.toStage(4.0); });
    if (before == route.rend())
        return;
    const QPointF tip = view.toScreen(end);
    const QTransform place = QTransform::fromTranslate(tip.x(), tip.y()).rotate(angleOf(end - before->position()));
    painter.setBrush(theme::accent);
    painter.drawPolygon(place.map(QPolygonF({{0, 0}, {-10, -4.5}, {-7.5, 0}, {-10, 4.5}})));
}

void paintMarkers(QPainter& painter, const ToolContext& context, const BakedClip& baked) {
    const Clip& clip = *context.document.clip();
    const auto mark = [&](double at, const QColor& colour, Item item) {
        const QPointF centre = context.view.toScreen(keyAt(baked.keys, at * baked.duration).position());
        drawDiamond(painter, centre, colour, context.document.selection().item == item);
        return centre;
    };
    for (std::size_t index = 0; index < clip.spawns.size(); ++index)
        mark(clip.spawns[index].at, theme::spawn, {Lane::Spawns, index});
    for (std::size_t index = 0; index < clip.events.size(); ++index) {
        const QPointF centre = mark(clip.events[index].at, theme::event, {Lane::Events, index});
        overlay::drawTag(painter, centre - QPointF(0, 19), clip.events[index].name, theme::faded(theme::event, 0.7));
    }
}

} // namespace

void paintGround(QPainter& painter, const QRectF& screen, const ToolContext& context, const QImage& backdrop) {
    const Stage& stage = context.document.project().stage;
    const QRectF area = context.view.transform().mapRect(QRectF(0, 0, stage.width, stage.height));
    painter.fillRect(screen, theme::outside);
    painter.fillRect(area & screen, theme::stage);
    if (!backdrop.isNull()) {
        painter.save();
        painter.setClipRect(area & screen);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, context.view.zoom() < 2);
        painter.setTransform(context.view.transform(), true);
        painter.drawImage(0, 0, backdrop);
        painter.restore();
    }
    if (context.options.grid)
        paintGrid(painter, screen, context.view);
    painter.setPen(theme::hover);
    painter.drawRect(area & screen.adjusted(-2, -2, 2, 2));
}

void paintOtherClips(QPainter& painter, const ToolContext& context) {
    const Selection& selection = context.document.selection();
    for (const Shared<Clip>& clip : context.document.project().clips) {
        const auto* trajectory = clip->as<Trajectory>();
        const bool alsoSelected = selection.others.contains(clip->name);
        if (clip->name == selection.clip || !(alsoSelected || context.options.shows(*clip)))
            continue;
        painter.setPen(overlay::pen(alsoSelected ? theme::accent : theme::faint, 1));
        if (!trajectory) {
            if (const auto baked = context.document.baked(clip->name))
                painter.drawPath(context.view.transform().map(lineOf(baked->keys)));
            continue;
        }
        painter.drawPath(overlay::outline(trajectory->path, context.view));
        if (trajectory->path.nodes.size() == 1)
            painter.drawEllipse(context.view.toScreen(trajectory->path.nodes[0].position), 3, 3);
    }
}

void paintRoute(QPainter& painter, const QRectF& screen, const ToolContext& context, const Preview& preview) {
    const Viewport& view = context.view;
    const std::vector<Route> routes = preview.routes();
    const bool editing = preview.mode() == Mode::Edit;
    if (!editing || context.document.content<Volley>()) {
        const bool aimIsSteady = !editing && preview.targetRule() == TargetRule::Stays && !preview.isSwitching();
        if (editing || aimIsSteady)
            for (const Route& route : routes)
                painter.strokePath(view.transform().map(lineOf(route)),
                                   overlay::pen(theme::faded(theme::accent, 0.35), 1));
        return;
    }
    // A trajectory's own curve, which is there even while it cannot be baked.
    if (const auto* trajectory = context.document.content<Trajectory>())
        painter.strokePath(overlay::outline(trajectory->path, view),
                           overlay::pen(theme::faded(theme::accent, 0.7), 1.5));
    else if (!routes.empty())
        painter.strokePath(view.transform().map(lineOf(routes.front())),
                           overlay::pen(theme::faded(theme::accent, 0.7), 1.5));
    if (routes.empty())
        return;
    if (context.options.frameDots)
        paintFrameDots(painter, screen, view, routes.front());
    if (context.options.keyframes || context.options.headingTicks)
        paintKeys(painter, screen, context, routes.front());
    paintEnds(painter, view, routes.front());
    paintMarkers(painter, context, *preview.clip());
    if (const std::optional<Vec2> target = ownTarget(context.document))
        overlay::drawMarker(painter, view.toScreen(*target), true);
}

void paintFlashes(QPainter& painter, const Viewport& view, const std::vector<FiredEvent>& events, double now) {
    constexpr std::size_t mostNamed = 8;
    for (const FiredEvent& event : events) {
        const double progress = std::clamp((now - event.time) / Preview::flashTime, 0.0, 1.0);
        const double radius = 8 + 22 * std::sqrt(progress);
        const QPointF centre = view.toScreen(event.position);
        painter.setPen(overlay::pen(theme::faded(theme::event, 1 - progress), 2));
        painter.setBrush(theme::faded(theme::event, 0.25 * (1 - progress)));
        painter.drawEllipse(centre, radius, radius);
        if (events.size() <= mostNamed)
            overlay::drawTag(painter, centre - QPointF(0, 19), QString::fromStdString(event.name()),
                             theme::faded(theme::event, 1 - progress * progress));
    }
}

} // namespace arcsketch::scenery
