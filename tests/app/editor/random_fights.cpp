#include "tests/app/editor/random_fights.h"
#include "core/timing/durations.h"

#include "app/document/clip_commands.h"
#include "app/document/variant_commands.h"
#include "core/base/error.h"
#include "core/edits/clip_edits.h"
#include "core/edits/copy_edits.h"
#include "core/edits/folder_edits.h"
#include "core/edits/names.h"
#include "core/edits/variant_edits.h"
#include "core/model/clip_values.h"
#include "core/model/variants.h"
#include "tests/app/editor/list_driver.h"

namespace arcsketch::test {

namespace {

/// A project with no variants, that plays as this one does.
Project flattened(const Project& project, const QString& variant) {
    Project plain = withVariant(project, variant);
    keepOnlyShownVariant(plain);
    return plain;
}

/// Whether it is an encounter that lasts for another time after an edit.
bool isResized(const Clip& clip, const Project& before, const Project& after) {
    const auto durationIn = [&](const Project& project) -> std::optional<double> {
        try {
            return Durations(project).of(clip.name);
        } catch (const Error&) {
            return std::nullopt;
        }
    };
    return clip.as<Encounter>() && before.find(clip.name) && durationIn(before) != durationIn(after);
}

/// The document moves events and spawns with a storyboard's steps, and keeps their times in an encounter that is
/// resized. A bare edit does not.
Clip withoutCueTimes(Clip clip, bool resized) {
    const auto untime = [](auto& cues) {
        std::ranges::sort(cues, {}, [](const auto& cue) { return cue.identity.number; });
        for (auto& cue : cues)
            cue.at = 0;
    };
    if (clip.as<Storyboard>() || resized) {
        untime(clip.events);
        untime(clip.spawns);
    }
    return clip;
}

QString firstDifference(const Clip& one, const Clip& other) {
    const std::vector<ClipValue> ones = valuesOf(one), others = valuesOf(other);
    const auto differing = std::ranges::mismatch(ones, others, {}, &ClipValue::value, &ClipValue::value).in1;
    return differing == ones.end() ? "the length" : differing->path;
}

/// Whether a variant puts another clip in a place, so that deleting either is not the same edit in both.
bool swapsClips(Project project) {
    bool found = false;
    forEachNameInVariants(project, FieldType::ClipName, [&](QVariant& /*name*/) { found = true; });
    return found;
}

} // namespace

QString FightMonkey::act() {
    const int choice = below(8);
    if (document_.project().clips.empty())
        return {};
    if (choice == 0)
        useList();
    else if (choice == 1 || document_.project().variants.empty())
        useVariants();
    else if (choice == 2)
        buildEncounter();
    else if (choice < 5)
        setValues();
    else
        return rearrange();
    return {};
}

void FightMonkey::useList() {
    const ListDriver list(editor_);
    const auto anyRow = [&] { return list.widget()->item(below(list.widget()->count()))->text(); };
    editor_.window.activateWindow(); // a question may have taken the keys
    editor_.settle();
    list.click(anyRow());
    list.click(anyRow(), below(2) == 0 ? Qt::ControlModifier : Qt::ShiftModifier);
    if (below(2) == 0)
        return list.drag(anyRow(), {below(150), below(list.widget()->viewport()->height())});
    const QString command = anyOf({"newFolder", "newFolder", "leaveFolder", "moveDown"});
    editor_.trigger(command);
    if (command == "newFolder" && document_.clip())
        list.typeAndEnter(QString("folder%1").arg(below(4)));
}

void FightMonkey::useVariants() {
    const int choice = below(8);
    const QString name = QString("variant%1").arg(++lastName_);
    if (document_.project().variants.size() < 2)
        below(2) == 0 ? addEmptyVariant(document_, name) : copyShownVariant(document_, name);
    else if (choice == 0)
        renameShownVariant(document_, name);
    else
        editor_.trigger(choice == 1 ? "deleteVariant" : "nextVariant");
}

void FightMonkey::buildEncounter() {
    if (!document_.content<Encounter>())
        addClip(document_, "New encounter", Clip::make(Kind::Encounter, "encounter"));
    for (int count = 0; count < 3; ++count)
        if (const QString name = anyOf(usableClips(document_)); !name.isEmpty())
            document_.editClip("Add actor", [&](Clip& clip, Selection& /*selection*/) {
                clip.as<Encounter>()->actors.push_back({.clip = name, .t = 100.0 * below(10)});
            });
}

void FightMonkey::setValues() {
    document_.edit("Set values", [this](Project& project, Selection& /*selection*/) {
        for (int count = 0; count < 3; ++count) {
            Clip& clip = project.edit(anyOf(project.clipNames()));
            if (auto* trajectory = clip.as<Trajectory>())
                trajectory->speed = 300 + below(500);
            if (auto* encounter = clip.as<Encounter>(); encounter && !encounter->actors.empty())
                encounter->actors[below(std::ssize(encounter->actors))].x = below(500);
            if (auto* storyboard = clip.as<Storyboard>(); storyboard && !storyboard->steps.empty())
                storyboard->steps[below(std::ssize(storyboard->steps))].fade = below(100);
            if (!clip.events.empty())
                clip.events[below(std::ssize(clip.events))].name = QString("event%1").arg(below(100));
        }
    });
}

std::function<void(Project&)> FightMonkey::anyRearrangement() {
    const QStringList names = document_.project().clipNames();
    const QString one = anyOf(names), other = anyOf(names);
    const QStringList both = one == other ? QStringList{one} : QStringList{one, other};
    const int choice = below(7);
    if (choice == 0)
        return [one, to = QString("clip%1").arg(++lastName_)](Project& it) { renameClip(it, one, to); };
    if (choice == 1)
        return [=](Project& it) { moveClips(it, {one}, {other, it.find(other)->folder}); };
    if (choice == 2)
        return [both](Project& it) { duplicateClips(it, both); };
    if (choice == 3 && names.size() > 4 && !swapsClips(document_.project()))
        return [both](Project& it) { removeClips(it, both); };
    return [choice, pick = static_cast<std::size_t>(below(100))](Project& it) {
        for (Shared<Clip>& clip : it.clips) {
            if (!clip->as<Encounter>() || clip->as<Encounter>()->actors.size() < 2)
                continue;
            std::vector<Actor>& actors = clip.edit().as<Encounter>()->actors;
            const auto picked = actors.begin() + static_cast<std::ptrdiff_t>(pick % actors.size());
            if (choice == 4)
                actors.erase(picked);
            else if (choice == 5 && actors.size() < 5)
                actors.insert(actors.begin(), Actor(*picked));
            else
                std::rotate(actors.begin(), picked, actors.end());
        }
    };
}

// Each variant must end up as it would have if it had been a project of its own, and been given the same edit.
QString FightMonkey::rearrange() {
    const Project before = document_.project();
    const auto change = anyRearrangement();
    document_.edit("Rearrange", [&](Project& project, Selection& /*selection*/) { change(project); });
    if (document_.project() == before && !editor_.notice().isEmpty())
        return {}; // it may have been refused
    QStringList variants{QString()};
    for (const Variant& variant : before.variants)
        variants << variant.name;
    for (const QString& variant : std::as_const(variants)) {
        Project expected = flattened(before, variant);
        change(expected);
        const Project got = flattened(document_.project(), variant);
        if (got.clipNames() != expected.clipNames())
            return QString("the clips of \"%1\"").arg(variant);
        for (const Shared<Clip>& clip : expected.clips)
            if (const bool resized = isResized(*clip, before, document_.project());
                withoutCueTimes(*clip, resized) != withoutCueTimes(*got.find(clip->name), resized))
                return QString("%1 of %2 in \"%3\"")
                    .arg(firstDifference(*clip, *got.find(clip->name)), clip->name, variant);
    }
    return {};
}

} // namespace arcsketch::test
