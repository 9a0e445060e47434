#include "app/document/lane_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/widgets/controls.h"
#include "core/bake/volley_shots.h"
#include "core/edits/volley_edits.h"

namespace arcsketch {

namespace {

/// Says where a ramp runs over just one thing, and so varies nothing.
QString whyFlat(const Ramp& ramp, const Volley& volley) {
    if (ramp.over == RampOver::Layers && volley.layers == 1)
        return Text::tr("The volley has only one layer. Give it more below.");
    if (ramp.over == RampOver::Waves && volley.waves == 1)
        return Text::tr("The volley has only one wave. Give it more below.");
    return ramp.field == RampField::GapAt && volley.gap == 0 ? Text::tr("The volley has no gap. Give it one below.")
                                                             : QString();
}

Section* rampSection(Document& document) {
    const auto ramp = inClip<Ramp>(document, [](auto& clip, const Selection& selection) {
        const bool isRamp = selection.item && selection.item->lane == Lane::Ramps;
        return isRamp ? &clip.template as<Volley>()->vary.at(selection.item->index) : nullptr;
    });
    auto* section = new Section(Text::tr("Ramp"));
    section->addRemoveButton(
        makeAction(section, {"removeRamp", Text::tr("Remove ramp")}, [&document] { deleteSelectedItem(document); }));
    const Field<Ramp>& varied = *findField<Ramp>("field");
    section->add(ramp.custom(varied, varied.get, [&varied](Ramp& it, const QVariant& key) {
        if (key != varied.get(it))
            setRampField(it, choiceOf<RampField>(varied, key));
    }));
    section->add(ramp["over"]);
    for (const Choice& choice : varied.choices) { // each field's ends have their own unit and range
        const auto field = choiceOf<RampField>(varied, choice.key);
        for (const Field<Ramp>& end : endsOf(field)) {
            FieldInfo info = end;
            info.key = "ramp-" + end.key;
            section->add(ramp.custom(info, end.get, end.set, [field](const Ramp& it) { return it.field == field; }));
        }
    }
    addFields(section, ramp, {"easing", "swings", "random"});
    addNote(section, "warning",
            [ramp] { return ramp.find() ? whyFlat(*ramp.find(), *ramp.document.content<Volley>()) : QString(); });
    return section;
}

Binding shapeOf(const Subject<Volley>& volley) {
    const Document& document = volley.document;
    const Field<Volley>& field = *findField<Volley>("shape");
    Binding binding = withClipOptions(document, volley.custom(field, field.get, [](Volley& it, const QVariant& name) {
        setShape(it, name.toString());
    }));
    binding.options = [&document, usable = binding.options] {
        std::vector<Option> options = usable();
        std::erase_if(options, [&](const Option& option) { return !document.project().find(option.value)->hasPath(); });
        return options;
    };
    return withNoneOption(binding, Text::tr("None"));
}

QString warningAbout(const Volley& volley, const Project& project) {
    const Clip* shot = project.find(volley.clip);
    if (!shot)
        return Text::tr("It fires nothing. Choose a clip below.");
    if (shot->fit == Fit::Move && !shot->isEffect() && volley.count > 1 && volley.spread != 0)
        return Text::tr("\"%1\" stays as drawn when it is aimed, so Spread cannot turn it.").arg(shot->name);
    return {};
}

} // namespace

Sections volleySections(Document& document) {
    const auto volley = selectedContent<Volley>(document);
    auto* wave = new Section(Text::tr("Volley"));
    addNote(wave, "warning",
            [volley] { return volley.find() ? warningAbout(*volley.find(), volley.document.project()) : QString(); });
    wave->add(withClipOptions(document, volley["clip"]));
    addFields(wave, volley, {"aim", "count", "spread", "interval", "waves", "waveInterval", "waveTurn", "layers"});

    auto* layout = new Section(Text::tr("Layout"));
    layout->add(shapeOf(volley));
    addFields(layout, volley, {"shapeUse", "width", "out", "origin", "gap"});
    Binding gapAt = volley["gapAt"];
    gapAt.automatic = [volley] {
        const Clip* shape = volley.document.project().find(volley.find()->shape);
        return gapPlaceOf(*volley.find(), shape && shape->hasPath() ? &shape->as<Trajectory>()->path : nullptr);
    };
    layout->add(gapAt);
    addFields(layout, volley, {"bendFrom", "bendTo", "alternate", "jitter", "seed"});
    return {rampSection(document), wave, layout};
}

} // namespace arcsketch
