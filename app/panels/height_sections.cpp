#include "app/document/staging_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/widgets/controls.h"
#include "core/edits/lob_edits.h"

namespace arcsketch {

namespace {

Binding lobField(const Subject<Clip>& clip, const FieldInfo& field, QVariant (*get)(const Lob&),
                 void (*set)(Lob&, const QVariant&)) {
    return clip.custom(
        field, [get](const Clip& it) { return get(*lobOf(it)); },
        [set](Clip& it, const QVariant& value) {
            if (std::optional<Lob> lob = lobOf(it)) {
                set(*lob, value);
                setLob(it, *lob);
            }
        },
        [](const Clip& it) { return lobOf(it).has_value(); });
}

Section* lobSection(Document& document) {
    const Subject<Clip> clip = selectedClip(document);
    auto* section = new Section(Text::tr("Lob"));
    section->add(lobField(
        clip,
        {.key = "fromAbove",
         .label = Text::tr("Seen from above"),
         .help = Text::tr(
             "For a top-down or 2.5D game: it rises up the screen over its shadow, whichever way it is thrown."),
         .type = FieldType::Flag},
        [](const Lob& lob) { return QVariant(lob.fromAbove); },
        [](Lob& lob, const QVariant& on) { lob.fromAbove = on.toBool(); }));
    section->add(lobField(
        clip,
        {.key = "bounces",
         .label = Text::tr("Bounces"),
         .help = Text::tr("How often it bounces on its way to the target."),
         .max = Lob::mostBounces,
         .type = FieldType::Integer},
        [](const Lob& lob) { return QVariant(lob.bounces); },
        [](Lob& lob, const QVariant& count) { lob.bounces = count.toInt(); }));
    Binding bounciness = lobField(
        clip,
        {.key = "bounciness",
         .label = Text::tr("Bounciness"),
         .help = Text::tr("How much of its upward speed it keeps. At 50 %, each hop is a quarter as high."),
         .unit = "%",
         .min = Lob::leastBounciness * 100,
         .max = Lob::mostBounciness * 100,
         .step = 5,
         .type = FieldType::Integer},
        [](const Lob& lob) { return QVariant(qRound(lob.bounciness * 100)); },
        [](Lob& lob, const QVariant& percent) { lob.bounciness = percent.toInt() / 100.0; });
    bounciness.shown = [clip, isLob = bounciness.shown] { return isLob() && lobOf(*clip.find())->bounces > 0; };
    section->add(bounciness);
    return section;
}

Section* heightSection(Document& document) {
    const auto clip = inClip<Clip>(document, [&document](auto& it, const Selection& /*selection*/) {
        const BakedClip* baked = document.baked().clip.get();
        const bool stepsHaveHeight = it.inheritsSprite() && baked && !baked->heights.empty();
        return it.hasBody() && (it.shadow || !it.tracks.height.empty() || stepsHaveHeight) ? &it : nullptr;
    });
    auto* section = new Section(Text::tr("Height"));
    section->add(clip["shadow"]);
    section->addButton(
        makeAction(section, {.name = "layFloor", .text = Text::tr("Lay a floor to see the shadow")},
                   [&document] { setFloor(document, true); }),
        [clip] { return clip.find() && clip.find()->shadow && clip.document.project().stage.backdrop.isEmpty(); });
    return section;
}

} // namespace

Sections heightSections(Document& document) {
    return {lobSection(document), heightSection(document)};
}

} // namespace arcsketch
