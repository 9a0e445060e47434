#pragma once

#include "app/document/document.h"
#include "core/edits/volley_presets.h"

// Commands on encounters and their actors. Each is one step of undo, and leaves the actor that it concerned selected.
namespace arcsketch {

/// Null unless an actor of the selected encounter is selected.
const Actor* selectedActor(const Document& document);
void selectActor(Document& document, const QString& encounter, std::size_t index);
void editSelectedActor(Document& document, const QString& label, const std::function<void(Actor&)>& change,
                       const QString& mergeKey = {});
void duplicateSelectedActor(Document& document);
void mirrorSelectedActor(Document& document);
/// Puts it in another row.
void moveSelectedActorTo(Document& document, std::size_t row);

/// With these clips as actors, one after another.
void addEncounter(Document& document, const QStringList& clips);
/// Of the selected storyboard, which stays as it is.
void addEncounterFromSteps(Document& document);

/// Whether there are any, and none of them contains or launches the encounter.
bool canBeActors(const Document& document, const QString& encounter, const QStringList& clips);
/// One after another from `t` ms. With `place`, each is moved to start there, unless it is an encounter.
void addActors(Document& document, const QString& encounter, const QStringList& clips, double t,
               std::optional<Vec2> place = {});
/// A new clip on `route`, as an actor at `t` ms. It takes its sprite and facing, and if asked its motion, from the last
/// enemy there.
void addDrawnActor(Document& document, const QString& encounter, const Trajectory& route, double t,
                   bool inheritsMotion = true);
/// The same with the looks of `enemy`, to take over from each launch of the selected actor `age` ms after it. With
/// `endsIt`, that actor is ended then.
void addNextActor(Document& document, const Trajectory& route, const QString& enemy, double age, bool endsIt);

/// Makes the selected actor's clip fire another at the target, or nothing for an empty name.
void armSelectedActor(Document& document, const QString& fired);
/// The same with a new bullet, in a new volley if there is a `preset`.
void armSelectedActorAfresh(Document& document, const VolleyPreset* preset);

} // namespace arcsketch
