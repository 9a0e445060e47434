using System;
using System.Collections.Generic;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// One tick of steering, which is straight.
struct Leg : ITimed {
    public double Time { get; set; }
    public Point Start;
    public Point Heading; // a unit vector
    public double Speed; // px a ms

    public Point At(double time) => Start + Heading * (Speed * (time - Time));
}

sealed class Course {
    public readonly List<Leg> Legs = new List<Leg>();
    public int Ticks, SteeredTicks; // begun so far, in all and off its path
    public double TickEnd;
    public double Checked; // it has not touched the root target up to this time

    public Leg LegAt(double time) => Legs[Math.Max(Legs.CountUpTo(time + Instant) - 1, 0)];

    public void Clear() {
        Legs.Clear();
        Ticks = SteeredTicks = 0;
    }
}

// Flights that seek the root target.
static class Steering {
    const double Tick = 10; // ms, at a rate of 1
    const int MostTicks = 1000000; // nearly three hours; a missile ends there

    // Steers it up to the world's time.
    public static void Steer(Flight flight) {
        double time = flight.World.Time;
        Course course = flight.Course = flight.Course ?? new Course();
        if (course.Ticks == 0) course.TickEnd = course.Checked = flight.Start;
        if (flight.Hit != HitState.None || course.Checked > flight.End) return;
        course.Legs.RemoveRange(0, Math.Max(course.Legs.Count - 2, 0));
        do {
            if (course.Checked >= course.TickEnd) {
                if (course.Ticks >= MostTicks) flight.EndAt(course.TickEnd);
                if (course.TickEnd > time + Instant || (course.TickEnd >= flight.End && course.Ticks > 0)) return;
                BeginTick(flight, course);
            }
            double known = course.TickEnd <= time + Instant ? course.TickEnd : time;
            double until = Math.Max(Math.Min(known, flight.End), course.Checked);
            double? touched = FirstTouchOfRoot(flight, course.Checked, until);
            if (touched.HasValue) {
                flight.EndAt(touched.Value);
                flight.Hit = HitState.Fresh;
                return;
            }
            course.Checked = until;
        } while (course.Checked >= course.TickEnd);
    }

    static void BeginTick(Flight flight, Course course) {
        Clip clip = flight.Clip;
        double now = course.TickEnd, tickTime = Tick / flight.Traits.Rate, clipTime = flight.ClipTime(now);
        course.Ticks++;
        if (now + Instant < flight.SteeringStart) {
            course.TickEnd = Math.Min(flight.Start + course.Ticks * tickTime, flight.SteeringStart);
            return;
        }
        course.TickEnd = Math.Max(flight.SteeringStart + ++course.SteeredTicks * tickTime, now);

        var leg = new Leg { Time = now };
        if (course.Legs.Count > 0) {
            leg.Start = course.Legs.Last().At(now);
            leg.Heading = course.Legs.Last().Heading;
        } else {
            Moment at = flight.At(now);
            Point way = WayOffPath(flight);
            leg.Start = at.Ground;
            leg.Heading = (way / way.Length).TurnedBy(UnitAt(at.Turn));
        }
        if (clip.Data.leavesStage && clipTime + Instant >= clip.Duration && IsLeaving(leg, flight.Launch.Edges))
            flight.EndAt(now);
        if (clipTime + Instant < clip.SeekEnd)
            leg.Heading = TurnTowards(leg.Heading, flight.Launch.Root.At(now) - leg.Start, clip.Data.turnRate);
        leg.Speed = DistanceFlown(flight, clipTime, flight.ClipTime(course.TickEnd)) / tickTime;
        course.Legs.Add(leg);
    }

    static bool IsLeaving(Leg leg, StageArea edges) =>
        (leg.Start.X > edges.BottomRight.X && leg.Heading.X > Rounding)
        || (leg.Start.X < edges.TopLeft.X && leg.Heading.X < -Rounding)
        || (leg.Start.Y > edges.BottomRight.Y && leg.Heading.Y > Rounding)
        || (leg.Start.Y < edges.TopLeft.Y && leg.Heading.Y < -Rounding);

    // The short way, and clockwise if the target is straight behind.
    static Point TurnTowards(Point heading, Point way, double turnRate) {
        double length = way.Length;
        if (length < Shortest) return heading;
        Point most = UnitAt(Math.Min(turnRate * Tick / 1000, 180));
        if (heading.Dot(way) >= most.X * length) return way / length;
        return heading.TurnedBy(most.Scaled(1, heading.Cross(way) < -Rounding * length ? -1 : 1));
    }

    // The way that its path next moves, from where it leaves it.
    static Point WayOffPath(Flight flight) {
        Clip clip = flight.Clip;
        for (int key = clip.Keys.CountUpTo(clip.Data.seekStart); key < clip.Data.keys.Length; key++) {
            Point way = flight.Placement.PlaceVector(clip.MoveTo(key));
            if (!clip.Keys.EndsJump(key) && !way.IsZero) return way;
        }
        Point exit = flight.Placement.PlaceVector(clip.Exit);
        return exit.IsZero ? flight.Placement.Line : exit;
    }

    // Between two clip times, along its path and then at its exit speed.
    static double DistanceFlown(Flight flight, double since, double until) {
        Clip clip = flight.Clip;
        KeyTimes keys = clip.Keys;
        double flownOn = Math.Max(until - Math.Max(since, clip.Duration), 0);
        double sum = flight.Placement.PlaceVector(clip.Exit).Length * flownOn;
        int first = Math.Max(keys.CountUpTo(since), 1);
        for (int key = first; key < clip.Data.keys.Length && keys[key - 1] < until; key++) {
            if (keys.EndsJump(key)) continue;
            double speed = flight.Placement.PlaceVector(clip.MoveTo(key)).Length / (keys[key] - keys[key - 1]);
            sum += speed * (Math.Min(until, keys[key]) - Math.Max(since, keys[key - 1]));
        }
        return sum;
    }

    // Between two times that lie in one tick.
    static double? FirstTouchOfRoot(Flight flight, double since, double until) {
        if (flight.Clip.HitRadius == 0 || until < flight.HarmlessUntil) return null;
        since = Math.Max(since, flight.HarmlessUntil);
        var circle = new Circle {
            Since = since, Until = until, Radius = flight.Launch.TargetRadius,
            From = flight.Launch.Root.At(since), To = flight.Launch.Root.At(until),
        };
        if (flight.Course.Legs.Count > 0) { // most ticks are nowhere near
            Leg leg = flight.Course.Legs.Last();
            double reach = circle.Radius + flight.LargestRadius;
            var before = new Gap { Ground = leg.At(since) - circle.From, Reach = reach };
            if (before.FirstTouch(new Gap { Ground = leg.At(until) - circle.To, Reach = reach }) == null) return null;
        }
        return Sweep.FirstTouch(flight, circle);
    }
}

}
