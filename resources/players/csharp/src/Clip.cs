using System;
using System.Collections.Generic;
using System.Linq;

namespace ArcSketch {

using ArcSketch.Internal;
using static ArcSketch.Internal.Maths;

/// <summary>A clip, with all that can be worked out before it is launched.</summary>
public class Clip {
    internal const double MostPasses = 1e12;
    const double UsualRadius = 6; // px
    const double LevellingTime = 50; // ms

    public readonly ClipData Data;
    /// <summary>Null where the game brings its own art.</summary>
    public readonly SpriteData Sprite;
    public readonly double Duration, Life;
    /// <summary>From its caster to its target, as it was drawn.</summary>
    public readonly Point Span;
    /// <summary>The game's own values, by name.</summary>
    public readonly IReadOnlyDictionary<string, ValueData> Values;

    internal readonly Art Art;
    internal readonly TrailData Trail; // or null
    internal readonly KeyTimes Keys, Looks, Heights; // Heights may be null
    internal readonly Schedule EventSchedule, SpawnSchedule;
    internal readonly double Scale, Period, SeekEnd, HitRadius, LargestSize;
    internal readonly double TailTime; // how long its trail outlives it
    internal readonly double PassTurn; // what a pass adds to its angle
    internal readonly bool Visible, PingPong, Chains, FliesOn, FacesTravel, KeepsSpeed, Homes;
    internal readonly bool IsOnlyMoved, IsScaled, Lands; // by its fit
    internal readonly Point From, To, Unit;
    internal readonly double SpanLength, SpanAngle;
    internal readonly Point Exit; // px a ms
    internal readonly Point ChainStep; // what each pass moves a chain by
    internal readonly bool Turns; // whether its angle ever changes
    internal readonly bool AimsAfresh; // a homing beam is aimed anew at each instant
    internal readonly bool Lingers; // it can matter to a world while it is not among the live, visible bodies

    internal bool Moves; // whether any two keys are in different places
    internal double TopSpeed, Leap; // in dt ms of clip time it moves by TopSpeed * dt + Leap at most
    internal Spawn[] Spawns;
    internal Clip OnHit;
    internal bool SpawnsVisible, SpawnsInvisible;
    internal double LongestLag; // the most clip time that a spawn aimed once looks back

    internal Clip(ClipData data, Art art, double scale) {
        Data = data;
        Art = art;
        Sprite = art.Sprite;
        Scale = scale;
        Visible = data.visible;
        Values = (data.data ?? new ValueData[0]).ToDictionary(value => value.name);

        Duration = data.duration;
        Life = data.life < 0 ? Endless : data.life;
        PingPong = data.after == "pingpong";
        Chains = data.after == "chain";
        FliesOn = data.after == "continue";
        Period = data.after == "stop" || FliesOn ? 0 : Duration - data.loopStart;
        Exit = new Point(data.exitVx, data.exitVy) / 1000;

        From = new Point(data.fromX, data.fromY);
        To = new Point(data.toX, data.toY);
        Span = To - From;
        SpanLength = Span.Length < Shortest ? 0 : Span.Length;
        Unit = SpanLength > 0 ? Span / SpanLength : new Point(1, 0);
        SpanAngle = Unit.Angle;
        IsOnlyMoved = data.fit == "move";
        IsScaled = data.fit == "scale";
        Lands = IsScaled || data.fit == "stretch";
        KeepsSpeed = data.keep == "speed";
        FacesTravel = data.facing == "travel";
        Homes = data.homing && !data.seeks;
        SeekEnd = data.seekEnd < 0 ? Endless : data.seekEnd;

        Keys = new KeyTimes(data.keys);
        Looks = new KeyTimes(data.looks);
        Heights = data.heights?.Length > 0 ? new KeyTimes(data.heights) : null;
        LargestSize = data.looks.Max(look => Math.Max(look.size, 0));
        EventSchedule = new Schedule(this, data.events, i => data.events[i].name);
        SpawnSchedule = new Schedule(this, data.spawns, i => data.spawns[i].clip);

        Moment first = Fold(data.loopStart), last = Fold(Duration);
        ReadKey(ref first);
        ReadKey(ref last);
        if (Chains) ChainStep = last.Ground - first.Ground;
        PassTurn = last.Angle - first.Angle;
        Turns = PingPong || data.keys.Any(key => key.angle != last.Angle);
        MeasureSpeed(seam: Period > 0 && !Chains && !PingPong ? (last.Ground - first.Ground).Length : 0);

        HitRadius = !Visible ? 0 : data.hitRadius >= 0 ? data.hitRadius : Moves ? UsualRadius * scale : 0;
        Trail = Visible && data.trail?.length > 0 ? data.trail : null;
        AimsAfresh = Homes && IsBeam;
        TailTime = Trail == null || IsBeam ? 0 : Trail.length;
        Lingers = !Visible || Trail != null || data.spawns.Length > 0 || data.seeks;
    }

    public string Name => Data.name;
    internal bool Seeks => Data.seeks;
    internal bool IsBeam => Trail != null && Trail.beam;
    internal bool TakesRoot => !Visible || IsOnlyMoved; // played against the target, it takes that as its own

    /// <summary>The clip as it was drawn.</summary>
    public Pose Sample(double time) {
        Moment at = Fold(time > 0 ? time : 0);
        ReadKey(ref at);
        ReadHeight(ref at);
        if (at.Pitch != 0) at.Nose = NoseTurn(at.Angle - at.Rotation, at.Pitch, 1, 1);
        return PoseAt(ref at, Traits.Usual);
    }

    // The degrees that take a nose from its heading over the ground to its movement on the screen.
    internal static double NoseTurn(double heading, double pitch, double groundScale, double heightScale) {
        double run = Cos(pitch) * groundScale, climb = Sin(pitch) * heightScale;
        double ahead = run - climb * Sin(heading), aside = Math.Abs(climb * Cos(heading));
        // Thrown up or down the screen it turns right round where the two speeds cancel. This spreads that out.
        double ease = Math.Max(0.15 * (run + Math.Abs(climb)) - new Point(ahead, aside).Length, 0);
        return Math.Atan2(aside + ease, ahead) / Radians * ((Cos(heading) > -Rounding) == (climb < 0) ? 1 : -1);
    }

    // Finds the clips that it launches.
    internal void Link(Library library) {
        var alike = Data.spawns.ToLookup(spawn => spawn.clip);
        Spawns = Data.spawns.Select(it => new Spawn(it, library.Clip(it.clip), alike[it.clip].Count())).ToArray();
        OnHit = string.IsNullOrEmpty(Data.onHit) ? null : library.Clip(Data.onHit);
        SpawnsVisible = Spawns.Any(spawn => spawn.Child.Visible);
        SpawnsInvisible = Spawns.Any(spawn => !spawn.Child.Visible);
        foreach (Spawn spawn in Spawns.Where(spawn => spawn.Aim == SpawnAim.Once))
            LongestLag = Math.Max(LongestLag, PingPong ? Duration : spawn.Data.aimLag);
    }

    internal Moment Fold(double clipTime) {
        var at = new Moment { ClipTime = clipTime };
        Fold(ref at);
        return at;
    }

    // Sets KeyTime and Pass from ClipTime. A seam belongs to the earlier pass.
    internal void Fold(ref Moment at) {
        double beyond = at.ClipTime - Duration;
        if (beyond <= Instant || Period <= 0) {
            at.KeyTime = beyond < 0 ? at.ClipTime : Duration;
            at.Pass = 0;
        } else {
            at.Pass = (long)Math.Min(Math.Ceiling((beyond - Instant) / Period), MostPasses);
            double into = beyond - (at.Pass - 1) * Period;
            at.KeyTime = RunsBackwards(at.Pass) ? Duration - into : Data.loopStart + into;
        }
    }

    internal bool RunsBackwards(long pass) => PingPong && pass % 2 == 1;

    // Sets Ground and Angle as they were drawn. It runs for every bullet, and Mono is slow with Point's operators.
    internal void ReadKey(ref Moment at) {
        double f = Keys.Around(at.KeyTime, out int last, out int next), flown = FliesOn ? at.ClipTime - at.KeyTime : 0;
        KeyData a = Data.keys[last], b = Data.keys[next];
        double pass = at.Pass;
        at.Ground.X = Lerp(a.x, b.x, f) + ChainStep.X * pass + Exit.X * flown;
        at.Ground.Y = Lerp(a.y, b.y, f) + ChainStep.Y * pass + Exit.Y * flown;
        at.Angle = Lerp(a.angle, b.angle, f) + (PingPong && FacesTravel && RunsBackwards(at.Pass) ? 180 : 0);
    }

    // Sets Z, Pitch and Rotation. The pitch is that of the way it is going.
    internal void ReadHeight(ref Moment at) {
        if (Heights == null) return;
        double f = Heights.Around(at.KeyTime, out int last, out int next);
        HeightData a = Data.heights[last], b = Data.heights[next];
        at.Z = Lerp(a.z, b.z, f);
        at.Pitch = Lerp(a.pitch, b.pitch, f);
        at.Rotation = Lerp(a.rotation, b.rotation, f);
        if (RunsBackwards(at.Pass)) at.Pitch = -at.Pitch;
        else if (at.Pass == 0 && (FliesOn || Seeks))
            at.Pitch *= Clamp(1 - (at.ClipTime - at.KeyTime) / LevellingTime, 0, 1);
    }

    // Adds its looks to a moment that has been placed.
    internal Pose PoseAt(ref Moment at, Traits traits) {
        double f = Looks.Around(at.KeyTime, out int last, out int next);
        LookData a = Data.looks[last], b = Data.looks[next];
        return new Pose {
            Position = at.Ground.Raised(at.Z), Z = at.Z, Angle = at.Angle + at.Nose,
            Size = Lerp(a.size, b.size, f) * traits.Size, Alpha = Lerp(a.alpha, b.alpha, f),
            R = Lerp(a.r, b.r, f) * traits.R, G = Lerp(a.g, b.g, f) * traits.G, B = Lerp(a.b, b.b, f) * traits.B,
        };
    }

    // From the key before this one.
    internal Point MoveTo(int key) =>
        new Point(Data.keys[key].x - Data.keys[key - 1].x, Data.keys[key].y - Data.keys[key - 1].y);

    void MeasureSpeed(double seam) {
        double jumps = seam, speed = FliesOn ? Exit.Length : 0;
        for (int key = 1; key < Data.keys.Length; key++) {
            double moved = MoveTo(key).Length;
            Moves |= moved > 0;
            if (Keys.EndsJump(key)) jumps += moved;
            else speed = Math.Max(speed, moved / (Keys[key] - Keys[key - 1]));
        }
        TopSpeed = speed + (Period > 0 ? jumps / Period : 0);
        Leap = 2 * jumps;
    }
}

}
