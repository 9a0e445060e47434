#include "app/document/encounter_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/widgets/controls.h"
#include "core/edits/encounter_edits.h"
#include "core/model/references.h"

namespace arcsketch {

namespace {

/// Before the key of a preset, in place of a clip's name. No typed name has it.
constexpr QChar newMark = u'\n';

Subject<Actor> inspectedActor(Document& document) {
    return inClip<Actor>(document, [](auto& clip, const Selection& selection) {
        const bool isActor = selection.item && selection.item->lane == Lane::Actors;
        return isActor ? &clip.template as<Encounter>()->actors.at(selection.item->index) : nullptr;
    });
}

/// The selected actor's clip, if it has a body to fire from.
const Clip* shooterOf(const Document& document) {
    const Actor* actor = inspectedClip(document) ? selectedActor(document) : nullptr;
    const Clip* clip = actor ? document.project().find(actor->clip) : nullptr;
    return clip && clip->hasBody() ? clip : nullptr;
}

Section* actorSection(Document& document, const QList<QAction*>& actions) {
    const Subject<Actor> actor = inspectedActor(document);
    auto* section = new Section(Text::tr("Actor"));
    section->add(withClipOptions(document, actor["clip"]));
    addFields(section, actor, {"count", "interval", "t"});
    Binding until = actor["until"];
    until.field.min = 0;
    until.field.minimumLabel = Text::tr("Automatic");
    until.automatic = [] { return QVariant(0.0); };
    until.set = [set = until.set](const QVariant& ms) { set(ms.toDouble() >= 1 ? ms : QVariant()); };
    section->add(until);
    Binding mirror = actor["mirror"];
    mirror.set = [&document](const QVariant& on) {
        if (selectedActor(document) && selectedActor(document)->mirror != on.toBool())
            mirrorSelectedActor(document);
    };
    section->add(mirror);
    addFields(section, actor, {"x", "y", "rate"});
    for (QAction* action : actions)
        section->addButton(action, actor.exists());
    return section;
}

Binding firesOf(Document& document) {
    Binding fires{{.key = "fires",
                   .label = Text::tr("Fires"),
                   .help = Text::tr("What its clip fires at the target. Every actor of that clip does so."),
                   .type = FieldType::ClipName},
                  [&document] {
                      const Spawn* gun = gunOf(*shooterOf(document));
                      return gun ? gun->clip : QString();
                  },
                  [&document](const QVariant& value) {
                      const QString name = value.toString();
                      if (!name.startsWith(newMark) || document.project().find(name))
                          return armSelectedActor(document, name);
                      const std::vector<VolleyPreset> presets = volleyPresets();
                      const auto preset = std::ranges::find(presets, name.mid(1), &VolleyPreset::key);
                      armSelectedActorAfresh(document, preset == presets.end() ? nullptr : &*preset);
                  },
                  [&document] { return shooterOf(document) != nullptr; }};
    fires.options = [&document, presets = volleyPresets()] {
        std::vector<Option> options{{"", Text::tr("Nothing")}};
        const Spawn* gun = gunOf(*shooterOf(document));
        for (const QString& name : mixableInto(document.project(), shooterOf(document)->name))
            if (const Clip& clip = *document.project().find(name);
                clip.fit != Fit::Move || !clip.hasBody() || (gun && gun->clip == name))
                options.push_back({name, name});
        options.push_back({newMark, Text::tr("New: Single shot")});
        for (const VolleyPreset& preset : presets)
            if (preset.shots == PresetShots::AsTheyAre || preset.shots == PresetShots::FlyOn) // the others land
                options.push_back({newMark + preset.key, Text::tr("New: %1").arg(preset.label)});
        return options;
    };
    return fires;
}

Section* gunSection(Document& document) {
    const Subject<Spawn> gun{document,
                             [&document] { return shooterOf(document) ? gunOf(*shooterOf(document)) : nullptr; },
                             [&document](Project& project, Selection& /*selection*/) -> Spawn& {
                                 return *gunOf(project.edit(shooterOf(document)->name));
                             }};
    auto* section = new Section(Text::tr("Weapon"));
    for (auto [binding, key] : {std::pair(firesOf(document), "clip"), std::pair(gun["every"], "every")}) {
        compareWithUsual(
            binding, document,
            [field = findField<Spawn>(key)](const Clip& clip, const Selection& /*selection*/) {
                return gunOf(clip) ? std::optional(field->get(*gunOf(clip))) : std::nullopt;
            },
            [&document] { return shooterOf(document); });
        section->add(binding);
    }
    return section;
}

Section* encounterSection(Document& document) {
    const auto encounter = selectedContent<Encounter>(document);
    auto* section = new Section(Text::tr("Encounter"));
    section->add(clipChooser(
        document,
        {.key = "addActor",
         .label = Text::tr("Add an actor"),
         .help = Text::tr("Plays a clip after the others. Clips can also be dragged onto the timeline or the stage.")},
        encounter.exists(), [&document](const QString& name) {
            const auto& baked = document.baked().clip;
            const bool isAutomatic = document.content<Encounter>()->duration == 0;
            addActors(document, document.selection().clip, {name}, baked && isAutomatic ? baked->duration : 0);
        }));
    section->add(encounter["duration"]);
    section->add(selectedClip(document).custom(
        {.key = "loops",
         .label = Text::tr("Repeats"),
         .help = Text::tr("It starts again after its duration, as a phase that goes on until it is ended."),
         .type = FieldType::Flag},
        [](const Clip& it) { return it.after != After::Stop; },
        [](Clip& it, const QVariant& on) { it.after = on.toBool() ? After::Loop : After::Stop; },
        [](const Clip& it) { return it.as<Encounter>() != nullptr; }));
    return section;
}

Section* parkedSection(Document& document) {
    const auto parks = [&document] {
        const auto* storyboard = inspectedClip(document) ? document.content<Storyboard>() : nullptr;
        return storyboard && showsIdleBody(document.project(), *storyboard);
    };
    auto* section = new Section({});
    addNote(section, "warning", [parks] {
        return parks() ? Text::tr("A storyboard has one body, which waits in sight while the first steps fire. In an "
                                  "encounter, each clip enters at its own time.")
                       : QString();
    });
    section->addButton(makeAction(section, {.name = "encounterFromSteps", .text = Text::tr("Make an Encounter of It")},
                                  [&document] { addEncounterFromSteps(document); }),
                       parks);
    return section;
}

} // namespace

Sections encounterSections(Document& document, const QList<QAction*>& actorActions) {
    return {actorSection(document, actorActions), gunSection(document), encounterSection(document),
            parkedSection(document)};
}

} // namespace arcsketch
