#include "app/window/pattern_pictures.h"

#include "app/document/pattern_commands.h"
#include "app/render/pictures.h"
#include "app/style/theme.h"
#include "app/widgets/tint.h"
#include "core/bake/baker.h"
#include "core/base/points.h"
#include "core/edits/trail_edits.h"
#include "core/edits/volley_edits.h"
#include "core/geometry/path_query.h"
#include "core/playback/scene.h"
#include "core/sprites/sprite_cache.h"

#include <QPainter>

namespace arcsketch {

namespace {

/// One stroke from the origin down to the target.
Project projectWithShot(bool isCurved) {
    constexpr Vec2 end{0, 400};
    Trajectory stroke{.speed = 330};
    stroke.path.nodes = {{.out = {isCurved ? 330.0 : 0.0, 130}}, {.position = end, .in = {0, -130}}};
    Project project{.target = {.x = end.x, .y = end.y}};
    project.clips.emplace_back(Clip{.name = "shot", .content = stroke, .after = After::Continue, .fit = Fit::Turn});
    return project;
}

void paintBodies(QPainter& painter, const std::vector<Body>& bodies, Vec2 anchor, const QColor& anchorColour) {
    constexpr double margin = 5, tail = 3; // px
    Bounds bounds{anchor, anchor};
    for (const Body& body : bodies)
        bounds = united(bounds, {body.pose.position(), body.pose.position()});
    const double zoom = std::min((patternPictureSize.width() - 2 * margin) / std::max(bounds.size().x, 1.0),
                                 (patternPictureSize.height() - 2 * margin) / std::max(bounds.size().y, 1.0));
    const auto place = [&](Vec2 point) {
        return QRectF({}, patternPictureSize).center() + toPoint((point - bounds.centre()) * zoom);
    };
    painter.setPen(QPen(anchorColour, 1));
    painter.drawEllipse(place(anchor), 2.5, 2.5);
    const double dot = bodies.size() > 20 ? 2.2 : 3.4;
    for (const Body& body : bodies) {
        const Tint tint{body.pose.r, body.pose.g, body.pose.b};
        const QColor colour = tint == Tint() ? theme::accent : toColour(tint);
        const Vec2 behind = unitAt(body.pose.angle) * (-tail * dot / 2);
        const QPointF head = place(body.pose.position());
        painter.setPen(QPen(theme::faded(colour, 0.35), dot / 2));
        painter.drawLine(head, head + toPoint(behind));
        painter.setPen(QPen(colour, dot, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(head);
    }
}

QIcon pictureOf(const Project& project, const QString& volleyName) {
    const Scene scene(Library(Baker().all(project)), {{.clip = volleyName.toStdString()}});
    std::vector<Body> bodies;
    const bool isFromTarget = project.find(volleyName)->as<Volley>()->origin == SpawnOrigin::Target;
    const double moment = isFromTarget ? 2400 : 1000; // ms; a rain has far to fall
    scene.bodiesAt(moment, bodies);
    QIcon result;
    for (const int density : {1, 2}) {
        QPixmap picture(patternPictureSize * density);
        picture.setDevicePixelRatio(density);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBodies(painter, bodies,
                    isFromTarget ? project.target.positionOn(project.stage)
                                 : project.find(volleyName)->from.value_or(Vec2()),
                    isFromTarget ? theme::target : theme::caster);
        painter.end();
        result.addPixmap(picture);
    }
    return result;
}

} // namespace

QIcon pictureOf(const VolleyPreset& preset) {
    Project project = projectWithShot(preset.shots == PresetShots::Curve); // only a curve shows its mirroring
    const QString name = addVolley(project, preset, "shot");
    return pictureOf(project, name);
}

QIcon pictureOf(const TrailPreset& preset) {
    constexpr int shrink = 3;
    const QSize size = patternPictureSize * shrink;
    const bool isBeam = preset.trail.beam;
    Trajectory stroke{.duration = 1.1 * preset.trail.length};
    stroke.path.nodes = {{.position = {20, 135}, .out = {40, -110}}, {.position = {215, 85}, .in = {-70, -55}}};
    if (isBeam)
        stroke.path.nodes = {{{26, 84}}, {{226, 84}}};
    Project project{.stage = {size.width(), size.height()}};
    project.clips.emplace_back(Clip{.name = "shot", .content = stroke});
    const std::string name = applyTrail(project, "shot", preset, glowSprite()).toStdString();

    // A laser is shown with a later one's warning line: where a sweep starts, or else beside it.
    const BeamTimes& times = preset.times;
    const double moment = isBeam ? times.warning + 0.7 * (times.firing - times.fading) : stroke.duration;
    std::vector<Launch> launches{{.clip = name}};
    if (times.warning > 0) {
        const Vec2 aside{0, preset.sweep == 0 ? 30.0 : 0.0};
        const Vec2 from = stroke.path.nodes.front().position, to = stroke.path.nodes.back().position;
        launches = {{name, 0, Aim{from + aside, to + aside}},
                    {name, moment - 0.95 * times.warning, Aim{from - aside, to - aside}}};
    }
    const Scene scene(Library(Baker().all(project)), launches);
    SpriteCache sprites;
    const QImage still = renderStill({scene, sprites.load(project.sprites), project.stage}, moment);
    QIcon result;
    for (const int density : {1, 2})
        result.addPixmap(QPixmap::fromImage(
            still.scaled(patternPictureSize * density, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
    return result;
}

QIcon pictureOfDrawnPattern() {
    Trajectory heart;
    heart.path = {.nodes = {{.position = {0, -25}, .in = {-45, -70}, .out = {45, -70}},
                            {.position = {0, 50}, .in = {130, -90}, .out = {-130, -90}}},
                  .closed = true};
    Project project = projectWithShot(false);
    const QString name = addBurst(project, "shot", heart);
    return pictureOf(project, name);
}

} // namespace arcsketch
