#pragma once

#include "app/document/selection.h"
#include "core/bake/background_baker.h"

#include <QUndoStack>

namespace arcsketch {

/// The open project, what is selected in it, and its history. Undo restores whole snapshots, which share all that an
/// edit left alone.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Project&, Selection&)>;

    const Project& project() const { return state_.project; }
    const Selection& selection() const { return state_.selection; }
    /// The selected clip, or null.
    const Clip* clip() const { return project().find(selection().clip); }
    /// What the selected clip holds, or null where it is of another kind.
    template <class Content>
    const Content* content() const {
        return clip() ? clip()->as<Content>() : nullptr;
    }

    /// It follows each change, a moment or more behind, with the selected clip first.
    const BackgroundBaker& baker() const { return baker_; }
    /// The latest result for a clip, which may be from before the last edits. Good until the next event.
    const BakeResult& baked(const QString& clipName) const { return baker_.snapshot()->of(clipName); }
    /// The same for the selected clip.
    const BakeResult& baked() const { return baked(selection().clip); }
    QUndoStack& history() { return history_; }

    /// The clips that play whatever is selected, as Preview has set them. Each edit bakes them with the selected one.
    const QStringList& pinned() const { return pinned_; }
    void setPinned(const QStringList& names);

    /// One step of undo. If `change` throws Error, nothing changes and `refused` says why.
    /// Edits in quick succession with the same `mergeKey` and selection make one step.
    void edit(const QString& label, const Change& change, const QString& mergeKey = {});
    /// One step of undo to exactly this project.
    void replace(const QString& label, const Project& project);
    /// Runs `work`. If it throws Error, `refused` says why, and this returns false.
    bool tryTo(const std::function<void()>& work);
    /// These edit the selected clip, and do nothing without a fitting one.
    void editClip(const QString& label, const std::function<void(Clip&, Selection&)>& change,
                  const QString& mergeKey = {});
    void editTrajectory(const QString& label, const std::function<void(Trajectory&, Selection&)>& change,
                        const QString& mergeKey = {});

    /// During a drag each edit starts from the state at its beginning, and the last one alone is kept.
    void beginDrag();
    void endDrag();
    void cancelDrag();
    bool isDragging() const { return beforeDrag_.has_value(); }

    void select(const Selection& selection);
    void selectClip(const QString& name) { select({.clip = name}); }
    void selectNodes(const std::set<std::size_t>& nodes) { select({.clip = selection().clip, .nodes = nodes}); }
    void selectItem(std::optional<Item> item) { select({.clip = selection().clip, .item = item}); }

    /// One that the project has, or none if empty. It is no edit, but an undo goes back to the variant that was edited.
    void showVariant(const QString& name);

    /// From the whole history too, so that no undo brings them back.
    void forgetExports();
    /// Starts on another project, with no history.
    void reset(const Project& project);

signals:
    /// The project or the selection is different; also at each move of a drag.
    void changed();
    /// Follows `changed`, except in the middle of a drag. For work that is too slow to do at each move.
    void settled();
    void wasReset();
    void refused(const QString& why);

private:
    struct State {
        Project project;
        Selection selection;
    };
    class UndoStep;

    enum class Variants { Keep, AsGiven };

    void edit(const QString& label, const Change& change, const QString& mergeKey, Variants variants);
    void show(State state);
    void requestBake();

    State state_;
    std::optional<State> beforeDrag_;
    QString dragLabel_;
    QStringList pinned_;
    BackgroundBaker baker_;
    QUndoStack history_;
};

} // namespace arcsketch
