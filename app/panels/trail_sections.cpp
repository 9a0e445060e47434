#include "app/document/pattern_commands.h"
#include "app/panels/binding.h"
#include "app/panels/disclosure.h"
#include "app/panels/sections.h"
#include "app/widgets/controls.h"
#include "core/edits/colour_edits.h"
#include "core/edits/trail_edits.h"

namespace arcsketch {

namespace {

/// The selected clip's, or that of the beam which it sweeps.
const Clip* shownOwner(const Document& document) {
    const Clip* clip = inspectedClip(document);
    return clip ? trailOwner(document.project(), *clip) : nullptr;
}

const Trail* trailOf(const Project& project, const Clip& clip, bool isBeam) {
    const Clip* owner = trailOwner(project, clip);
    return owner && owner->trail && owner->trail->beam == isBeam ? &*owner->trail : nullptr;
}

Subject<Trail> shownTrail(Document& document, bool isBeam) {
    return {document,
            [&document, isBeam] {
                return inspectedClip(document) ? trailOf(document.project(), *document.clip(), isBeam) : nullptr;
            },
            [](Project& project, Selection& selection) -> Trail& {
                // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it is reached only once it has been found
                return *project.edit(trailOwner(project, *project.find(selection.clip))->name).trail;
            },
            [&document, isBeam](const Clip& clip, const Selection& /*selection*/) {
                return trailOf(document.project(), clip, isBeam);
            }};
}

Binding wholeColourOf(const Subject<Trail>& trail) {
    Document& document = trail.document;
    const ValueInClip read = [trail](const Clip& clip, const Selection& selection) {
        return trail.findIn(clip, selection)
                   ? std::make_optional(QVariant::fromValue(colourOf(*trailOwner(trail.document.project(), clip))))
                   : std::nullopt;
    };
    Binding binding{{.key = "trailColour",
                     .label = Text::tr("Colour"),
                     .help = Text::tr("Recolours all of it."),
                     .minimumLabel = Text::tr("White"),
                     .type = FieldType::Colour},
                    [&document] { return QVariant::fromValue(colourOf(*shownOwner(document))); },
                    [&document, read](const QVariant& colour) {
                        document.edit(Text::tr("Change colour"), [&](Project& project, Selection& selection) {
                            for (const QString& name : selection.allClips())
                                if (const Clip& clip = *document.project().find(name); read(clip, {}))
                                    setTrailColour(project, trailOwner(document.project(), clip)->name,
                                                   colour.value<Tint>());
                        });
                    },
                    trail.exists()};
    compareSelectedClips(binding, document, read);
    compareWithUsual(binding, document, read);
    return binding;
}

void addLaserFields(Section* section, Document& document) {
    section->add(selectedClip(document).custom(
        {.key = "sweep",
         .label = Text::tr("Sweep"),
         .help = Text::tr("How far it turns, half on each side of its aim. Below 0 it turns anticlockwise."),
         .unit = "°",
         .min = -widestSweep,
         .max = widestSweep,
         .step = 5},
        sweepOf, [](Clip& it, const QVariant& degrees) { setSweep(it, degrees.toDouble()); },
        [&document](const Clip& it) { return isPivot(document.project(), it); }));

    const auto warning = [&document] { return shownOwner(document)->hitFrom; };
    const auto firing = [&document, warning] { return shownOwner(document)->as<Trajectory>()->duration - warning(); };
    const auto add = [&](FieldInfo field, bool isWarning) {
        field.unit = "ms";
        field.min = 50;
        field.max = 60'000;
        field.step = 50;
        section->add({field, [=] { return isWarning ? warning() : firing(); },
                      [=, &document](const QVariant& time) {
                          document.edit(
                              Text::tr("Retime the beam"),
                              [&](Project& project, Selection& selection) {
                                  retimeBeam(project, selection.clip, isWarning ? time.toDouble() : warning(),
                                             isWarning ? firing() : time.toDouble());
                              },
                              field.key);
                      },
                      [&document] { return shownOwner(document) && hasWarning(*shownOwner(document)); }});
    };
    add({.key = "warning", .label = Text::tr("Warns for"), .help = Text::tr("How long it is a thin, harmless line.")},
        true);
    add({.key = "firing", .label = Text::tr("Fires for"), .help = Text::tr("How long it lasts after the warning.")},
        false);
}

/// With `whenUsed`, it also shows while it is above 0.
Binding tucked(const Subject<Trail>& trail, const QString& key, const Disclosure& disclosure, bool whenUsed = false) {
    const Binding binding = trail[key];
    return disclosure.tucked(binding, [whenUsed, value = binding.get] { return whenUsed && value().toDouble() > 0; });
}

Section* trailSection(Document& document, bool isBeam) {
    const Subject<Trail> trail = shownTrail(document, isBeam);
    const Disclosure disclosure(document);
    auto* section = new Section(isBeam ? Text::tr("Beam") : Text::tr("Trail"));
    section->addRemoveButton(makeAction(section,
                                        isBeam ? ActionSpec{"removeBeam", Text::tr("Remove beam")}
                                               : ActionSpec{"removeTrail", Text::tr("Remove trail")},
                                        [&document] { removeSelectedTrail(document); }));
    section->add(wholeColourOf(trail));
    if (isBeam)
        addLaserFields(section, document);
    addFields(section, trail, {"length", "width", "endWidth"});
    section->add(tucked(trail, "jag", disclosure, true));
    section->add(tucked(trail, "jagTime", disclosure));
    section->add(tucked(trail, "weave", disclosure, true));
    section->add(tucked(trail, "weaveLength", disclosure));
    section->add(trail["strands"]);
    section->add(tucked(trail, "moteSpacing", disclosure, true));
    section->add(tucked(trail, "moteSize", disclosure));
    section->add(trail["flow"]);
    Binding head = tucked(trail, "color", disclosure);
    head.field.label = Text::tr("Head colour");
    section->add(head);
    for (const char* key : {"endColor", "core", "additive", "head"})
        section->add(tucked(trail, key, disclosure));
    Binding beam = tucked(trail, "beam", disclosure);
    beam.shown = [&document, shown = beam.shown] { return shown() && shownOwner(document) == document.clip(); };
    section->add(beam);

    disclosure.addButton(section, isBeam ? "moreOfBeam" : "moreOfTrail", trail.exists());
    return section;
}

} // namespace

Sections trailSections(Document& document) {
    return {trailSection(document, false), trailSection(document, true)};
}

} // namespace arcsketch
