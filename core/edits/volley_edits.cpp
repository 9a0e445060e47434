#include "core/edits/volley_edits.h"

#include "core/base/text.h"
#include "core/edits/body_edits.h"
#include "core/edits/clip_edits.h"
#include "core/geometry/path_query.h"
#include "core/model/fields.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

/// From the start of a trajectory to its end; nothing for other kinds.
Vec2 chordOf(const Clip& clip) {
    if (!clip.hasPath())
        return {};
    const std::vector<Node>& nodes = clip.as<Trajectory>()->path.nodes;
    return clip.to.value_or(nodes.back().position) - clip.from.value_or(nodes.front().position);
}

/// Makes a bullet of a stroke: it keeps its speed at any distance, and flies on off the stage. One that is in use, or
/// whose ending or aim the designer has set, stays as it is.
void prepareBullet(Project& project, const QString& name) {
    const Clip& clip = *project.find(name);
    const bool isFresh = clip.hasPath() && clip.after == After::Stop && clip.fit == Fit::Scale && !clip.life &&
                         !clip.homing && clip.spawns.empty() && clip.events.empty();
    if (!isFresh || !usersOf(project, name).isEmpty())
        return;
    Clip& bullet = project.edit(name);
    bullet.fit = Fit::Turn;
    setEnding(bullet, After::Continue);
}

} // namespace

QString addVolley(Project& project, const VolleyPreset& preset, const QString& shot) {
    Clip clip = preset.make(preset.key, shot);
    if (preset.shots == PresetShots::FlyOn)
        prepareBullet(project, shot);
    if (preset.shots == PresetShots::LandOnOrigin)
        clip.as<Volley>()->out =
            -std::min(std::round(length(chordOf(*project.find(shot)))), findField<Volley>("out")->max);
    return appendClip(project, std::move(clip));
}

QString addBurst(Project& project, const QString& shot, const Trajectory& drawn) {
    prepareBullet(project, shot);
    const Vec2 centre = boundsOf(drawn.path).centre();
    const QString name = appendClip(project, {.name = Text::tr("burst"),
                                              .content = Volley{.clip = shot, .spread = 0, .aim = VolleyAim::Drawn},
                                              .from = centre,
                                              .to = centre + chordOf(*project.find(shot))});
    addShape(project, name, drawn);
    return name;
}

void addShape(Project& project, const QString& volleyName, const Trajectory& drawn) {
    const QString shape = appendClip(project, {.name = Text::tr("shape"), .content = drawn});
    setShape(*project.edit(volleyName).as<Volley>(), shape);
}

void setShape(Volley& volley, const QString& shapeName) {
    constexpr int enoughShots = 48;
    if (volley.shape.isEmpty() && !shapeName.isEmpty()) {
        volley.count = std::max(volley.count, enoughShots);
        volley.shapeUse = ShapeUse::Form;
    }
    volley.shape = shapeName;
    if (shapeName.isEmpty())
        volley.shapeUse = Volley().shapeUse;
}

Clip plainBullet(Vec2 start, const QString& spriteName) {
    Trajectory line{.speed = 180};
    line.path.nodes = {{start}, {start + Vec2{0, 240}}};
    return {.name = Text::tr("bullet"), .content = line, .sprite = spriteName, .tracks = {.size = {{0, 0.6}}}};
}

void setRampField(Ramp& ramp, RampField field) {
    const auto ends = [field]() -> std::pair<Ramp::Value, Ramp::Value> {
        switch (field) {
        case RampField::Rate:
        case RampField::Reach:
        case RampField::Size:
            return {0.7, 1.3};
        case RampField::Tint:
            return {coolTint, warmTint};
        case RampField::Bend:
            return {-1.0, 1.0};
        case RampField::Turn:
            return {-20.0, 20.0};
        case RampField::Delay:
            return {0.0, 400.0};
        case RampField::GapAt:
            return {-0.25, 0.25};
        case RampField::Y:
            return {-100.0, 100.0};
        case RampField::Out:
        case RampField::X:
            break;
        }
        return {0.0, 100.0};
    };
    ramp.field = field;
    std::tie(ramp.from, ramp.to) = ends();
}

std::size_t addRamp(Volley& volley, RampField field) {
    const bool movesWholeWaves = field == RampField::Turn || field == RampField::GapAt;
    Ramp& ramp = volley.vary.emplace_back();
    setRampField(ramp, field);
    if (volley.waves > 1 && (movesWholeWaves || (volley.count == 1 && volley.layers == 1)))
        ramp.over = RampOver::Waves;
    else if (volley.layers > 1)
        ramp.over = RampOver::Layers;
    if (field == RampField::GapAt && volley.gap == 0 && volley.count > 1)
        volley.gap = std::max(volley.count / 6, 1);
    return volley.vary.size() - 1;
}

} // namespace arcsketch
