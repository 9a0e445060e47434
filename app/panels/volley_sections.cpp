#include "app/document/lane_commands.h"
#include "app/document/pattern_commands.h"
#include "app/panels/binding.h"
#include "app/panels/disclosure.h"
#include "app/panels/sections.h"
#include "app/widgets/controls.h"
#include "core/bake/volley_shots.h"
#include "core/edits/dive_looks.h"
#include "core/edits/path_likeness.h"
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
    Binding which = ramp["field"];
    which.set = [&](const QVariant& key) { setSelectedRampField(document, choiceOf<RampField>(varied, key)); };
    section->add(which);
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

bool varies(const Volley& volley, RampField field) {
    return std::ranges::count(volley.vary, field, &Ramp::field) > 0;
}

/// Says which setting cannot show, and why.
QString warningAbout(const Volley& volley, const Document& document) {
    const Project& project = document.project();
    const Clip* shot = project.find(volley.clip);
    if (!shot)
        return Text::tr("It fires nothing. Choose a clip below.");
    const bool turns = (volley.count > 1 && volley.spread != 0) || (volley.waves > 1 && volley.waveTurn != 0) ||
                       volley.jitter > 0 || varies(volley, RampField::Turn);
    if (turns && shot->fit == Fit::Move && !shot->isEffect())
        return Text::
            tr("\"%1\" stays as drawn when it is aimed, so Spread cannot turn it. Select it, and change When aimed.")
                .arg(shot->name);
    const bool bends = volley.alternate || volley.bendFrom != 1 || (volley.count > 1 && volley.bendTo != 1) ||
                       varies(volley, RampField::Bend);
    if (bends && shot->hasPath() && isStraight(shot->as<Trajectory>()->path))
        return Text::tr("\"%1\" is straight, so it has no curve to bend or mirror.").arg(shot->name);
    if (stopsOnOneSpot(volley) && diveOf(project, *shot))
        return Text::tr("\"%1\" stops as far out at any speed. Vary Reach to make its shots stop apart.")
            .arg(shot->name);
    if (const Clip* dart = varies(volley, RampField::Tint) ? spritelessShotOf(project, volley) : nullptr)
        return Text::tr("\"%1\" shows the orange dart, which dulls a tint. Give it a white sprite.").arg(dart->name);
    return {};
}

Binding gapPositionOf(const Subject<Volley>& volley) {
    Binding binding = volley["gapAt"];
    binding.automatic = [volley] {
        const Clip* shape = volley.document.project().find(volley.find()->shape);
        return gapPlaceOf(*volley.find(), shape && shape->hasPath() ? &shape->as<Trajectory>()->path : nullptr);
    };
    return binding;
}

/// It shows while its value is not that of `plain`.
template <class Owner>
Binding unlessPlain(const Disclosure& disclosure, const Binding& binding, const Owner& plain) {
    return disclosure.tucked(binding, [get = binding.get, usual = findField<Owner>(binding.field.key)->get(plain)] {
        return get() != usual;
    });
}

} // namespace

Sections volleySections(Document& document) {
    const auto volley = selectedContent<Volley>(document);
    const Disclosure disclosure(document);
    auto* section = new Section(Text::tr("Volley"));
    const auto addRare = [&](const QStringList& keys) {
        for (const QString& key : keys)
            section->add(unlessPlain(disclosure, volley[key], Volley()));
    };
    addNote(section, "warning",
            [volley] { return volley.find() ? warningAbout(*volley.find(), volley.document) : QString(); });
    section->add(withClipOptions(document, volley["clip"]));
    addFields(section, volley, {"aim", "count", "spread"});
    addRare({"interval"});
    section->add(volley["waves"]);
    section->add(disclosure.tucked(volley["waveInterval"], [volley] {
        return volley.find()->waves > 1 || volley.document.clip()->after != After::Stop;
    }));
    section->add(volley["waveTurn"]);
    section->add(volley["layers"]);
    section->add(unlessPlain(disclosure, shapeOf(volley), Volley()));
    section->add(volley["shapeUse"]);
    addRare({"width", "out", "origin"});
    section->add(disclosure.tucked(
        volley["gap"], [volley] { return volley.find()->gap > 0 || varies(*volley.find(), RampField::GapAt); }));
    section->add(gapPositionOf(volley));
    addRare({"bendFrom", "bendTo", "alternate", "jitter", "seed"});
    for (Binding binding : aimFields(document)) {
        binding.shown = [volley, matters = binding.shown] { return volley.find() && matters(); };
        if (binding.field.key == "fit")
            binding.field.label = Text::tr("Whole volley"); // to tell it from the aim of its shots
        // The project's target is no field of the clip, and is never tucked away.
        section->add(findField<Clip>(binding.field.key) ? unlessPlain(disclosure, binding, Clip()) : binding);
    }
    disclosure.addButton(section, "moreOfVolley", volley.exists());
    return {rampSection(document), section};
}

} // namespace arcsketch
