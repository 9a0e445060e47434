// ArcSketch player for C# 7 and later. MIT licence. Units: px with y down, ms, degrees clockwise from +x.
//
//     var shot = new Library(JsonUtility.FromJson<ExportData>(text)).Launch("lob", new Aim(caster, target));
//     shot.Step(dt);
//     foreach (var body in shot.Bodies) Draw(body.Sample(), body.Frame());

using System;
using System.Collections.Generic;
using System.Linq;
using static ArcSketch.Maths;

namespace ArcSketch {

// The export, named as in the file so that any JSON reader can fill it.
[Serializable] public class Timed { public double t; }
[Serializable] public class KeyData : Timed { public double x, y, angle; }
[Serializable] public class LookData : Timed { public double size, alpha, r, g, b; }
[Serializable] public class EventData : Timed { public string name; }
[Serializable] public class FrameData { public int x, y, w, h; public double time; }

[Serializable] public class SpawnData : Timed {
    public string clip, aim;
    public double turn, bend, x, y;
    public bool attach;
}

[Serializable] public class ClipData {
    public string name, sprite, after, fit, keep, facing;
    public double duration, loopStart, life, exitVx, exitVy, fromX, fromY, toX, toY;
    public bool visible, upright, homing;
    public KeyData[] keys;
    public LookData[] looks;
    public EventData[] events;
    public SpawnData[] spawns;
}

[Serializable] public class SpriteData {
    public string name, image, play;
    public bool additive, crisp, flip;
    public double forward, pivotX, pivotY;
    public FrameData[] frames;

    /// <summary>Which frame a body of this age and launch number shows.</summary>
    public int FrameAt(double age, uint number) {
        if (frames.Length < 2) return 0;
        if (play == "order") return (int)(number % frames.Length);
        if (play == "random") {
            const long prime = 67108859;
            long hash = (number * 40503L + 12345) % prime;
            hash = (hash * hash + 7) % prime;
            return (int)((hash * hash + 7) % prime % frames.Length);
        }
        double left = age + Instant, total = 0;
        foreach (var each in frames) total += each.time;
        if (play == "loop") left = total > 0 ? left % total : 0;
        int frame = 0;
        while (frame + 1 < frames.Length && left >= frames[frame].time) left -= frames[frame++].time;
        return frame;
    }
}

[Serializable] public class ExportData {
    public string format;
    public int version;
    public SpriteData[] sprites;
    public ClipData[] clips;
}

public struct Point {
    public double X, Y;

    public Point(double x, double y) { X = x; Y = y; }
    public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);
    public static Point operator -(Point a, Point b) => new Point(a.X - b.X, a.Y - b.Y);
    public static Point operator *(Point a, double factor) => new Point(a.X * factor, a.Y * factor);

    // A vector under 0.01 px has no length, and points along +x.
    internal double Length => X * X + Y * Y < 0.01 * 0.01 ? 0 : Math.Sqrt(X * X + Y * Y);
    internal Point Unit => Length > 0 ? new Point(X / Length, Y / Length) : new Point(1, 0);
    internal double Angle => Wrap180(Math.Atan2(Y, X) / Radians);
    internal Point TurnedBy(Point unit) => new Point(X * unit.X - Y * unit.Y, X * unit.Y + Y * unit.X);
    internal Point Scaled(double x, double y) => new Point(X * x, Y * y);
}

public class Aim {
    public readonly Point Caster, Target;
    /// <summary>Multiplies the path's height above the line of fire.</summary>
    public readonly double Bend;

    public Aim(Point caster, Point target, double bend = 1) { Caster = caster; Target = target; Bend = bend; }
}

/// <summary>Where a body is and how it looks.</summary>
public struct Pose {
    public Point Position;
    public double Angle, Size, Alpha, R, G, B;

    internal Pose Towards(Pose other, double f) => new Pose {
        Position = Position + (other.Position - Position) * f, Angle = Lerp(Angle, other.Angle, f),
        Size = Lerp(Size, other.Size, f), Alpha = Lerp(Alpha, other.Alpha, f),
        R = Lerp(R, other.R, f), G = Lerp(G, other.G, f), B = Lerp(B, other.B, f),
    };
}

static class Maths {
    // In ms. Closer times are one moment, so rounding cannot move a seam or an event across a frame.
    public const double Instant = 1e-6;
    public const double Radians = Math.PI / 180;

    // A step that is negative or not finite counts as 0.
    public static double UsableStep(double dt) => dt > 0 && dt < double.PositiveInfinity ? dt : 0;
    public static double Lerp(double a, double b, double fraction) => a + (b - a) * fraction;
    public static double WholeTurns(double degrees) => 360 * Math.Ceiling((degrees - 180) / 360);
    public static double Wrap180(double degrees) => degrees - WholeTurns(degrees);
    public static Point UnitAt(double degrees) => new Point(Math.Cos(degrees * Radians), Math.Sin(degrees * Radians));

    // Finds the two keys around a time, and returns how far it is from the first to the second.
    public static double Around<T>(T[] keys, double t, out T a, out T b) where T : Timed {
        int low = 0, high = keys.Length - 1;
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (keys[middle].t <= t) low = middle; else high = middle;
        }
        a = keys[low];
        b = keys[high];
        return t <= a.t ? 0 : t >= b.t ? 1 : (t - a.t) / (b.t - a.t);
    }

    // Keeps the order of items whose times differ only by rounding.
    public static void SortByTime<T>(List<T> items, Func<T, double> time) {
        if (items.Count < 2) return;
        var sorted = items.OrderBy(item => Math.Floor(time(item) / Instant + 0.5)).ToArray();
        items.Clear();
        items.AddRange(sorted);
    }
}

struct Firing<T> {
    public T Item;
    public double Time;
    public long Pass;
}

// When a clip's events or spawns fire: those of the first pass, then those of a cycle that repeats.
class Schedule<T> where T : Timed {
    readonly List<Firing<T>> firings = new List<Firing<T>>();
    readonly int cycleStart, passes;
    readonly double cycleTime;

    public Schedule(Clip clip, T[] items) {
        double loopStart = clip.Data.loopStart;
        cycleStart = items.Length;
        passes = clip.PingPong ? 2 : 1;
        cycleTime = clip.Period * passes;
        var recurring = items.Where(item => clip.Period > 0 && (item.t > loopStart || loopStart == 0)).ToList();
        foreach (var item in items) Add(item, item.t, 0);
        // At a turning point, a firing belongs to the pass that arrives there.
        foreach (var item in recurring.Where(item => clip.PingPong && item.t < clip.Duration).Reverse())
            Add(item, 2 * clip.Duration - item.t, 1);
        foreach (var item in recurring.Where(item => !clip.PingPong || item.t > loopStart))
            Add(item, item.t + cycleTime, passes);
    }

    // Gives the next firing, and counts it as fired, if it is due by this clip time.
    public bool Next(ref long fired, double until, out Firing<T> firing) {
        firing = default(Firing<T>);
        int inCycle = firings.Count - cycleStart;
        if (fired == cycleStart && inCycle == 0) return false;
        long cycles = fired < cycleStart ? 0 : (fired - cycleStart) / inCycle;
        firing = firings[(int)(fired - cycles * inCycle)];
        firing.Time += cycles * cycleTime;
        firing.Pass += cycles * passes;
        if (firing.Time > until + Instant) return false;
        fired++;
        return true;
    }

    void Add(T item, double time, long pass) => firings.Add(new Firing<T> { Item = item, Time = time, Pass = pass });
}

public class Clip {
    public readonly ClipData Data;
    /// <summary>Null where the game brings its own art.</summary>
    public readonly SpriteData Sprite;
    public readonly double Duration, Life;
    internal readonly double Period, LapAngle;
    internal readonly bool PingPong, FacesTravel;
    internal readonly Point From, To;
    internal readonly Schedule<EventData> Events;
    internal readonly Schedule<SpawnData> Spawns;
    internal readonly Dictionary<string, int> SpawnCounts; // how many of its spawns launch each clip
    readonly Point chainStep, flyOn;

    internal Clip(ClipData data, SpriteData sprite) {
        Data = data;
        Sprite = sprite;
        Duration = data.duration;
        Life = data.life < 0 ? double.PositiveInfinity : data.life;
        Period = data.after == "stop" || data.after == "continue" ? 0 : data.duration - data.loopStart;
        PingPong = data.after == "pingpong";
        FacesTravel = data.facing == "travel";
        From = new Point(data.fromX, data.fromY);
        To = new Point(data.toX, data.toY);
        Events = new Schedule<EventData>(this, data.events);
        Spawns = new Schedule<SpawnData>(this, data.spawns);
        SpawnCounts = data.spawns.GroupBy(spawn => spawn.clip).ToDictionary(group => group.Key, group => group.Count());
        Pose first = Sample(data.loopStart), last = Sample(Duration);
        LapAngle = last.Angle - first.Angle;
        if (data.after == "chain") chainStep = last.Position - first.Position;
        if (data.after == "continue") flyOn = new Point(data.exitVx / 1000, data.exitVy / 1000);
    }

    public string Name => Data.name;

    /// <summary>The clip as it was drawn.</summary>
    public Pose Sample(double time) => SampleIn(time, PassAt(time));

    // A seam belongs to the earlier pass.
    internal long PassAt(double time) =>
        time - Duration > Instant && Period > 0 ? (long)Math.Ceiling((time - Duration - Instant) / Period) : 0;

    internal Pose SampleIn(double time, long pass) {
        bool backwards = PingPong && pass % 2 == 1;
        double beyond = Math.Max(0, time - Duration), into = beyond - (pass - 1) * Period;
        double t = pass == 0 ? time : backwards ? Duration - into : Data.loopStart + into;
        double f = Around(Data.keys, t, out KeyData a, out KeyData b);
        double g = Around(Data.looks, t, out LookData c, out LookData d);
        return new Pose {
            Position = new Point(Lerp(a.x, b.x, f), Lerp(a.y, b.y, f)) + chainStep * pass + flyOn * beyond,
            Angle = Lerp(a.angle, b.angle, f) + (backwards && FacesTravel ? 180 : 0),
            Size = Lerp(c.size, d.size, g), Alpha = Lerp(c.alpha, d.alpha, g),
            R = Lerp(c.r, d.r, g), G = Lerp(c.g, d.g, g), B = Lerp(c.b, d.b, g),
        };
    }
}

// A shot's time, and its target, which goes in a straight line during a step.
class Clock {
    public double Since, Now;
    public Point OldTarget, Target;

    public Point TargetAt(double time) =>
        time + Instant >= Now ? Target : Target + (OldTarget - Target) * Math.Min(1, (Now - time) / (Now - Since));
}

public struct FiredEvent {
    public string Name;
    /// <summary>Since the shot's launch.</summary>
    public double Time;
    public Point Position;
    public Body Body;
}

/// <summary>One thing in flight.</summary>
public class Body {
    /// <summary>Yours, for a game object or anything else.</summary>
    public object User;
    public readonly Clip Clip;
    /// <summary>-1 where its path is mirrored, else 1.</summary>
    public readonly int Side;
    /// <summary>Of its launch, which picks the frame of an "order" or "random" sprite.</summary>
    public readonly uint Number;
    internal readonly double Start;
    readonly Clock clock;
    readonly Aim aim;
    readonly Point line, unturn, targetAtStart;
    readonly double lineLength, lineAngle, drawnAngle, kx = 1, ky, slowness, homingEnd;
    readonly List<Body> children = new List<Body>();
    Dictionary<string, uint> fired;
    double end;
    Point? finalTarget;
    Body attachedTo;
    Point parentAtStart;
    long firedEvents, firedSpawns;
    bool isNew = true;

    // A side of 0 lets the clip choose its own.
    internal Body(Clip clip, Clock clock, double start, uint number, Aim aim, int side) {
        Point drawn = clip.To - clip.From, way = aim.Target - aim.Caster;
        Side = side < 0 ? -1 : 1;
        if (clip.Data.fit == "move" || drawn.Length == 0 || way.Length == 0) {
            way = drawn.Scaled(Side, 1);
        } else {
            if (side == 0 && clip.Data.upright && drawn.Unit.X * way.Unit.X < -1e-12) Side = -1;
            if (clip.Data.fit != "turn") kx = way.Length / drawn.Length;
        }
        Clip = clip;
        Number = number;
        Start = start;
        this.clock = clock;
        this.aim = aim;
        line = way.Unit;
        lineLength = way.Length;
        lineAngle = line.Angle;
        unturn = drawn.Unit.Scaled(1, -1);
        drawnAngle = drawn.Unit.Angle;
        ky = (clip.Data.fit == "scale" ? kx : 1) * aim.Bend * Side;
        slowness = clip.Data.keep == "speed" ? kx : 1;
        end = start + clip.Life * slowness;
        homingEnd = start + clip.Duration * slowness;
        targetAtStart = clock.TargetAt(start);
    }

    public double Age => Math.Max(0, clock.Now - Start);
    public bool Alive => clock.Now <= end + Instant;

    /// <summary>Ends it, and what is attached to it. What else it has spawned flies on.</summary>
    public void Remove() => end = Math.Min(end, clock.Now - 2 * Instant);

    public Pose Sample() => SampleAt(clock.Now);

    /// <summary>Which of its sprite's frames it shows.</summary>
    public int Frame() => Clip.Sprite?.FrameAt(Age, Number) ?? 0;

    // Fires what is due into the shot's lists. Returns whether it, or any of its offspring, is alive.
    internal bool Advance(Shot shot) {
        if (isNew && Clip.Data.visible) shot.Spawned.Add(this);
        isNew = false;
        if (attachedTo != null) end = Math.Min(end, attachedTo.end);
        if (finalTarget == null && clock.Now >= homingEnd) finalTarget = clock.TargetAt(homingEnd);
        double until = (Math.Min(clock.Now, end) - Start) / slowness;
        while (Clip.Events.Next(ref firedEvents, until, out Firing<EventData> firing))
            shot.Events.Add(new FiredEvent {
                Name = firing.Item.name, Time = Start + firing.Time * slowness,
                Position = SampleIn(firing.Time, firing.Pass).Position, Body = this,
            });
        while (Clip.Spawns.Next(ref firedSpawns, until, out Firing<SpawnData> due)) {
            Pose origin = SampleIn(due.Time, due.Pass);
            Spawn(due.Item, shot.Library.Clip(due.Item.clip), Start + due.Time * slowness, origin);
        }
        int kept = 0;
        for (int i = 0; i < children.Count; i++)
            if (children[i].Advance(shot)) children[kept++] = children[i];
        children.RemoveRange(kept, children.Count - kept);
        return Alive || kept > 0;
    }

    Pose SampleAt(double shotTime) {
        double time = Math.Max(0, shotTime - Start) / slowness;
        return SampleIn(time, Clip.PassAt(time));
    }

    Pose SampleIn(double time, long pass) {
        Pose pose = Clip.SampleIn(time, pass);
        pose.Position = aim.Caster + (pose.Position - Clip.From).TurnedBy(unturn).Scaled(kx, ky).TurnedBy(line);
        if (Clip.FacesTravel) {
            double local = pose.Angle - drawnAngle, mirrored = ky < 0 ? -local : local;
            pose.Angle = lineAngle + mirrored;
            if (kx != Math.Abs(ky)) pose.Angle += Wrap180(UnitAt(local).Scaled(kx, ky).Angle - mirrored);
        }
        if (Clip.Data.homing && Clip.Duration > 0) {
            double fraction = Math.Min(1, time / Clip.Duration);
            Point? frozen = fraction == 1 ? finalTarget : null;
            Point moved = (frozen ?? clock.TargetAt(Lerp(Start, homingEnd, fraction))) - targetAtStart;
            Point heading = UnitAt(pose.Angle) * lineLength + moved;
            pose.Position += moved * fraction;
            if (Clip.FacesTravel && heading.Length > 0) pose.Angle += Wrap180(heading.Angle - pose.Angle);
        }
        if (attachedTo != null) pose.Position += attachedTo.SampleAt(Start + time * slowness).Position - parentAtStart;
        return pose;
    }

    void Spawn(SpawnData spawn, Clip clip, double start, Pose origin) {
        Point way = aim.Target + clock.TargetAt(start) - targetAtStart - origin.Position;
        if (spawn.aim == "drawn") way = (clip.To - clip.From).Scaled(Side, 1);
        else if (spawn.aim == "heading" || way.Length == 0) way = UnitAt(origin.Angle) * (clip.To - clip.From).Length;
        Point caster = origin.Position + new Point(spawn.x, spawn.y * Side).TurnedBy(line);
        var itsAim = new Aim(caster, caster + way.TurnedBy(UnitAt(spawn.turn * Side)), spawn.bend);
        fired = fired ?? new Dictionary<string, uint>();
        fired.TryGetValue(spawn.clip, out uint earlier);
        fired[spawn.clip] = earlier + 1;
        uint number = unchecked(Number * (uint)Clip.SpawnCounts[spawn.clip] + earlier);
        bool choosesSide = spawn.aim == "target" && Clip.Data.visible;
        children.Add(new Body(clip, clock, start, number, itsAim, choosesSide ? 0 : Side) {
            attachedTo = spawn.attach ? this : null, parentAtStart = origin.Position,
        });
    }
}

/// <summary>One launch, and all that it spawns. The lists tell of the last step.</summary>
public class Shot {
    /// <summary>Live and visible, in launch order.</summary>
    public readonly List<Body> Bodies = new List<Body>();
    /// <summary>Visible and launched in the step. After a long one, some may be dead already.</summary>
    public readonly List<Body> Spawned = new List<Body>();
    public readonly List<FiredEvent> Events = new List<FiredEvent>();
    internal readonly Library Library;
    readonly Clock clock = new Clock();
    readonly Body root;
    Point nextTarget;

    internal Shot(Library library, Clip clip, uint number, Aim aim) {
        Library = library;
        nextTarget = clock.Target = aim.Target;
        root = new Body(clip, clock, 0, number, aim, 0);
    }

    /// <summary>Whether nothing of it is alive or still to come.</summary>
    public bool Done { get; private set; }

    /// <summary>Where the target will be at the end of the next step.</summary>
    public void MoveTarget(Point position) => nextTarget = position;

    /// <summary>The first step includes time 0.</summary>
    public void Step(double dt) {
        clock.Since = clock.Now;
        clock.Now += UsableStep(dt);
        clock.OldTarget = clock.Target;
        clock.Target = nextTarget;
        Events.Clear();
        Spawned.Clear();
        Done = !root.Advance(this);
        SortByTime(Events, fired => fired.Time);
        SortByTime(Spawned, body => body.Start);
        Bodies.AddRange(Spawned);
        Bodies.RemoveAll(body => !body.Alive);
    }
}

public class Library {
    public readonly Dictionary<string, Clip> Clips;
    public readonly Dictionary<string, SpriteData> Sprites;
    readonly Dictionary<string, uint> launches = new Dictionary<string, uint>();

    public Library(ExportData data) {
        if (data.format != "arcsketch") throw new ArgumentException("Not an ArcSketch export");
        if (data.version != 1)
            throw new ArgumentException(
                "This ArcSketch export is version " + data.version + ", and the C# player plays only version 1");
        Sprites = data.sprites.ToDictionary(sprite => sprite.name);
        Clips = data.clips.ToDictionary(
            clip => clip.name, clip => new Clip(clip, Sprites.ContainsKey(clip.sprite) ? Sprites[clip.sprite] : null));
    }

    public Clip Clip(string name) =>
        Clips.TryGetValue(name, out Clip clip) ? clip : throw new KeyNotFoundException($"There is no clip \"{name}\"");

    /// <summary>With no aim, it flies as drawn.</summary>
    public Shot Launch(string name, Aim aim = null) {
        Clip clip = Clip(name);
        launches.TryGetValue(name, out uint number);
        launches[name] = number + 1;
        return new Shot(this, clip, number, aim ?? new Aim(clip.From, clip.To));
    }
}

// One clip of a layer.
class Part {
    public Clip Clip;
    public double Weight, Share;
    public long FiredEvents, FiredSpawns;

    // Never 0, so that progress can be counted in durations.
    public double Length => Math.Max(Clip.Duration, 0.001);
    public double TimeAt(double progress) => Math.Min(progress * Length, Clip.Life);

    // The angle runs on across the seams of a loop, where a leap of 360° would show in a fade.
    public Pose Sample(double progress) {
        Pose pose = Clip.Sample(TimeAt(progress));
        if (!Clip.PingPong) pose.Angle += Clip.PassAt(TimeAt(progress)) * WholeTurns(Clip.LapAngle);
        return pose;
    }
}

// A clip or a blend that an Animator is playing. Its progress is counted in durations.
class Layer {
    public Part[] Parts;
    public Part Lead;
    public double Duration, Speed, Fade, Progress, Age;
    double turns;

    // Shares out the weights, and finds the heaviest part.
    public void Weigh() {
        double total = Parts.Sum(part => Math.Max(0, part.Weight));
        foreach (var part in Parts) part.Share = total > 0 ? Math.Max(0, part.Weight) / total : 1.0 / Parts.Length;
        Duration = Parts.Sum(part => part.Share * part.Length);
        Lead = Parts.Aggregate((lead, part) => part.Share > lead.Share ? part : lead);
    }

    public Pose Sample() {
        double leading = Lead.Sample(Progress).Angle, counted = 0;
        var mean = new Pose();
        var heading = new Point();
        foreach (var part in Parts) {
            if (part.Share == 0) continue;
            Pose pose = part.Sample(Progress);
            counted += part.Share;
            mean = mean.Towards(pose, part.Share / counted);
            heading += UnitAt(pose.Angle - leading) * part.Share;
        }
        mean.Angle = leading + heading.Angle + turns;
        return mean;
    }

    // Adds the whole turns that bring its angle nearest to this one.
    public void TurnTowards(double angle) => turns += WholeTurns(angle - Sample().Angle);
}

/// <summary>Moves one body through clips, as they were drawn, that a game chooses as it runs.
/// The lists tell of the last step: of the newest clip, or of the heaviest part of the newest blend.</summary>
public class ClipAnimator {
    public readonly List<string> Events = new List<string>();
    public readonly List<SpawnData> Spawns = new List<SpawnData>();
    readonly Library library;
    readonly List<Layer> layers = new List<Layer>(); // each fades in over all before it

    public ClipAnimator(Library library) { this.library = library; }

    public bool Finished { get; private set; }
    Layer Newest => layers.Count > 0 ? layers[layers.Count - 1] : null;

    /// <summary>A fade of 0 ms cuts. Without restart, playing what already plays is ignored.</summary>
    public void Play(string clip, double speed = 1, double fade = 0, bool restart = false) =>
        PlayBlend(new[] { clip }, new[] { 1.0 }, speed, fade, restart);

    /// <summary>The clips keep in step, each at the same fraction of its own duration.</summary>
    public void PlayBlend(string[] clips, double[] weights, double speed = 1, double fade = 0, bool restart = false) {
        if (!restart && !Finished && Newest != null && Newest.Parts.Select(part => part.Clip.Name).SequenceEqual(clips))
            return;
        var parts = clips.Select((clip, i) => new Part { Clip = library.Clip(clip), Weight = weights[i] }).ToArray();
        var layer = new Layer { Parts = parts, Speed = Math.Max(0, speed), Fade = fade };
        layer.Weigh();
        if (fade > 0 && Newest != null) layer.TurnTowards(Sample().Angle);
        else layers.Clear();
        layers.Add(layer);
        Finished = false;
    }

    public void SetWeight(string clip, double weight) {
        Part changed = Newest?.Parts.FirstOrDefault(part => part.Clip.Name == clip);
        if (changed == null) throw new KeyNotFoundException($"Clip \"{clip}\" is not playing");
        double angle = Newest.Sample().Angle;
        changed.Weight = weight;
        Newest.Weigh();
        Newest.TurnTowards(angle);
    }

    /// <summary>Returns whether the clip finished in this step.</summary>
    public bool Advance(double dt) {
        Events.Clear();
        Spawns.Clear();
        foreach (var layer in layers) {
            layer.Progress += UsableStep(dt) * layer.Speed / layer.Duration;
            layer.Age += UsableStep(dt);
        }
        layers.RemoveRange(0, Math.Max(0, layers.FindLastIndex(layer => layer.Age >= layer.Fade)));
        if (Newest == null || Finished) return false;
        foreach (var part in Newest.Parts) {
            double until = part.TimeAt(Newest.Progress);
            while (part.Clip.Events.Next(ref part.FiredEvents, until, out Firing<EventData> firing))
                if (part == Newest.Lead) Events.Add(firing.Item.name);
            while (part.Clip.Spawns.Next(ref part.FiredSpawns, until, out Firing<SpawnData> due))
                if (part == Newest.Lead) Spawns.Add(due.Item);
        }
        return Finished = Newest.Lead.TimeAt(Newest.Progress) + Instant >= Newest.Lead.Clip.Life;
    }

    public Pose Sample() {
        var pose = new Pose();
        foreach (var layer in layers)
            pose = pose.Towards(layer.Sample(), layer == layers[0] ? 1 : layer.Age / layer.Fade);
        return pose;
    }
}

}
