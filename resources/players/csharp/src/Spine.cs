using System;
using System.Collections.Generic;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// The centre line of a ribbon, from the tail to the head, before any jag or weave.
static class Spine {
    const double CurvedStep = 8; // ms between points, where the path bends between keys
    const double LeastJump = 1; // px; a ribbon is not broken for less
    const int MostTraced = 10000; // for one body in one step; the rest is a jump

    // Records where it has been up to the world's time, as the game can change where it goes.
    public static void Trace(Flight flight) {
        bool isBeam = flight.Clip.IsBeam;
        if ((isBeam && !flight.Clip.Seeks) || flight.EndedBy(flight.Start)) return;
        double start = flight.Start, last = Math.Min(flight.LastSeen, isBeam ? flight.HomingEnd : Endless);
        List<Waypoint> traced = flight.Traced = flight.Traced ?? new List<Waypoint>();
        if (traced.Count == 0) TracePoint(flight, start, false);
        // Only once half are stale, so that each point is moved a constant number of times.
        int half = traced.Count / 2;
        if (!isBeam && traced[half].Time < traced.Last().Time - flight.TailTime) traced.RemoveRange(0, half);
        for (int count = 0; traced.Last().Time < last; count++) {
            double time = traced.Last().Time;
            Stretch stretch = count < MostTraced ? Stretch.From(time, flight) : Stretch.AllAtOnce;
            // Curves are cut at the same times since the launch, however they are stepped through.
            double cut = start + Math.Floor((time - start + Instant) / CurvedStep) * CurvedStep + CurvedStep;
            TracePoint(flight, stretch.NextStop(time, cut, last), stretch.IsJump);
        }
    }

    // Replaces `spine`, which is left empty where no ribbon shows.
    public static void Read(Flight flight, double time, List<Waypoint> spine) {
        bool isBeam = flight.Clip.IsBeam;
        spine.Clear();
        if (flight.IsGoneBy(time) || flight.EndedBy(flight.Start)) return;
        if (isBeam && !flight.Clip.Seeks) AddFirstPass(flight, time, spine);
        else if (flight.Traced != null)
            AddTraced(flight.Traced, isBeam ? -Endless : time - flight.TailTime, Math.Min(time, flight.End), spine);
        for (int i = 1; i < spine.Count; i++) {
            Waypoint last = spine[i - 1], point = spine[i];
            point.Distance = last.Distance + (point.FollowsJump ? 0 : (point.OnScreen - last.OnScreen).Length);
            spine[i] = point;
        }
        double length = spine.Count > 0 ? spine.Last().Distance : 0;
        for (int i = 0; i < spine.Count; i++) {
            Waypoint point = spine[i];
            if (!isBeam) point.Along = Clamp(1 - (time - point.Time) / flight.TailTime, 0, 1);
            else if (length > 0) point.Along = point.Distance / length;
            spine[i] = point;
        }
    }

    static void Append(List<Waypoint> spine, Waypoint point, bool isJump) {
        if (isJump && spine.Count > 0) {
            Waypoint last = spine.Last();
            point.FollowsJump = (point.Ground - last.Ground).Length + Math.Abs(point.Z - last.Z) > LeastJump;
        }
        spine.Add(point);
    }

    static void TracePoint(Flight flight, double time, bool isJump) {
        Moment at = flight.At(time);
        Append(flight.Traced, new Waypoint(time, at.Ground, at.Z), isJump);
    }

    static void AddTraced(List<Waypoint> traced, double since, double until, List<Waypoint> spine) {
        int next = traced.CountUpTo(since);
        AddBetween(traced, next, since, spine);
        for (; next < traced.Count && traced[next].Time <= until; next++) spine.Add(traced[next]);
        if (spine.Count > 0 && spine.Last().Time < until) AddBetween(traced, next, until, spine);
    }

    // Adds the point at `time`, which lies before the traced point `next`.
    static void AddBetween(List<Waypoint> traced, int next, double time, List<Waypoint> spine) {
        if (next == 0 || next == traced.Count || traced[next].FollowsJump) return;
        Waypoint a = traced[next - 1], b = traced[next];
        spine.Add(a.Towards(b, (time - a.Time) / (b.Time - a.Time)));
    }

    // All of it lies as the clip is placed at `time`, so that a laser sweeps as one.
    static void AddFirstPass(Flight flight, double time, List<Waypoint> spine) {
        Clip clip = flight.Clip;
        Moment now = flight.At(time);
        Placement placement = flight.PlacementAt(ref now);
        double level = clip.Heights == null ? now.Z : 0, last = Clamp(flight.ClipTime(time), 0, clip.Duration);
        for (double t = 0;;) {
            Moment at = clip.Fold(t);
            clip.ReadKey(ref at);
            clip.ReadHeight(ref at);
            Point ground = placement.PlacePoint(clip, at.Ground);
            if (!clip.AimsAfresh) ground = flight.Carry(ref now, ground);
            double next = last;
            bool isJump = PassKey(clip.Keys, t, ref next);
            if (clip.Heights != null) isJump |= PassKey(clip.Heights, t, ref next);
            Append(spine, new Waypoint(t, ground, level + at.Z * placement.HeightScale), isJump);
            if (t >= last) return;
            t = next;
        }
    }

    // Brings `next` forward to the first key after `time`. Returns whether a jump ends at `time`.
    static bool PassKey(KeyTimes keys, double time, ref double next) {
        int count = keys.CountUpTo(time);
        next = Math.Min(next, keys[count]);
        return keys[count - 1] == time && keys.EndsJump(count - 1);
    }
}

}
