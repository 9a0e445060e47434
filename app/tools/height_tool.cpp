#include "app/tools/height_tool.h"

#include "app/style/theme.h"
#include "app/tools/overlay.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/lob_edits.h"
#include "core/playback/keys.h"

namespace arcsketch {

namespace {

/// The first hop sets the lob's height, and a later one its bounciness.
Lob withHopHeight(Lob lob, std::size_t hop, double height) {
    if (hop == 0) {
        lob.height = std::max(height, 1.0);
        return lob;
    }
    const double bounciness = std::pow(std::max(height, 0.0) / lob.height, 0.5 / static_cast<double>(hop));
    lob.bounciness = std::clamp(std::round(bounciness * 100) / 100, Lob::leastBounciness, Lob::mostBounciness);
    return lob;
}

} // namespace

std::vector<HeightTool::Grip> HeightTool::grips() const {
    std::vector<Grip> grips;
    const Clip* clip = document.clip();
    if (!clip || !clip->hasBody())
        return grips;
    const std::optional<Lob> lob = lobOf(*clip);
    for (const Hop& hop : lob ? hopsOf(*lob) : std::vector<Hop>()) {
        const std::size_t index = grips.size();
        grips.push_back({lerp(lob->from, lob->to, hop.middle()), hop.height,
                         lob->fromAbove ? std::optional(2 * index + 1) : std::nullopt, index});
    }
    const BakedClip* baked = document.baked().clip.get();
    for (std::size_t index = 0; baked && index < clip->tracks.height.size(); ++index) {
        const TrackKey<double>& key = clip->tracks.height[index];
        const bool isTop = lob && index % 2 == 1;
        if (!isTop && (key.value != 0 || document.selection().item == Item{Lane::Height, index}))
            grips.push_back({keyAt(baked->keys, key.at * baked->duration).position(), key.value, index});
    }
    return grips;
}

std::optional<HeightTool::Grip> HeightTool::gripAt(const Pointer& pointer) const {
    const std::vector<Grip> all = grips();
    const auto nearest =
        std::ranges::min_element(all, {}, [&](const Grip& grip) { return distance(grip.place(), pointer.position); });
    return nearest != all.end() && isOn(pointer, nearest->place()) ? std::optional(*nearest) : std::nullopt;
}

void HeightTool::press(const Pointer& pointer) {
    hover(pointer);
    lobAtPress_ = under_ ? lobOf(*document.clip()) : std::nullopt;
}

void HeightTool::drag(const Pointer& from, const Pointer& to) {
    if (!under_)
        return;
    const Grip grip = *under_;
    const double height =
        std::clamp(std::round(grip.height + from.position.y - to.position.y), -limits::coordinate, limits::coordinate);
    if (grip.hop && !(grip.key && to.has(Qt::AltModifier))) {
        return document.editClip(*grip.hop == 0 ? Text::tr("Change height") : Text::tr("Change bounciness"),
                                 [&](Clip& clip, Selection& /*selection*/) {
                                     setLob(clip, withHopHeight(*lobAtPress_, *grip.hop, height));
                                 });
    }
    document.editClip(Text::tr("Change height"), [&](Clip& clip, Selection& selection) {
        // It stops at the ground, so that it is easy to land.
        clip.tracks.height.at(*grip.key).value = grip.height < 0 ? height : std::max(height, 0.0);
        selection = {.clip = clip.name, .item = Item{Lane::Height, *grip.key}};
    });
}

void HeightTool::click(const Pointer& /*pointer*/) {
    if (under_ && under_->key)
        document.selectItem(Item{Lane::Height, *under_->key});
}

void HeightTool::paint(QPainter& painter) const {
    for (const Grip& grip : grips()) {
        const bool hovered = under_ && under_->key == grip.key && under_->hop == grip.hop;
        const bool selected = grip.key && document.selection().item == Item{Lane::Height, *grip.key};
        const QPointF point = view.toScreen(grip.place());
        painter.setPen(overlay::pen(theme::faded(theme::dim, hovered ? 1 : 0.45), 1, Qt::DotLine));
        painter.drawLine(view.toScreen(grip.ground), point);
        overlay::drawKnob(painter, point, overlay::Knob::Round, selected, hovered);
        if (hovered)
            overlay::drawTag(painter, point - QPointF(0, 20), Text::tr("Height %L1 px").arg(qRound64(grip.height)),
                             theme::text);
    }
}

QString HeightTool::hint() const {
    if (!under_ || !under_->hop)
        return Text::tr("Drag up or down for its height at this key.");
    const QString effect =
        *under_->hop == 0 ? Text::tr("Drag for the height of the throw.") : Text::tr("Drag for the bounciness.");
    return under_->key ? Text::tr("%1 Alt: this key alone.").arg(effect) : effect;
}

} // namespace arcsketch
