#include "app/timeline/actors_lane.h"
#include "app/widgets/controls.h"

#include "app/document/clipboard.h"
#include "app/document/encounter_commands.h"
#include "app/style/actor_colour.h"
#include "app/style/icons.h"
#include "core/base/limits.h"
#include "core/edits/encounter_edits.h"
#include "core/edits/variant_edits.h"
#include "core/timing/durations.h"

#include <QDropEvent>
#include <QPainter>

namespace arcsketch {

namespace {

/// Tells which clips never end unless they are killed.
class EndlessClips {
public:
    explicit EndlessClips(const Library& library) : library_(library) {}

    bool operator()(const std::string& name) {
        if (const auto found = known_.find(name); found != known_.end())
            return found->second;
        const BakedClip* clip = library_.clip(name);
        const auto outlasts = [this](const BakedSpawn& spawn) {
            return spawn.aim == SpawnAim::Actor && spawn.until < 0 && (*this)(spawn.clip);
        };
        return known_[name] = clip && (clip->life < 0 || std::ranges::any_of(clip->spawns, outlasts));
    }

private:
    const Library& library_;
    std::map<std::string, bool> known_;
};

QString captionOf(const Actor& actor) {
    QStringList parts{actor.clip};
    if (actor.count > 1)
        parts << QString("×%1").arg(actor.count);
    if (actor.rate != 1)
        parts << ActorsLane::tr("%L1× speed").arg(actor.rate);
    return parts.join("  ");
}

} // namespace

ActorsLane::ActorsLane(const LaneContext& context)
    : LaneView(context, laneName(Lane::Actors)), rows_(new RowScroller(this)) {
    setObjectName("actorsLane");

    setAcceptDrops(true);
    setMouseTracking(true);
    setToolTip(withLocalKeyNames(
        tr("Drag a block to when it enters, and its end to when it is killed. Alt: a copy. Ctrl: no snapping.\n"
           "Double-click to open its clip. Drag its name to another row.")));
    rows_->setObjectName("actorsScrollBar");
    connect(rows_, &QScrollBar::valueChanged, this, &ActorsLane::repaintLane);
    connect(&preview, &Preview::changed, this, &ActorsLane::fitScrollBar);
    connect(&preview, &Preview::moved, this, &ActorsLane::followPlayhead);
}

bool ActorsLane::isNeeded() const {
    return openEncounter(document, preview) != nullptr;
}

const Clip& ActorsLane::encounter() const {
    return *openEncounter(document, preview);
}

bool ActorsLane::showsDragsInside() const {
    return encounterForStrokes(document, preview) != nullptr; // an actor's own clip sets the length of its block
}

double ActorsLane::duration() const {
    return isNeeded() ? durationOf(encounter().name) : 0;
}

bool ActorsLane::isChosen(std::size_t index) const {
    return document.selection().clip == encounter().name && isSelected({Lane::Actors, index});
}

double ActorsLane::durationOf(const QString& clipName) const {
    const BakedClip* baked = document.baker().snapshot()->library.clip(clipName.toStdString());
    return baked ? baked->duration : 0;
}

QRectF ActorsLane::rowOf(std::size_t index) const {
    return {0, rows_->topOf(index), strip().right(), pitch};
}

QRectF ActorsLane::blockOf(const Actor& actor, std::size_t row) const {
    constexpr double narrowest = 8; // px
    return {xOfTime(actor.t), rowOf(row).top() + 1,
            std::max(widthOf(endOf(actor, durationOf(actor.clip)) - actor.t), narrowest), pitch - 2};
}

QRectF ActorsLane::block(std::size_t index) const {
    return blockOf(actors().at(index), index);
}

void ActorsLane::fitScrollBar() {
    setMinimumHeight(RowScroller::heightFor(view.hasOwnTime() ? 2 : 5)); // the selected clip's rows need room too
    rows_->setRowCount(isNeeded() ? actors().size() + landing_.size() : 0);
    if (const QString name = isNeeded() ? encounter().name : QString(); std::exchange(shownEncounter_, name) != name) {
        rows_->startOver();
        followPlayhead();
        if (const std::optional<std::size_t> last = preview.lastActorOf(name))
            rows_->reveal(*last);
    }
    const std::optional<Item> item =
        selectedActor(document) && !view.hasOwnTime() ? document.selection().item : std::nullopt;
    if (std::exchange(revealed_, item) != item && item)
        rows_->reveal(item->index);
}

void ActorsLane::followPlayhead() {
    if (!isNeeded() || actors().empty())
        return;
    const auto latest = std::ranges::min_element(actors(), {}, [now = playhead()](const Actor& actor) {
        return std::pair(actor.t > now, std::abs(actor.t - now));
    });
    rows_->setCurrentRow(latest - actors().begin(), !selectedActor(document) && !underMouse() && landing_.empty());
}

void ActorsLane::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
    rows_->followLane();
}

void ActorsLane::paintActor(QPainter& painter, std::size_t index, bool goesOn) const {
    constexpr double tail = 90, leastPitch = 2.5, iconRoom = 15, margin = 5; // px
    const Actor& actor = actors()[index];
    const QColor colour = actorColour(index);
    const QRectF box = block(index) & QRectF(-tail, -pitch, width() + 2 * tail, height() + 2 * pitch);
    if (box.isEmpty())
        return;
    const double fill = isChosen(index) ? 0.5 : 0.28;
    if (goesOn && !actor.until) {
        QLinearGradient fading(box.right(), 0, box.right() + tail, 0);
        fading.setStops({{0, theme::faded(colour, fill)}, {1, theme::faded(colour, 0)}});
        painter.fillRect(QRectF(box.right(), box.top() + 4, tail, box.height() - 8), fading);
    }
    // It is hollow from where its clip is over, if it is only killed later.
    const BakedClip* baked = document.baked(actor.clip).clip.get();
    const double over = goesOn || !baked || !actor.until
                            ? box.right()
                            : xOfTime(endOf(actor, 0) - *actor.until + baked->life / actor.rate);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(colour, fill));
    painter.drawRoundedRect(QRectF(box.topLeft(), QPointF(std::clamp(over, box.left(), box.right()), box.bottom())), 3,
                            3);
    painter.setPen(QPen(isChosen(index) ? theme::text : theme::faded(colour, 0.7), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (actor.until)
        painter.fillRect(QRectF(box.right() - 4, box.top() + 1, 3, box.height() - 2), colour);

    const double gap = widthOf(actor.interval);
    const double lastLaunch = xOfTime(actor.t) + (actor.count - 1) * gap;
    const QRectF inSight = box & strip().adjusted(0, -pitch, 0, pitch);
    const double nameWidth =
        fontMetrics().horizontalAdvance(captionOf(actor)) + (actor.mirror ? iconRoom : 0) + 2 * margin;
    // The name goes after the ticks, or else over them, or else beside the block.
    const double afterTicks = std::max(inSight.left(), actor.count > 1 ? lastLaunch + 4 : 0);
    const bool isOverTicks = inSight.right() - afterTicks < nameWidth && inSight.width() >= nameWidth;
    const double tick = isOverTicks ? 2 : box.height() - 6;
    for (int copy = 0; actor.count > 1 && gap >= leastPitch && copy < actor.count; ++copy)
        if (const double x = xOfTime(actor.t) + copy * gap; x > 0 && x < width())
            painter.fillRect(QRectF(x + 2, box.bottom() - (isOverTicks ? 1 : 3) - tick, 1.5, tick),
                             colour.lighter(120));
    if (inSight.isEmpty())
        return;

    double left = isOverTicks ? inSight.left() : afterTicks;
    if (inSight.width() < nameWidth)
        left = inSight.right() + nameWidth <= strip().right() ? inSight.right() : inSight.left() - nameWidth;
    if (actor.mirror)
        icon("flip-across").paint(&painter, QRect(qRound(left + margin) - 1, qRound(box.top()) + 2, 13, 13));
    painter.setPen(theme::text);
    painter.drawText(QRectF(left + margin + (actor.mirror ? iconRoom : 0), box.top() - 1, nameWidth, box.height()),
                     Qt::AlignVCenter, captionOf(actor));
}

void ActorsLane::paintCutOff(QPainter& painter) const {
    if (!std::isfinite(clock().end))
        return;
    const double x = xOfTime(clock().toOwn(clock().end));
    if (x > width())
        return;
    const QRectF after(QPointF(std::max(x, 0.0), 0), QPointF(width(), height()));
    painter.fillRect(after, theme::faded(theme::panel, 0.65));
    painter.fillRect(QRectF(x - 0.5, 0, 1, height()), theme::target);
    painter.setPen(theme::target);
    painter.drawText(QRectF(x + 5, 0, after.width(), pitch), Qt::AlignVCenter, tr("Ended here"));
}

void ActorsLane::paintLane(QPainter& painter) {
    if (!isNeeded())
        return;
    EndlessClips isEndless(document.baker().snapshot()->library);
    const auto [first, end] = rowsInSight();
    for (std::size_t index = first; index < end; ++index) {
        if (index % 2 == 1)
            painter.fillRect(rowOf(index) & strip(), theme::faded(theme::panel, 0.4));
        paintActor(painter, index, isEndless(actors()[index].clip.toStdString()));
    }
    paintCutOff(painter);
    painter.setPen(theme::dim);
    if (actors().empty() && landing_.empty())
        painter.drawText(strip(), Qt::AlignCenter,
                         tr("Draw an enemy's route on the stage, or drag clips here from the list"));
    painter.setPen(QPen(theme::event, 1.5));
    painter.setBrush(theme::faded(theme::event, 0.15));
    for (std::size_t index = 0; index < landing_.size(); ++index)
        painter.drawRoundedRect(blockOf(landing_[index], actors().size() + index), 3, 3);
    if (guide_)
        painter.fillRect(QRectF(xOfTime(*guide_) - 0.5, 0, 1, height()), theme::event);
}

void ActorsLane::paintGutter(QPainter& painter) {
    if (!isNeeded() || actors().empty())
        return LaneView::paintGutter(painter);
    QSet<std::size_t> varied;
    for (const ValueChange& change : shownChanges(document.project(), encounter().name))
        if (change.path.startsWith("actors."))
            varied << change.path.section('.', 1, 1).toUInt();
    const auto [first, end] = rowsInSight();
    for (std::size_t index = first; index < end; ++index) {
        const QRectF name(10, rowOf(index).top(), gutter - 13, pitch);
        painter.fillRect(QRectF(3, name.top() + 3, 3, pitch - 6), actorColour(index));
        painter.setPen(varied.contains(index) ? theme::spawn : isChosen(index) ? theme::text : theme::dim);
        painter.drawText(name, Qt::AlignVCenter,
                         fontMetrics().elidedText(actors()[index].clip, Qt::ElideMiddle, qRound(name.width())));
    }
}

std::optional<ActorsLane::Grip> ActorsLane::gripAt(QPointF point) const {
    const std::size_t index = rows_->rowAt(point.y());
    if (index >= actors().size())
        return std::nullopt;
    if (point.x() < gutter)
        return Grip{index, Part::Name};
    const QRectF box = block(index);
    if (point.x() < box.left() || point.x() > box.right() + reach)
        return std::nullopt;
    return Grip{index, point.x() > box.right() - std::min(reach, box.width() / 4) ? Part::End : Part::Block};
}

bool ActorsLane::grab(QPointF point) {
    const std::optional<Grip> grip = gripAt(point);
    if (!grip)
        return false;
    held_ = *grip;
    heldActor_ = actors()[grip->index];
    selectActor(document, encounter().name, grip->index);
    return true;
}

std::optional<double> ActorsLane::edgeNear(double time, std::size_t row) const {
    if (modifiers.testFlag(Qt::ControlModifier))
        return std::nullopt;
    std::vector<double> edges;
    if (!preview.transport().isPlaying())
        edges.push_back(std::round(playhead() * 1000) / 1000);
    const auto [first, end] = rowsInSight();
    for (std::size_t index = first; index < end; ++index)
        if (const Actor& actor = actors()[index]; index != row)
            edges.insert(edges.end(), {actor.t, std::round(endOf(actor, durationOf(actor.clip)) * 1000) / 1000});
    const auto nearest = std::ranges::min_element(edges, {}, [time](double edge) { return std::abs(edge - time); });
    return nearest != edges.end() && widthOf(std::abs(*nearest - time)) < reach - 2 ? std::optional(*nearest)
                                                                                    : std::nullopt;
}

void ActorsLane::dragBlock(double by) {
    const bool copies = modifiers.testFlag(Qt::AltModifier);
    const double x = xOfTime(heldActor_.t) + by;
    const std::size_t row = document.selection().item->index; // of the copy, once there is one
    const double t = std::min(timeFor(x, row), limits::duration);
    guide_ = edgeNear(timeAt(x), row);
    document.editClip(copies ? tr("Duplicate actor") : tr("Move actor in time"), [&](Clip& clip, Selection& selection) {
        Encounter& edited = *clip.as<Encounter>();
        selection.item->index = copies ? duplicateActor(edited, held_.index) : held_.index;
        edited.actors[selection.item->index].t = t;
    });
}

void ActorsLane::dragEnd(double by) {
    Actor unended = heldActor_;
    unended.until.reset();
    const double duration = durationOf(heldActor_.clip), x = xOfTime(endOf(heldActor_, duration)) + by;
    // Back at the end of a clip that ends by itself, there is nothing to kill.
    const bool isNatural = std::abs(x - xOfTime(endOf(unended, duration))) < reach - 2 &&
                           !modifiers.testFlag(Qt::ControlModifier) &&
                           !EndlessClips(document.baker().snapshot()->library)(heldActor_.clip.toStdString());
    const double end = timeFor(x, held_.index);
    guide_ = isNatural ? std::nullopt : edgeNear(timeAt(x), held_.index);
    editSelectedActor(document, tr("Move actor's end"), [&](Actor& actor) {
        if (isNatural)
            actor.until.reset();
        else
            endActorAt(actor, end);
    });
}

void ActorsLane::dragTo(QPointF point, QPointF from) {
    if (!selectedActor(document))
        return;
    if (held_.part == Part::Block)
        dragBlock(point.x() - from.x());
    else if (held_.part == Part::End)
        dragEnd(point.x() - from.x());
    else
        moveSelectedActorTo(document,
                            std::min(rows_->rowAt(std::clamp<double>(point.y(), -pitch / 2.0, height() + pitch / 2.0)),
                                     actors().size() - 1));
}

void ActorsLane::release(bool /*cancelled*/) {
    guide_.reset();
    repaintLane();
}

void ActorsLane::mouseMoveEvent(QMouseEvent* event) {
    LaneView::mouseMoveEvent(event);
    if (event->buttons() != Qt::NoButton || !isNeeded())
        return;
    const Part part = gripAt(event->position()).value_or(Grip{0, Part::Name}).part;
    setCursor(part == Part::End ? Qt::SizeHorCursor : part == Part::Block ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void ActorsLane::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isNeeded() && grab(event->position()))
        openSelectedActor(document, preview);
    else
        mousePressEvent(event);
}

void ActorsLane::contextMenuEvent(QContextMenuEvent* event) {
    if (isNeeded() && (event->reason() == QContextMenuEvent::Mouse ? grab(event->pos())
                                                                   : selectedActor(document) && !view.hasOwnTime()))
        emit menuRequested(event->globalPos());
}

void ActorsLane::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (rows_->maximum() == 0 || event->modifiers() != Qt::NoModifier || std::abs(turn.x()) > std::abs(turn.y()))
        return LaneView::wheelEvent(event);
    rows_->scrollBy(*event);
}

void ActorsLane::showLanding(const std::vector<Actor>& landing) {
    landing_ = landing;
    guide_.reset();
    fitScrollBar();
    if (!landing_.empty())
        rows_->setValue(rows_->maximum());
    repaintLane();
}

void ActorsLane::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(isNeeded() && canBeActors(document, encounter().name, draggedClips(*event->mimeData())));
}

void ActorsLane::dragMoveEvent(QDragMoveEvent* event) {
    modifiers = event->modifiers();
    if (isNeeded())
        showLanding(actorsInTurn(document.project(), draggedClips(*event->mimeData()),
                                 timeFor(event->position().x(), actors().size())));
}

void ActorsLane::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    showLanding({});
}

void ActorsLane::dropEvent(QDropEvent* event) {
    modifiers = event->modifiers();
    if (!isNeeded())
        return;
    const double t = timeFor(event->position().x(), actors().size());
    showLanding({});
    addActors(document, encounter().name, draggedClips(*event->mimeData()), t);
    setFocus();
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace arcsketch
