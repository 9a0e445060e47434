using System;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// A time in which a body's place and size change steadily.
struct Stretch {
    public static readonly Stretch AllAtOnce = new Stretch { End = Endless, IsJump = true };
    public double End;
    public bool IsJump;
    public bool IsCurved; // homing or turning with a parent bends it a little

    public static Stretch From(double start, Flight flight) {
        var stretch = new Stretch { End = Endless };
        while (flight != null) flight = stretch.Narrow(start, flight);
        return stretch;
    }

    // Where to stop next on the way from `time` to `last`. One that is curved ends at `cut`.
    public double NextStop(double time, double cut, double last) =>
        Math.Min(Math.Max(IsCurved ? Math.Min(End, cut) : End, time + Instant), last);

    // Returns the flight that carries this one now.
    Flight Narrow(double start, Flight flight) {
        Clip clip = flight.Clip;
        Moment here = flight.Fold(start), soon = clip.Fold(here.ClipTime + 4 * Instant);
        bool steers = flight.SteersAt(start);
        if (soon.Pass != here.Pass) {
            EndBy(flight.TimeOf(here.ClipTime + LongestJump));
            IsJump = true;
        } else if (soon.ClipTime < clip.Duration || clip.Period > 0) {
            IsJump |= EndAtKey(flight, clip.Keys, ref soon) && !steers;
            IsJump |= clip.Heights != null && EndAtKey(flight, clip.Heights, ref soon);
            EndAtKey(flight, clip.Looks, ref soon);
        }
        if (steers) {
            int next = Math.Max(flight.Course.Legs.CountUpTo(start + Instant), 1);
            if (next < flight.Course.Legs.Count) EndBy(flight.Course.Legs[next].Time);
            return null;
        }
        if (clip.Seeks && start + Instant < flight.SteeringStart) EndBy(flight.SteeringStart);
        IsCurved |= flight.TurnsWith || (flight.IsHoming && (here.ClipTime < clip.Duration || clip.AimsAfresh));
        return flight.Carrier;
    }

    // Or at the end of the pass. Returns whether the way to that key is a jump.
    bool EndAtKey(Flight flight, KeyTimes keys, ref Moment at) {
        Clip clip = flight.Clip;
        int next = keys.CountUpTo(at.KeyTime);
        double edge = clip.RunsBackwards(at.Pass)
            ? Math.Max(clip.Data.loopStart, keys[next - 1]) : Math.Min(clip.Duration, keys[next]);
        EndBy(flight.TimeOf(at.ClipTime + Math.Abs(edge - at.KeyTime)));
        return keys.EndsJump(next);
    }

    void EndBy(double time) => End = Math.Min(End, time);
}

// Follows a flight's path between two times.
static class Sweep {
    const double LongestCurved = 2; // ms, in which homing and turning with a parent bend a path by under half a pixel
    const int MostStretches = 100000; // for one body in one step; the rest is a jump

    // When it first touches the circle while it can hit.
    public static double? FirstTouch(Flight flight, Circle circle) {
        double time = Math.Max(circle.Since, flight.HarmlessUntil), last = Math.Min(circle.Until, flight.End);
        if (flight.Clip.HitRadius == 0 || time > last + Instant) return null;
        Gap before = GapAt(time, flight, ref circle, 0);
        for (int count = 0;; count++) {
            Stretch stretch = count < MostStretches ? Stretch.From(time, flight) : Stretch.AllAtOnce;
            double next = Math.Max(time, stretch.NextStop(time, time + LongestCurved, last));
            Gap after = GapAt(next, flight, ref circle, 1);
            bool harmsBefore = before.Reach > circle.Radius, harmsAfter = after.Reach > circle.Radius; // not at size 0
            if (stretch.IsJump && circle.Until > circle.Since) {
                if (harmsBefore && before.IsClosed) return time;
                if (harmsAfter && after.IsClosed) return next;
            } else if (harmsBefore || harmsAfter) {
                double? fraction = before.FirstTouch(after);
                if (fraction.HasValue) return Lerp(time, next, fraction.Value);
            }
            if (next >= last) return null;
            time = next;
            before = after;
        }
    }

    // In px/s, as it arrives at `time`. A jump does not count.
    public static Point VelocityAt(Flight flight, double time) {
        const double span = 0.01, mostBend = 1e-5; // ms, px
        // The latest short span that holds no corner or jump; at its launch, the first.
        double start = flight.Start;
        for (int back = 1; back <= 4 && time - back * span >= flight.Start; back++) {
            start = time - back * span;
            Stretch stretch = Stretch.From(start, flight);
            if (!stretch.IsJump && stretch.End + Instant >= start + span) break;
        }
        // A leap of the target bends a span, and spoils those before it, so the next straight one stands in.
        for (int ahead = 0; ; ahead++, start += span) {
            Point from = flight.PoseAt(start).Position, move = flight.PoseAt(start + span).Position - from;
            Point bend = from + move * 0.5 - flight.PoseAt(start + span / 2).Position;
            if (ahead == 4 || bend.Length < mostBend) return move * (1000 / span);
        }
    }

    static Gap GapAt(double time, Flight flight, ref Circle circle, double otherwise) {
        Moment at = flight.At(time);
        return new Gap {
            Ground = at.Ground - circle.CentreAt(time, otherwise), Z = at.Z,
            Reach = flight.Clip.HitRadius * flight.Clip.PoseAt(ref at, flight.Traits).Size + circle.Radius,
        };
    }
}

}
