#include "app/document/clip_commands.h"
#include "app/document/pattern_commands.h"
#include "app/document/shown_marks.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/panels/sprite_choice.h"
#include "app/panels/sprite_options.h"
#include "core/base/points.h"
#include "core/edits/body_edits.h"

#include <iterator>

namespace arcsketch {

namespace {

Binding spriteOf(const Subject<Clip>& clip, Artwork& artwork, QWidget* parent) {
    Document& document = clip.document;
    return withSpriteOptions(document, artwork, clip["sprite"],
                             {[&document] {
                                  return document.clip()->inheritsSprite() ? Text::tr("As its first clip")
                                                                           : Text::tr("None (a dart)");
                              },
                              [&document](const Sprite& sprite) { useSprite(document, sprite, SpriteUse::Always); },
                              [&document, parent] { chooseSpriteFile(document, parent, SpriteUse::Always); }});
}

/// A size that never changes is a track of one key.
Binding sizeOf(const Subject<Clip>& clip) {
    return clip.custom(
        {.key = "size",
         .label = Text::tr("Size"),
         .help = Text::tr("Of the sprite's own size."),
         .unit = "%",
         .max = 10'000,
         .step = 10},
        [](const Clip& it) { return valueAt(it.tracks.size, 0, 1.0) * 100; },
        [](Clip& it, const QVariant& percent) {
            it.tracks.size = percent == 100.0 ? Track<double>() : Track<double>{{0, percent.toDouble() / 100}};
        },
        [](const Clip& it) { return it.hasBody() && it.tracks.size.size() <= 1; });
}

/// A colour that never changes is also a track of one key.
Binding plainColourOf(const Subject<Clip>& clip) {
    Binding binding = clip.custom(
        {.key = "plainColour",
         .label = Text::tr("Colour"),
         .help = Text::tr("Tints the sprite and its trail."),
         .type = FieldType::Colour},
        [](const Clip& it) { return QVariant::fromValue(valueAt(it.tracks.tint, 0, Tint())); }, {},
        [](const Clip& it) { return it.hasBody() && it.tracks.tint.size() <= 1; });
    binding.set = [&document = clip.document](const QVariant& colour) {
        colourSelected(document, colour.value<Tint>());
    };
    return binding;
}

Binding leavingOf(const Subject<Clip>& clip) {
    return clip.custom(
        {.key = "leavesStage",
         .label = Text::tr("Until off stage"),
         .help = Text::tr("It lives until it leaves the stage, rather than for a set time."),
         .type = FieldType::Flag},
        [](const Clip& it) { return it.leavesStage; },
        [](Clip& it, const QVariant& on) { setLeavesStage(it, on.toBool()); },
        [](const Clip& it) { return it.leavesStage || canLeaveStage(it); });
}

Binding withAutomatic(Document& document, Binding binding, const std::function<QVariant(const BakedClip&)>& value) {
    binding.automatic = [&document, value] {
        const auto& baked = document.baked().clip;
        return baked ? value(*baked) : QVariant();
    };
    return binding;
}

/// Where the project has one target, "Target at" is that marker, so the clip's own `to` goes by another name.
std::vector<Binding> targetFields(const Subject<Clip>& clip) {
    Document& document = clip.document;
    const Binding own = withAutomatic(document, clip["to"], [](const BakedClip& baked) { return toPoint(baked.to); });
    Binding onlyTarget = own, aimPoint = own;
    onlyTarget.shown = [&document, isAimed = own.shown] { return isAimed() && !hasOneTarget(document); };
    aimPoint.field.label = Text::tr("Aim point");
    aimPoint.shown = [&document, isAimed = own.shown] {
        return isAimed() && hasOneTarget(document) && !usesOwnTarget(document.baked());
    };
    Binding marker{
        own.field, [&document] { return QVariant(toPoint(shownTarget(document).value_or(Vec2()))); },
        [&document](const QVariant& point) { moveTarget(document, toVec2(point.toPointF())); },
        [&document, isAimed = own.shown] { return isAimed() && hasOneTarget(document) && shownTarget(document); }};
    marker.field.key = "targetAt";
    marker.field.help = Text::tr("Where the player stands. It is the same for every clip.");
    marker.field.optional = false;
    return {onlyTarget, aimPoint, marker};
}

} // namespace

Sections clipSections(Document& document, Artwork& artwork) {
    const Subject<Clip> clip = selectedClip(document);
    auto* body = new Section(Text::tr("Body"));
    body->add(spriteOf(clip, artwork, body));
    addNote(body, "warning", [clip, &artwork] {
        if (!clip.find() || !clip.document.project().findSprite(clip.find()->sprite))
            return QString();
        const std::optional<Error>& problem = artwork.sprites().find(clip.find()->sprite.toStdString()).problem;
        return problem ? problem->message() : QString();
    });
    const Binding size = sizeOf(clip);
    Binding colour = plainColourOf(clip);
    body->addWithSwatch(size, colour);
    colour.shown = [size, isPlain = colour.shown] { return isPlain() && !size.shown(); };
    colour.field.label = Text::tr("Tint"); // to tell it from a beam's Colour
    body->add(colour);
    const Field<Clip>& ending = *findField<Clip>("after");
    Binding after = clip.custom(
        ending, ending.get, [&ending](Clip& it, const QVariant& key) { setEnding(it, choiceOf<After>(ending, key)); });
    after.shown = [clip] { // an endless last step decides it
        const Storyboard* storyboard = clip.find() ? clip.find()->as<Storyboard>() : nullptr;
        return clip.find() && !clip.find()->as<Encounter>() &&
               !(storyboard && !storyboard->steps.empty() && storyboard->steps.back().endless);
    };
    body->add(after);
    body->add(leavingOf(clip));
    const Field<Clip>& life = *findField<Clip>("life");
    body->add(
        withAutomatic(document,
                      clip.custom(life, life.get, life.set,
                                  [](const Clip& it) { return !it.leavesStage && (it.life || !it.as<Encounter>()); }),
                      [](const BakedClip& baked) { return std::round(baked.life); }));

    auto* aim = new Section(Text::tr("Aim"));
    for (Binding binding : aimFields(document)) {
        binding.shown = [&document, matters = binding.shown] { return matters() && !document.content<Volley>(); };
        aim->add(binding);
    }
    return {body, aim};
}

std::vector<Binding> aimFields(Document& document) {
    const Subject<Clip> clip = selectedClip(document);
    std::vector<Binding> fields{
        clip["fit"], clip["keep"], clip["upright"], clip["homing"],
        withAutomatic(document, clip["from"], [](const BakedClip& baked) { return toPoint(baked.from); })};
    std::ranges::move(targetFields(clip), std::back_inserter(fields));
    return fields;
}

} // namespace arcsketch
