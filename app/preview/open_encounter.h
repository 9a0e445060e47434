#pragma once

#include "app/preview/preview.h"

// The encounter whose actors are on the timeline, and where it lies in what plays.
namespace arcsketch {

/// The deepest one on the breadcrumb's way to the selected clip, or else the one that plays. Null where there is none,
/// and outside Edit mode.
const Clip* openEncounter(const Document& document, const Preview& preview);
/// The open encounter, if new strokes become its actors. They do not while the selected clip is neither that encounter
/// nor one of its actors' clips, such as a bullet.
const Clip* encounterForStrokes(const Document& document, const Preview& preview);

/// Converts between an encounter's own ms and those of the clip that plays.
struct EncounterClock {
    double start = 0;
    double rate = 1;
    double end = INFINITY; ///< of the played ms: when an encounter around it kills it

    double toOwn(double played) const { return (played - start) * rate; }
    double toPlayed(double own) const { return start + own / rate; }
    bool operator==(const EncounterClock&) const = default;
};

/// That of the open encounter. Of its launches and passes, it takes the one at the playhead, or else the nearest.
EncounterClock openClock(const Document& document, const Preview& preview);
/// The playhead in the open encounter's own time, on a frame: when a new actor enters.
double entryTime(const Document& document, const Preview& preview);
/// For a new actor of a phase that is not on at the playhead: goes to where it enters, or says why it never will.
void showNewActor(Document& document, Preview& preview);

/// Selects the selected actor's clip, while the fight plays on around it. The playhead goes to where the actor enters,
/// unless it is on already.
void openSelectedActor(Document& document, Preview& preview);

} // namespace arcsketch
