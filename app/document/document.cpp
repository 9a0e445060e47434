#include "app/document/document.h"

#include "core/base/error.h"
#include "core/edits/dive_looks.h"
#include "core/edits/lane_edits.h"
#include "core/edits/step_anchors.h"
#include "core/model/project_checks.h"
#include "core/model/variants.h"

#include <QElapsedTimer>

namespace arcsketch {

namespace {

/// Leaves out what the project does not have.
Selection within(const Project& project, Selection selection) {
    const Clip* clip = project.find(selection.clip);
    const Trajectory* trajectory = clip ? clip->as<Trajectory>() : nullptr;
    if (!clip)
        selection.clip.clear();
    selection.others.removeIf([&](const QString& name) { return !clip || name == clip->name || !project.find(name); });
    if (!project.findSprite(selection.sprite))
        selection.sprite.clear();
    std::erase_if(selection.nodes,
                  [&](std::size_t node) { return !trajectory || node >= trajectory->path.nodes.size(); });
    if (selection.item && (!clip || selection.item->index >= itemCount(*clip, selection.item->lane)))
        selection.item.reset();
    return selection;
}

} // namespace

class Document::UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& label, State before, State after, QString mergeKey = {})
        : QUndoCommand(label), document_(document), before_(std::move(before)), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)) {
        sinceEdit_.start();
    }

    void undo() override { goTo(before_); }
    void redo() override { goTo(after_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        constexpr int longestPause = 1000; // ms
        const auto& next = *static_cast<const UndoStep*>(command);
        if (next.mergeKey_ != mergeKey_ || next.before_.selection != after_.selection ||
            sinceEdit_.elapsed() > longestPause)
            return false;
        after_ = next.after_;
        sinceEdit_.start();
        return true;
    }

    void forgetExports() {
        before_.project.exports.clear();
        after_.project.exports.clear();
    }

private:
    void goTo(const State& state) {
        document_.beforeDrag_.reset();
        document_.show(state);
    }

    Document& document_;
    State before_;
    State after_;
    QString mergeKey_;
    QElapsedTimer sinceEdit_;
};

void Document::replace(const QString& label, const Project& project) {
    edit(label, [&](Project& edited, Selection& /*selected*/) { edited = project; }, {}, Variants::AsGiven);
}

bool Document::tryTo(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
}

void Document::edit(const QString& label, const Change& change, const QString& mergeKey) {
    edit(label, change, mergeKey, Variants::Keep);
}

void Document::edit(const QString& label, const Change& change, const QString& mergeKey, Variants variants) {
    State next = beforeDrag_.value_or(state_);
    const auto apply = [&] {
        change(next.project, next.selection);
        const Project& before = beforeDrag_ ? beforeDrag_->project : project();
        if (variants == Variants::Keep)
            keepDivesAlike(next.project, before);
        checkEdit(before, next.project);
        keepCuesOnSteps(next.project, before);
        if (variants == Variants::Keep)
            keepVariants(next.project, before);
    };
    if (!tryTo(apply))
        return;
    if (isDragging()) {
        dragLabel_ = label;
        show(std::move(next));
    } else if (next.project == project()) {
        select(next.selection);
    } else {
        history_.push(new UndoStep(*this, label, state_, std::move(next), mergeKey));
    }
}

void Document::editClip(const QString& label, const std::function<void(Clip&, Selection&)>& change,
                        const QString& mergeKey) {
    if (clip())
        edit(
            label, [&](Project& edited, Selection& selected) { change(edited.edit(selected.clip), selected); },
            mergeKey);
}

void Document::editTrajectory(const QString& label, const std::function<void(Trajectory&, Selection&)>& change,
                              const QString& mergeKey) {
    if (content<Trajectory>())
        editClip(
            label, [&](Clip& edited, Selection& selected) { change(*edited.as<Trajectory>(), selected); }, mergeKey);
}

void Document::beginDrag() {
    endDrag();
    beforeDrag_ = state_;
}

void Document::endDrag() {
    std::optional<State> before = std::exchange(beforeDrag_, std::nullopt);
    if (!before)
        return;
    if (before->project == project())
        show(state_);
    else
        history_.push(new UndoStep(*this, dragLabel_, std::move(*before), state_));
}

void Document::cancelDrag() {
    if (std::optional<State> before = std::exchange(beforeDrag_, std::nullopt))
        show(std::move(*before));
}

void Document::select(const Selection& selection) {
    if (selection != state_.selection)
        show({state_.project, selection});
}

void Document::showVariant(const QString& name) {
    endDrag();
    State next = state_;
    arcsketch::showVariant(next.project, name);
    forgetStepAnchors(next.project); // switching must move no cue, though the steps may last longer
    keepCuesOnSteps(next.project);
    show(std::move(next));
}

void Document::forgetExports() {
    for (int index = 0; index < history_.count(); ++index)
        static_cast<UndoStep*>(const_cast<QUndoCommand*>(history_.command(index)))->forgetExports();
    State next = state_;
    next.project.exports.clear();
    show(std::move(next));
}

void Document::reset(const Project& project) {
    beforeDrag_.reset();
    history_.clear();
    baker_.forgetResults();
    State state{project, {.clip = project.clips.empty() ? QString() : project.clips.front()->name}};
    keepCuesOnSteps(state.project);
    show(std::move(state));
    emit wasReset();
}

void Document::show(State state) {
    state.selection = within(state.project, state.selection);
    state_ = std::move(state);
    requestBake();
    emit changed();
    if (!isDragging())
        emit settled();
}

void Document::setPinned(const QStringList& names) {
    if (std::exchange(pinned_, names) != names)
        requestBake();
}

void Document::requestBake() {
    baker_.request(project(), selection().clip,
                   isDragging() ? BackgroundBaker::Scope::FirstClip : BackgroundBaker::Scope::Project, pinned_);
}

} // namespace arcsketch
