using System;
using System.Collections.Generic;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// Finds what touched a circle in a world's last step.
sealed class HitFinder {
    const double Slack = 1e-6; // px; a missile ends just as it touches
    static readonly Comparison<Flight> ByTouch =
        (a, b) => a.Touched != b.Touched ? a.Touched.CompareTo(b.Touched) : a.Id.CompareTo(b.Id);

    public readonly BodyList Found = new BodyList();
    readonly RibbonSweep ribbonSweep = new RibbonSweep();

    public BodyList Find(World world, Point from, Point to, double radius, int? team) {
        var circle = new Circle {
            Since = world.StepStart, Until = world.Time, From = from, To = to, Radius = radius + Slack,
        };
        List<Flight> near = Found.Flights;
        near.Clear();
        world.Rows.Refresh(world.Time);
        world.Rows.FindNear(world.Rows.Live, circle, near);
        world.Rows.FindNear(world.Rows.Ended, circle, near);
        foreach (Flight flight in world.Ribboned)
            if (flight.Listed == Listed.Nowhere) near.Add(flight);
        int kept = 0;
        for (int i = 0; i < near.Count; i++)
            if ((team == null || team == near[i].Launch.Team) && IsTouching(near[i], circle)) near[kept++] = near[i];
        near.Truncate(kept);
        near.PutInOrder(ByTouch);
        return Found;
    }

    // If it is, the flight remembers when and where.
    bool IsTouching(Flight flight, Circle circle) {
        // One that steered into its target at the very end of the step before was reported then.
        bool wasReported = flight.Hit != HitState.None && flight.Start < circle.Since
            && flight.End <= circle.Since + Instant && flight.Listed != Listed.Alive;
        if (wasReported || !flight.CanBeHit) return false;
        Waypoint? onRibbon = flight.Clip.Trail?.hits == true ? ribbonSweep.FirstTouch(flight, circle) : null;
        double byRibbon = onRibbon?.Time ?? Endless, byBody = Sweep.FirstTouch(flight, circle) ?? Endless;
        if (byRibbon == Endless && byBody == Endless) return false;
        flight.Touched = Math.Min(byBody, byRibbon);
        flight.TouchedRibbon = byBody <= byRibbon ? null : onRibbon;
        return true;
    }
}

}
