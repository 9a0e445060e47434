using System;
using System.Collections.Generic;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// Where a target is, and has lately been. Two points at one time are a leap.
sealed class Route {
    public Point Place;
    public readonly List<Waypoint> Points = new List<Waypoint>();

    public void Reset(Point place) {
        Place = place;
        Points.Clear();
    }

    public Point At(double time) {
        if (Points.Count == 0 || time + Instant >= Points.Last().Time) return Place;
        int index = Points.CountUpTo(time + Instant);
        if (index == 0) return Points[0].Ground;
        Waypoint last = Points[index - 1], next = Points[index];
        return last.Ground.Towards(next.Ground, Math.Max(time - last.Time, 0) / (next.Time - last.Time));
    }

    // Takes it there between two times. Nothing before `stale` is asked for again.
    public void Extend(double since, double until, Point place, double stale) {
        // Only once half are stale, so that each point is moved a constant number of times.
        int half = Points.Count / 2;
        if (half > 0 && Points[half].Time < stale) Points.RemoveRange(0, half);
        if ((place - Place).IsZero) return;
        if (Points.Count == 0 || Points.Last().Time < since) Points.Add(new Waypoint(since, Place));
        Points.Add(new Waypoint(until, place));
        Place = place;
    }
}

// What one launch and all its descendants share. A world uses it again once they are gone.
sealed class Launch {
    const double StageMargin = 64; // px

    public readonly World World;
    public readonly Route Own = new Route(); // the first body's own target
    public readonly Route Root = new Route();
    public long Id; // 0 while it is not in use
    public int Team, FlightCount;
    public double TargetRadius;
    public StageArea Edges; // past which a body has left the stage
    public bool Moves; // whether the target does in the next step,
    public Point NextTarget; // and where to
    public double LookBack; // the ms of the root's route that its volleys may still ask for
    public Flight First; // while the world still plays it

    public Launch(World world) { World = world; }

    public Flight AddFlight(Clip clip) {
        Flight flight = World.SpareFlights.Count > 0 ? World.SpareFlights.Pop() : new Flight();
        flight.Reset(clip, this);
        FlightCount++;
        return flight;
    }

    // Makes its first flight. With no target, that flies as drawn.
    public void Begin(Clip clip, Point caster, Point? target, double bend, LaunchOptions options) {
        Library library = World.Library;
        StageArea stage = World.Stage ?? library.Stage;
        Point margin = new Point(StageMargin, StageMargin) * library.Scale;
        Team = options.Team;
        TargetRadius = options.TargetRadius ?? library.TargetRadius;
        Edges = new StageArea(stage.TopLeft - margin, stage.BottomRight + margin);
        Moves = false;
        NextTarget = default(Point);
        LookBack = 0;

        bool isAimed = target.HasValue && !options.AgainstTarget;
        bool takesRoot = options.AgainstTarget ? clip.TakesRoot : isAimed;
        Root.Reset(isAimed ? target.Value : library.Target);
        Own.Reset(takesRoot ? Root.Place : clip.To);
        First = AddFlight(clip);
        ref Placement aim = ref First.Placement;
        aim.Caster = isAimed ? caster : clip.From;
        aim.Target = Own.Place;
        aim.Bend = bend;
        aim.SetLine(aim.Target - aim.Caster, 1);
        First.Start = World.Time;
        First.Route = takesRoot || !options.AgainstTarget ? Own : null;
        if (clip.TakesRoot || !clip.Moves || clip.AimsAfresh) First.Follows = Follows.Caster;
        First.Begin();
        First.EndOffStage();
    }

    // Takes the target to its next place, from that time to the world's.
    public void ExtendRoutes(double since) {
        Own.Extend(since, World.Time, NextTarget, World.StepStart);
        Root.Extend(since, World.Time, NextTarget, World.StepStart - LookBack);
    }

    public void MoveTarget(Point place) {
        if (!Moves) World.Moved.Add(this);
        Moves = true;
        NextTarget = place;
    }

    public void Retarget(Point place) {
        NextTarget = place;
        AddLag(World.Stepper.Roots);
        AddLag(World.Unplayed);
        ExtendRoutes(World.Time);
        World.Rows.IsStale = true;
    }

    public void MoveCaster(Point place) {
        if (First != null) Shift(First, place - First.Placement.Caster);
    }

    // So that homing bodies go on from where they are when the target leaps.
    void AddLag(List<Flight> flights) {
        double time = World.Time;
        foreach (Flight flight in flights) {
            if (flight.Launch != this) continue;
            if (flight.IsHoming && !flight.Homed && time < flight.HomingEnd)
                flight.Lag += (NextTarget - flight.Route.Place) * ((time - flight.Start) / (flight.HomingEnd - time));
            AddLag(flight.Children);
        }
    }

    // With the volleys that it is firing, and without their shots.
    void Shift(Flight flight, Point by) {
        if (flight.Follows == Follows.Nothing) return;
        flight.Placement.Caster += by;
        if (flight.Follows == Follows.CasterAndTarget) flight.Placement.Target += by;
        if (flight.Clip.Data.leavesStage && !flight.EndedBy(World.Time)) {
            flight.End = Math.Min(flight.TimeOf(flight.Clip.Life), flight.KilledAt);
            flight.EndOffStage();
            flight.End = Math.Max(flight.End, World.Time);
        }
        World.Rows.Write(flight);
        foreach (Flight child in flight.Children) Shift(child, by);
    }
}

}
