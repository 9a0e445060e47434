#include "app/document/step_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/widgets/tint.h"
#include "core/base/limits.h"
#include "core/edits/clip_edits.h"
#include "core/edits/lane_edits.h"

#include <QColorDialog>
#include <QPushButton>

namespace arcsketch {

namespace {

/// The selected item, where it is in this lane.
template <class Element>
Subject<Element> selectedIn(Document& document, Lane lane) {
    return inClip<Element>(document, [lane]<class AnyClip>(AnyClip& clip, const Selection& selection) {
        std::conditional_t<std::is_const_v<AnyClip>, const Element, Element>* found = nullptr;
        const auto take = [&](auto& list) {
            if constexpr (std::is_same_v<typename std::remove_cvref_t<decltype(list)>::value_type, Element>)
                found = &list.at(selection.item->index);
        };
        if (selection.item && selection.item->lane == lane && lane == Lane::Steps)
            take(clip.template as<Storyboard>()->steps);
        else if (selection.item && selection.item->lane == lane)
            visitLane(clip, lane, take);
        return found;
    });
}

/// `at`, as a percentage and as a time. Changing it may reorder the lane.
template <class Element>
void addMoment(Section* section, const Subject<Element>& subject) {
    Document& document = subject.document;
    const auto add = [&](const FieldInfo& field, const std::function<double()>& whole) {
        const auto set = [&document, whole](const QVariant& value) {
            document.editClip(
                Text::tr("Move in time"),
                [&](Clip& clip, Selection& selection) {
                    if (selection.item && whole() > 0)
                        selection.item = moveItem(clip, *selection.item, value.toDouble() / whole());
                },
                "at");
        };
        section->add({field, [=] { return std::round(subject.find()->at * whole() * 10) / 10; }, set,
                      [=] { return subject.find() && whole() > 0; }});
    };
    add({.key = "at",
         .label = Text::tr("When"),
         .help = Text::tr("How far into the clip's duration."),
         .unit = "%",
         .max = 100},
        [] { return 100; });
    add({.key = "atTime",
         .label = Text::tr("Time"),
         .help = Text::tr("The same moment as a time. It moves when the duration changes, except in an encounter."),
         .unit = "ms",
         .max = limits::duration,
         .step = 10},
        [&document] {
            const auto& baked = document.baked().clip;
            return baked ? baked->duration : 0;
        });
}

template <class Value>
Binding easingOf(const Subject<TrackKey<Value>>& subject) {
    return subject.custom(
        {.key = "keyEasing",
         .label = Text::tr("Easing"),
         .help = Text::tr("The curve from this key to the next."),
         .type = FieldType::Easing},
        [](const TrackKey<Value>& key) { return key.easing.name(); },
        [](TrackKey<Value>& key, const QVariant& name) { key.easing = *Easing::parse(name.toString()); });
}

/// `field` is in the unit shown, of which `perUnit` make one of the track's.
Section* numberKeySection(Document& document, Lane lane, const QString& title, FieldInfo field, double perUnit) {
    const auto key = selectedIn<TrackKey<double>>(document, lane);
    field.key = "keyValue";
    auto* section = new Section(title);
    section->add(key.custom(
        field, [perUnit](const TrackKey<double>& it) { return it.value * perUnit; },
        [perUnit](TrackKey<double>& it, const QVariant& value) { it.value = value.toDouble() / perUnit; }));
    addMoment(section, key);
    section->add(easingOf(key));
    return section;
}

Section* tintKeySection(Document& document) {
    const auto key = selectedIn<TrackKey<Tint>>(document, Lane::Tint);
    auto* swatch = new QPushButton;
    swatch->setObjectName("keyTint");
    swatch->setToolTip(Text::tr("The colour that the sprite is multiplied by. White leaves it as it is."));
    QObject::connect(swatch, &QPushButton::clicked, swatch, [key, swatch] {
        QColorDialog dialog(toColour(key.find()->value), swatch->window());
        QObject::connect(&dialog, &QColorDialog::currentColorChanged, swatch, [key](const QColor& colour) {
            key.edit({.label = laneName(Lane::Tint)}, [&](TrackKey<Tint>& it) { it.value = toTint(colour); });
        });
        key.document.beginDrag(); // the colour is tried live, and kept only by OK
        if (dialog.exec() == QDialog::Accepted)
            key.document.endDrag();
        else
            key.document.cancelDrag();
    });
    auto* section = new Section(Text::tr("Tint key"));
    section->addWide({swatch,
                      [key, swatch] {
                          QPixmap colour(swatch->iconSize());
                          colour.fill(toColour(key.find()->value));
                          swatch->setIcon(colour);
                          swatch->setText(toColour(key.find()->value).name());
                      }},
                     key.exists());
    addMoment(section, key);
    section->add(easingOf(key));
    return section;
}

Section* eventSection(Document& document) {
    const auto event = selectedIn<Event>(document, Lane::Events);
    auto* section = new Section(Text::tr("Event"));
    section->add(event["name"]);
    addMoment(section, event);
    return section;
}

Section* spawnSection(Document& document) {
    const auto spawn = selectedIn<Spawn>(document, Lane::Spawns);
    auto* section = new Section(Text::tr("Spawn"));
    const Field<Spawn>& launched = *findField<Spawn>("clip");
    const auto launch = [&document](Spawn& it, const QVariant& name) {
        setSpawnedClip(it, name.toString(), *document.clip(), document.project());
    };
    section->add(withClipOptions(document, spawn.custom(launched, launched.get, launch)));
    addMoment(section, spawn);
    addFields(section, spawn, {"every", "aim", "turn", "bend", "origin", "x", "y", "attach", "turnWith"});
    return section;
}

Section* spawnedSection(Document& document) {
    auto* section = new Section(Text::tr("What it launches"));
    for (const QString key : {"rate", "reach", "size", "tint", "inherit"}) {
        Binding binding = selectedIn<Spawn>(document, Lane::Spawns)[key];
        binding.field.key = "spawn-" + key; // the clip's own size is on show too
        section->add(binding);
    }
    return section;
}

Section* stepSection(Document& document) {
    const auto step = selectedIn<Step>(document, Lane::Steps);
    const auto steps = [&document]() -> const std::vector<Step>& { return document.content<Storyboard>()->steps; };
    auto* section = new Section(Text::tr("Step"));
    section->add(step["repeat"]);
    section->add(step.custom(
        {.key = "forever",
         .label = Text::tr("For ever"),
         .help = Text::tr("The last step can repeat without end."),
         .type = FieldType::Flag},
        [](const Step& it) { return it.endless; }, [](Step& it, const QVariant& on) { it.endless = on.toBool(); },
        [steps](const Step& it) { return &it == &steps().back(); }));
    addFields(section, step, {"rate", "join"});
    Binding fade = step["fade"];
    fade.shown = [step, steps] { return step.find() && step.find() != &steps().front(); };
    section->add(fade);
    section->add(clipChooser(document,
                             {.key = "stack",
                              .label = Text::tr("Also play"),
                              .help = Text::tr("Another clip, whose movement is added during this step.")},
                             step.exists(), [&document](const QString& name) {
                                 addToSteps(document, {name}, {document.selection().item->index, true});
                             }));
    return section;
}

} // namespace

Sections itemSections(Document& document) {
    return {
        numberKeySection(document, Lane::Progress, Text::tr("Stage of the motion"),
                         {.label = Text::tr("How far"),
                          .help = Text::tr("How much of the path is behind it."),
                          .unit = "%",
                          .min = -1000,
                          .max = 1000},
                         100),
        numberKeySection(document, Lane::Size, Text::tr("Size key"),
                         {.label = laneName(Lane::Size),
                          .help = Text::tr("Of the sprite's own size."),
                          .unit = "%",
                          .max = 10'000,
                          .step = 10},
                         100),
        numberKeySection(
            document, Lane::Alpha, Text::tr("Opacity key"),
            {.label = laneName(Lane::Alpha), .help = Text::tr("0 is invisible."), .unit = "%", .max = 100, .step = 5},
            100),
        numberKeySection(document, Lane::Rotation, Text::tr("Rotation key"),
                         {.label = laneName(Lane::Rotation),
                          .help = Text::tr("Added to the way it faces, clockwise."),
                          .unit = "°",
                          .min = -36'000,
                          .max = 36'000,
                          .step = 15},
                         1),
        numberKeySection(
            document, Lane::Height, Text::tr("Height key"),
            {.label = laneName(Lane::Height),
             .help = Text::tr("How far above the ground it is: straight up the screen, however it is aimed."),
             .unit = "px",
             .min = -limits::coordinate,
             .max = limits::coordinate,
             .step = 10},
            1),
        tintKeySection(document),
        eventSection(document),
        spawnSection(document),
        spawnedSection(document),
        stepSection(document)};
}

} // namespace arcsketch
