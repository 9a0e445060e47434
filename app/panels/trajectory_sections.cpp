#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/widgets/curve_icon.h"
#include "app/widgets/questions.h"
#include "core/edits/motion_edits.h"
#include "core/edits/trail_edits.h"
#include "core/sketch/fit.h"

namespace arcsketch {

namespace {

constexpr QSize pictureSize{40, 18};

/// Speed over time, in the order of Motion.
std::vector<QIcon> motionPictures() {
    const std::vector<UnitCurve> curves{[](double /*u*/) { return 0.5; },
                                        [](double u) { return u; },
                                        [](double u) { return 1 - u; },
                                        [](double u) { return std::pow(std::sin(toRadians(180 * u)), 2); },
                                        [](double u) { return u < 0.33   ? 0.6
                                                              : u < 0.66 ? 0
                                                                         : 1; },
                                        [](double u) { return 0.5 + 0.3 * std::sin(11 * u) + 0.2 * std::sin(27 * u); }};
    std::vector<QIcon> pictures;
    pictures.reserve(curves.size());
    for (const UnitCurve& curve : curves)
        pictures.push_back(curveIcon(curve, pictureSize));
    return pictures;
}

void chooseMotion(Trajectory& trajectory, const QVariant& key) {
    setMotion(trajectory, choiceOf<Motion>(*findField<Trajectory>("motion"), key));
}

/// Its label says which speed it is.
void addSpeed(Section* section, const Subject<Trajectory>& trajectory) {
    const Field<Trajectory>& field = *findField<Trajectory>("speed");
    const auto labelFor = [&field](Motion motion) {
        return motion == Motion::Accelerate   ? Text::tr("Starting speed")
               : motion == Motion::Decelerate ? Text::tr("Final speed")
                                              : field.label;
    };
    for (const Motion motion : {Motion::Uniform, Motion::Accelerate, Motion::Decelerate}) {
        FieldInfo info = field;
        info.label = labelFor(motion);
        section->add(
            trajectory.custom(info, field.get, field.set, [&field, labelFor, label = info.label](const Trajectory& it) {
                return field.matters(it) && labelFor(it.motion) == label;
            }));
    }
}

/// A setting of the fit, which fits the stroke again.
Binding refitting(const Subject<Trajectory>& subject, const QString& key, QWidget* parent) {
    const Field<Trajectory>* field = findField<Trajectory>(key);
    Binding binding = subject.custom(
        *field, field->get,
        [field](Trajectory& trajectory, const QVariant& value) {
            field->set(trajectory, value);
            refit(trajectory);
        },
        field->matters);
    binding.set = [subject, parent, set = binding.set](const QVariant& value) {
        Document& document = subject.document;
        const auto hasEdits = [&](const QString& name) {
            const auto* trajectory = document.project().find(name)->as<Trajectory>();
            return trajectory && trajectory->nodesEdited && !trajectory->stroke->empty();
        };
        const bool losesEdits =
            std::ranges::any_of(document.selection().allClips(), hasEdits) && !document.isDragging();
        if (losesEdits &&
            askUser(parent, Text::tr("This fits the path to the stroke again, which replaces your edits of its nodes."),
                    {Text::tr("Fit Again"), Text::tr("Cancel")}) != 0)
            return;
        if (!document.selection().nodes.empty())
            document.selectNodes({});
        set(value);
    };
    return binding;
}

} // namespace

Sections trajectorySections(Document& document) {
    const auto trajectory = selectedContent<Trajectory>(document);
    const Field<Trajectory>* field = findField<Trajectory>("motion");
    const Binding kind = trajectory.custom(*field, field->get, chooseMotion, field->matters);

    auto* motion = new Section(Text::tr("Motion"));
    motion->addTiles(kind, motionPictures(), pictureSize);
    motion->add(trajectory["easing"]);
    addSpeed(motion, trajectory);
    motion->add(trajectory["acceleration"]);
    Binding duration = trajectory["duration"];
    duration.shown = [&document, matters = duration.shown] { // a laser's own times also move the end of its warning
        if (!matters())
            return false;
        const Clip* beam = trailOwner(document.project(), *document.clip());
        return !beam || !hasWarning(*beam);
    };
    motion->add(duration);
    addFields(motion, trajectory, {"facing", "angle", "spin", "turnTime"});

    auto* stroke = new Section(Text::tr("Drawn stroke"));
    stroke->add(refitting(trajectory, "smooth", stroke));
    stroke->add(refitting(trajectory, "spacing", stroke));
    addNote(stroke, "dim", [trajectory] {
        const Trajectory* shown = trajectory.find();
        return shown && shown->nodesEdited && !shown->stroke->empty()
                   ? Text::tr("Changing these replaces your edits of the nodes.")
                   : QString();
    });
    return {motion, stroke};
}

} // namespace arcsketch
