#include "app/tools/volley_tool.h"

#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"
#include "core/model/fields.h"

namespace arcsketch {

namespace {

using Setting = VolleyTool::Setting;

constexpr std::array settings{Setting::Spread, Setting::Width, Setting::StartRadius};

// In screen px. They keep the knobs apart while their values are 0.
constexpr double standOff = 28;
constexpr double spreadArm = 84;

const Field<Volley>& fieldOf(Setting setting) {
    return *findField<Volley>(QStringList{"spread", "width", "out"}.at(static_cast<int>(setting)));
}

/// A knob has a twin on the other side of the aim, so that one of them is always under the pointer that drags.
Vec2 twinOf(Vec2 knob, Vec2 launchPoint, Vec2 ahead) {
    return knob - across(ahead) * (2 * cross(ahead, knob - launchPoint));
}

} // namespace

std::optional<VolleyTool::LaunchPoint> VolleyTool::launchPoint() const {
    const auto* volley = document.content<Volley>();
    const auto& baked = document.baked().clip;
    const BakedClip* shot = volley ? document.baked(volley->clip).clip.get() : nullptr;
    if (!baked || !shot)
        return std::nullopt;
    const Vec2 target = document.project().target.positionOn(document.project().stage);
    const Vec2 line = volley->aim == VolleyAim::Drawn    ? shot->to - shot->from
                      : volley->aim == VolleyAim::Target ? baked->to - baked->from
                                                         : target - baked->from;
    return LaunchPoint{volley->origin == SpawnOrigin::Target ? target : baked->from, unitAt(angleOf(line))};
}

std::optional<Vec2> VolleyTool::knob(Setting setting) const {
    const std::optional<LaunchPoint> at = launchPoint();
    const auto* volley = document.content<Volley>();
    if (!at || !fieldOf(setting).matters(*volley))
        return std::nullopt;
    if (setting == Setting::Spread)
        return at->position +
               rotated(at->ahead, volley->spread / 2) * (std::max(volley->out, 0.0) + view.toStage(spreadArm));
    return at->position + (setting == Setting::Width ? across(at->ahead) * (volley->width / 2 + view.toStage(standOff))
                                                     : at->ahead * (volley->out + view.toStage(standOff)));
}

std::optional<Setting> VolleyTool::settingAt(const Pointer& pointer) const {
    const std::optional<LaunchPoint> at = launchPoint();
    for (const Setting setting : settings)
        if (const std::optional<Vec2> place = knob(setting);
            place && (isOn(pointer, *place) || isOn(pointer, twinOf(*place, at->position, at->ahead))))
            return setting;
    return std::nullopt;
}

void VolleyTool::press(const Pointer& pointer) {
    hover(pointer);
    launchPointAtPress_ = launchPoint().value_or(LaunchPoint());
}

void VolleyTool::drag(const Pointer& from, const Pointer& to) {
    if (!under_ || !document.content<Volley>())
        return;
    const Setting setting = *under_;
    const Field<Volley>& field = fieldOf(setting);
    const auto [position, ahead] = launchPointAtPress_;
    const Vec2 moved = to.position - from.position;
    document.editClip(Text::tr("Change %1").arg(field.label.toLower()), [&](Clip& clip, Selection& /*selection*/) {
        Volley& volley = *clip.as<Volley>();
        if (setting == Setting::Spread) {
            constexpr double nearlyRing = 345;
            const double spread = 2 * std::abs(turnBetween(ahead, to.position - position));
            const double tidy = to.has(Qt::ShiftModifier) ? snappedAngle(spread) : std::round(spread);
            return field.set(volley, std::copysign(spread > nearlyRing ? 360 : tidy, volley.spread));
        }
        const double before = field.get(volley).toDouble();
        const double side =
            std::copysign(1.0, cross(ahead, from.position - position) * (before / 2 + view.toStage(standOff)));
        const double change = setting == Setting::Width ? 2 * side * cross(ahead, moved) : dot(ahead, moved);
        // It stops at 0, so that it is easy to take away again.
        field.set(volley, std::clamp(std::round(before + change), before < 0 ? field.min : 0, field.max));
    });
}

void VolleyTool::paint(QPainter& painter) const {
    const std::optional<LaunchPoint> at = launchPoint();
    if (!at)
        return;
    const Volley& volley = *document.content<Volley>();
    const QPointF centre = view.toScreen(at->position);
    for (const Setting setting : settings) {
        const std::optional<Vec2> place = knob(setting);
        if (!place)
            continue;
        const QPointF point = view.toScreen(*place);
        painter.setPen(overlay::pen(theme::faded(theme::dim, under_ == setting ? 1 : 0.55), 1));
        painter.setBrush(Qt::NoBrush);
        if (setting == Setting::Spread) {
            const double arm = QLineF(centre, point).length();
            painter.drawArc(QRectF(centre - QPointF(arm, arm), QSizeF(2 * arm, 2 * arm)),
                            qRound(-16 * (angleOf(at->ahead) + volley.spread / 2)), qRound(16 * volley.spread));
        } else if (setting == Setting::Width) {
            painter.drawLine(point, 2 * centre - point);
        } else {
            painter.drawLine(centre, point);
        }
        for (const Vec2 each : {*place, twinOf(*place, at->position, at->ahead)})
            overlay::drawKnob(painter, view.toScreen(each),
                              setting == Setting::Width ? overlay::Knob::Square : overlay::Knob::Round,
                              setting == Setting::Spread, under_ == setting);
    }
    if (const std::optional<Vec2> place = under_ ? knob(*under_) : std::nullopt) {
        const Field<Volley>& field = fieldOf(*under_);
        const Vec2 between = lerp(*place, twinOf(*place, at->position, at->ahead), 0.5);
        overlay::drawTag(painter, view.toScreen(between) - QPointF(0, 20),
                         QString("%1 %L2 %3").arg(field.label).arg(field.get(volley).toDouble()).arg(field.unit),
                         theme::text);
    }
}

QString VolleyTool::hint() const {
    return under_ ? fieldOf(*under_).help : QString();
}

} // namespace arcsketch
