#include "app/tools/actor_tool.h"

#include "app/document/encounter_commands.h"
#include "app/preview/actor_routes.h"
#include "app/preview/open_encounter.h"
#include "app/style/actor_colour.h"
#include "app/style/icons.h"
#include "app/tools/overlay.h"
#include "core/base/text.h"
#include "core/edits/encounter_edits.h"
#include "core/playback/keys.h"

namespace arcsketch {

namespace {

// In screen px.
constexpr double buttonRadius = 10;
constexpr double buttonStandOff = 26;

} // namespace

const std::vector<Actor>& ActorTool::actors() const {
    static const std::vector<Actor> none;
    const auto* encounter = document.content<Encounter>();
    return encounter ? encounter->actors : none;
}

std::optional<Vec2> ActorTool::drawnEntry(const Actor& actor) const {
    return drawnEntryOf(actor, document.project(), document.baker().snapshot()->library);
}

std::optional<Vec2> ActorTool::knob(std::size_t index) const {
    const Actor& actor = actors().at(index);
    const std::optional<Vec2> drawn = drawnEntry(actor);
    if (!drawn)
        return std::nullopt;
    const Stage& stage = document.project().stage;
    const Affine place = placeOf(actor, stage);
    const auto onStage = [&](Vec2 point) {
        return Vec2{std::clamp<double>(point.x, 0, stage.width), std::clamp<double>(point.y, 0, stage.height)};
    };
    const Vec2 entry = place.map(*drawn);
    const BakedClip* baked = document.baked(actor.clip).clip.get();
    constexpr int samples = 200;
    for (int sample = 1; entry != onStage(entry) && baked && baked->visible && sample <= samples; ++sample)
        if (const Vec2 point = place.map(keyAt(baked->keys, baked->duration * sample / samples).position());
            point == onStage(point))
            return point;
    return onStage(entry);
}

std::optional<Vec2> ActorTool::mirrorButton() const {
    const std::optional<Vec2> place = selectedActor(document) ? knob(document.selection().item->index) : std::nullopt;
    if (!place)
        return std::nullopt;
    const bool isOnLeft = place->x < document.project().stage.width / 2.0;
    return *place + Vec2{view.toStage(isOnLeft ? buttonStandOff : -buttonStandOff), 0};
}

bool ActorTool::isOnMirror(const Pointer& pointer) const {
    const std::optional<Vec2> button = mirrorButton();
    return button && distance(*button, pointer.position) <= view.toStage(buttonRadius);
}

std::vector<std::size_t> ActorTool::actorsAt(const Pointer& pointer) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < actors().size(); ++index)
        if (const std::optional<Vec2> place = knob(index); place && isOn(pointer, *place))
            found.push_back(index);
    return found;
}

std::optional<std::size_t> ActorTool::actorAt(const Pointer& pointer) const {
    const std::vector<std::size_t> pile = actorsAt(pointer);
    for (const std::size_t index : pile)
        if (document.selection().item == Item{Lane::Actors, index})
            return index;
    return pile.empty() ? std::nullopt : std::optional(pile.back());
}

void ActorTool::hover(const Pointer& pointer) {
    onMirror_ = isOnMirror(pointer);
    under_ = onMirror_ ? std::nullopt : actorAt(pointer);
}

void ActorTool::press(const Pointer& pointer) {
    hover(pointer);
    if (!under_)
        return;
    wasSelected_ = document.selection().item == Item{Lane::Actors, *under_};
    selectActor(document, document.selection().clip, *under_);
}

void ActorTool::drag(const Pointer& from, const Pointer& to) {
    const std::optional<Vec2> drawn =
        under_ && selectedActor(document) ? drawnEntry(*selectedActor(document)) : std::nullopt;
    if (!drawn)
        return;
    const Stage stage = document.project().stage;
    const Vec2 moved = to.position - from.position;
    editSelectedActor(document, Text::tr("Move actor"), [&](Actor& actor) {
        const Vec2 entry = placeOf(actor, stage).map(*drawn);
        moveActor(actor, stage, *drawn, snappedFrom(entry, entry + Vec2{std::round(moved.x), std::round(moved.y)}, to));
    });
}

void ActorTool::click(const Pointer& pointer) {
    if (onMirror_)
        return mirrorSelectedActor(document);
    // Clicking again on a pile takes the next one.
    const std::vector<std::size_t> pile = actorsAt(pointer);
    if (const auto held = std::ranges::find(pile, under_); wasSelected_ && held != pile.end())
        selectActor(document, document.selection().clip, held + 1 == pile.end() ? pile.front() : held[1]);
}

void ActorTool::doubleClick(const Pointer& pointer) {
    if (onMirror_)
        click(pointer);
    else
        openSelectedActor(document, preview_);
}

void ActorTool::paint(QPainter& painter) const {
    if (actors().empty())
        return;
    const bool isOpen = openEncounter(document, preview_) == document.clip();
    const double now = openClock(document, preview_).toOwn(preview_.playhead());
    const auto isPlaying = [&](const Actor& actor) {
        const auto& baked = document.baked(actor.clip).clip;
        return isOpen && baked && now >= actor.t && now <= endOf(actor, baked->duration);
    };
    const auto paintKnob = [&](std::size_t index, bool selected) {
        const std::optional<Vec2> place = knob(index);
        if (!place)
            return;
        const bool isLit = selected || under_ == index;
        const double radius = isLit ? 7 : 5;
        painter.setPen(overlay::pen(selected ? theme::text : actorColour(index), 1.5));
        painter.setBrush(isLit || isPlaying(actors()[index]) ? actorColour(index) : theme::stage);
        painter.drawEllipse(view.toScreen(*place), radius, radius);
        if (!isLit)
            return;
        // Towards the middle, as actors enter at the edges.
        const Stage& stage = document.project().stage;
        const QString& name = actors()[index].clip;
        const double across = painter.fontMetrics().horizontalAdvance(name) / 2.0;
        overlay::drawTag(painter,
                         view.toScreen(*place) + QPointF(place->x < stage.width / 2.0 ? across : -across,
                                                         place->y < stage.height / 10.0 ? 22 : -22),
                         name, actorColour(index));
    };
    for (std::size_t index = 0; index < actors().size(); ++index)
        if (document.selection().item != Item{Lane::Actors, index})
            paintKnob(index, false);
    const std::optional<Vec2> button = mirrorButton();
    if (!button)
        return;
    paintKnob(document.selection().item->index, true);
    const QPointF centre = view.toScreen(*button);
    painter.setPen(overlay::pen(onMirror_ ? theme::text : theme::faint, 1));
    painter.setBrush(selectedActor(document)->mirror ? theme::chosen : theme::field);
    painter.drawEllipse(centre, buttonRadius, buttonRadius);
    icon("flip-across").paint(&painter, QRect(centre.toPoint() - QPoint(7, 7), QSize(14, 14)));
}

QString ActorTool::hint() const {
    return onMirror_ ? Text::tr("Click to mirror it to the other side of the stage.")
                     : Text::tr("Drag to move where it enters. Double-click to open its clip.");
}

} // namespace arcsketch
