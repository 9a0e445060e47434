#include "app/timeline/steps_lane.h"

#include "app/document/clip_commands.h"
#include "app/document/clipboard.h"
#include "app/style/theme.h"
#include "core/edits/lane_edits.h"

#include <QDropEvent>
#include <QPainter>

namespace arcsketch {

namespace {

QRectF rowOf(const QRectF& block, int row, qsizetype rows) {
    const double height = block.height() / static_cast<double>(std::max<qsizetype>(rows, 1));
    return {block.left(), block.top() + row * height, block.width(), height};
}

QString captionOf(const Step& step) {
    QStringList parts;
    if (step.endless)
        parts << "∞";
    else if (step.repeat > 1)
        parts << QString("×%1").arg(step.repeat);
    if (step.rate != 1)
        parts << StepsLane::tr("%L1× speed").arg(step.rate);
    return parts.join("  ");
}

} // namespace

StepsLane::StepsLane(const LaneContext& context) : LaneView(context, laneName(Lane::Steps)) {
    setObjectName("stepsLane");
    setMinimumHeight(48);
    setAcceptDrops(true);
    setToolTip(tr("Drag clips here from the list. Drop between blocks to play in turn, or on one to play together."));
}

std::vector<QRectF> StepsLane::blocks() const {
    std::vector<QRectF> result;
    const auto add = [&](double left, double right) {
        result.emplace_back(left + 1, 3, std::max(right - left - 2, 3.0), height() - 7);
    };
    const std::vector<StepTime>& times = document.baked().stepTimes;
    const std::size_t count = itemCount(*document.clip(), Lane::Steps);
    // Without times, the blocks are equal, so that a step at fault can still be mended.
    const double equal = (hasOwnTime() ? lastTime() : preview.span()) / static_cast<double>(count);
    for (std::size_t index = 0; index < count; ++index) {
        const StepTime time =
            times.size() == count ? times[index] : StepTime{equal * static_cast<double>(index), equal, 1};
        add(xOfTime(time.start), xOfTime(time.end()));
    }
    return result;
}

QPointF StepsLane::fadeKnob(std::size_t step) const {
    const QRectF block = blocks().at(step);
    const double width = widthOf(document.content<Storyboard>()->steps[step].fade);
    return {block.left() + std::min(width, block.width()), block.top() + 4};
}

void StepsLane::paintStep(QPainter& painter, std::size_t index, const QRectF& block) const {
    const Step& step = document.content<Storyboard>()->steps[index];
    const bool selected = isSelected({Lane::Steps, index});
    for (int row = 0; row < std::max<qsizetype>(step.clips.size(), 1); ++row) {
        const QRectF box = rowOf(block, row, step.clips.size()).adjusted(0, 0.5, 0, -0.5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(selected ? theme::button : theme::chosen);
        painter.drawRoundedRect(box, 4, 4);
        if (const BakedClip* clip = preview.clip();
            clip && step.endless) // its first pass plays once, and its second repeats
            painter.fillRect(box & QRectF(0, 0, xOfTime(clip->loopStart), height()), theme::faded(theme::stage, 0.3));
        const QString text = step.clips.value(row) + (row == 0 ? "   " + captionOf(step) : QString());
        painter.setPen(theme::text);
        const QRectF inSight = box & strip();
        painter.drawText(inSight, Qt::AlignCenter,
                         fontMetrics().elidedText(text.trimmed(), Qt::ElideRight, qRound(inSight.width() - 6)));
    }
    if (index == 0)
        return;
    const QPointF knob = fadeKnob(index);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::stage, 0.55));
    painter.drawPolygon(QPolygonF({block.topLeft(), {knob.x(), block.top()}, block.bottomLeft()}));
    painter.setPen(QPen(theme::stage, 1.5));
    painter.setBrush(theme::text);
    painter.drawEllipse(knob, 4.5, 4.5);
}

void StepsLane::paintLane(QPainter& painter) {
    if (!isNeeded())
        return;
    const std::vector<QRectF> all = blocks();
    for (std::size_t index = 0; index < all.size(); ++index)
        paintStep(painter, index, all[index]);
    if (all.empty()) {
        painter.setPen(theme::dim);
        painter.drawText(rect(), Qt::AlignCenter, tr("Drag clips here from the list"));
    }
    if (!landing_)
        return;
    painter.setPen(QPen(theme::event, 2));
    painter.setBrush(Qt::NoBrush);
    if (landing_->stacked) {
        painter.drawRoundedRect(all[landing_->step], 4, 4);
    } else {
        const double x = landing_->step > 0 ? all[landing_->step - 1].right() + 1 : xOfTime(0);
        painter.drawLine(QPointF(x, 0), QPointF(x, height()));
    }
}

StepPlace StepsLane::placeAt(double x) const {
    const std::vector<QRectF> all = blocks();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const double edge = all[index].width() / 4;
        if (x < all[index].right() - edge)
            return {index, x > all[index].left() + edge};
    }
    return {all.size(), false};
}

void StepsLane::showLanding(std::optional<StepPlace> place) {
    landing_ = place;
    repaintLane();
}

bool StepsLane::grab(QPointF point) {
    const std::vector<QRectF> all = blocks();
    for (std::size_t index = all.size(); index-- > 0;) {
        holdsFade_ = index > 0 && QLineF(point, fadeKnob(index)).length() <= reach;
        if (!holdsFade_ && !all[index].contains(point))
            continue;
        const auto rows = static_cast<int>(document.content<Storyboard>()->steps[index].clips.size());
        heldRow_ = std::clamp(static_cast<int>((point.y() - all[index].top()) / all[index].height() * rows), 0,
                              std::max(rows - 1, 0));
        document.selectItem(Item{Lane::Steps, index});
        return true;
    }
    return false;
}

void StepsLane::dragTo(QPointF point, QPointF /*from*/) {
    if (!holdsFade_)
        return showLanding(placeAt(point.x()));
    const QRectF block = blocks().at(document.selection().item->index);
    const double fade = snappedTimeAt(xOfTime(0) + std::clamp(point.x() - block.left(), 0.0, block.width()));
    document.editClip(tr("Change fade"), [fade](Clip& clip, Selection& selection) {
        clip.as<Storyboard>()->steps[selection.item->index].fade = fade;
    });
}

void StepsLane::release(bool cancelled) {
    const std::optional<StepPlace> place = landing_;
    showLanding({});
    if (place && !cancelled)
        moveInSteps(document, document.selection().item->index, heldRow_, *place);
}

void StepsLane::fillMenu(QMenu& menu, QPointF point) {
    if (!grab(point))
        return;
    const std::size_t step = document.selection().item->index;
    const QStringList clips = document.content<Storyboard>()->steps[step].clips;
    if (!clips.isEmpty())
        menu.addAction(tr("Open this clip"), this, [this, clips] { document.selectClip(clips[heldRow_]); });
    if (clips.size() > 1)
        menu.addAction(tr("Take this clip out"), this, [this, step] { removeFromStep(document, step, heldRow_); });
    offerDelete(menu);
}

void StepsLane::dragEnterEvent(QDragEnterEvent* event) {
    const QStringList names = draggedClips(*event->mimeData());
    const QStringList allowed = usableParts(document);
    event->setAccepted(!names.isEmpty() &&
                       std::ranges::all_of(names, [&](const QString& name) { return allowed.contains(name); }));
}

void StepsLane::dragMoveEvent(QDragMoveEvent* event) {
    showLanding(placeForNewStep(document.content<Storyboard>()->steps, placeAt(event->position().x())));
}

void StepsLane::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    showLanding({});
}

void StepsLane::dropEvent(QDropEvent* event) {
    showLanding({});
    addToSteps(document, draggedClips(*event->mimeData()), placeAt(event->position().x()));
    event->accept();
}

} // namespace arcsketch
