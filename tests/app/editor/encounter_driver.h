#pragma once

#include "app/document/clipboard.h"
#include "app/timeline/actors_lane.h"
#include "tests/app/editor/editor.h"

namespace arcsketch::test {

/// For suites that edit an encounter named "fight", by its timeline and its stage.
class EncounterDriver {
protected:
    /// "ship" takes 2000 ms, at 100 px/s to the right.
    static constexpr auto others = R"(
        {"name": "ship", "kind": "trajectory", "fit": "move", "speed": 100, "nodes": [{"x": 100, "y": 100}, {"x": 300, "y": 100}]},
        {"name": "shot", "kind": "trajectory", "nodes": [{"x": 400, "y": 50}, {"x": 400, "y": 250}]},
        {"name": "ring", "kind": "volley", "clip": "shot", "count": 4, "spread": 360, "waveInterval": 1000})";
    std::unique_ptr<Editor> editor;

    void open(const QByteArray& actors, const QByteArray& moreFields = {}, const QByteArray& moreClips = {}) {
        editor->load(R"({"name": "fight", "kind": "encounter", "actors": [)" + actors + "]" + moreFields + "}," +
                     others + moreClips);
    }
    const std::vector<Actor>& actors() { return editor->document.project().find("fight")->as<Encounter>()->actors; }
    ActorsLane* lane() { return editor->find<ActorsLane>("actorsLane"); }
    std::optional<Item> item() { return editor->document.selection().item; }
    int undoSteps() { return editor->document.history().count(); }

    void scrubTo(double time) {
        auto* ruler = editor->find<LaneView>("ruler");
        editor->mouse(QTest::MouseClick, ruler, {ruler->xOfTime(time), 10});
    }
    void dragBy(QPointF from, double ms, Qt::KeyboardModifiers modifiers = {}) {
        const QPointF to = from + QPointF(lane()->xOfTime(ms) - lane()->xOfTime(0), 0);
        editor->mouse(QTest::MousePress, lane(), from, modifiers);
        editor->mouse(QTest::MouseMove, lane(), (from + to) / 2, modifiers);
        editor->settle();
        editor->mouse(QTest::MouseMove, lane(), to, modifiers);
        editor->mouse(QTest::MouseRelease, lane(), to, modifiers);
    }
    QPointF middleOf(std::size_t actor) { return lane()->block(actor).center().toPoint(); }
    QPointF endOf(std::size_t actor) { return QPointF(lane()->block(actor).right(), middleOf(actor).y()).toPoint(); }
    bool drop(const QStringList& clips, QWidget* widget, QPointF point) {
        const bool taken = dropOn(widget, point.toPoint(), *clipDrag(clips));
        editor->settle();
        return taken;
    }
    std::vector<Body> bodiesOf(const std::string& clip, double time) {
        std::vector<Body> bodies = editor->bodiesAt(time);
        std::erase_if(bodies, [&](const Body& body) { return body.clip->name != clip; });
        return bodies;
    }
};

} // namespace arcsketch::test
