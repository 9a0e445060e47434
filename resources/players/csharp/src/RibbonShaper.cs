using System;
using System.Collections.Generic;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// Gives each unbroken run of a spine its width, colour, strands and motes.
sealed class RibbonShaper {
    const int MostPieces = 512; // of a jagged or woven strand, and the most motes on one
    const double TwistShare = 1.0 / 3; // of the motes' speed, at which the twists move, so that motes ride the strands
    const int MoteNumbers = 840; // a multiple of any count of strands
    static readonly double[] OctaveLengths = { 1, 3, 7, 19 }, OctaveWeights = { 0.13, 0.26, 0.42, 0.5 };

    // A place on a strand.
    struct Spot {
        public Point Position, Ahead;
        public double Along;
        public double Nearness; // 1 where the strand passes over the others, and 0 where it passes under
    }

    readonly List<Waypoint> spine = new List<Waypoint>();
    TrailData trail;
    Pose pose; // the body's
    double age;
    double flown; // how far the motes have gone
    long flash; // the seed of this moment's lightning
    int first, last; // of the run's points
    double length;
    double kink; // the px between the corners of lightning

    public void AddRibbon(Flight flight, Ribbons ribbons) {
        Spine.Read(flight, flight.World.Time, spine);
        if (spine.Count < 2) return;
        trail = flight.Clip.Trail;
        pose = flight.PoseAt(flight.LastSeen);
        age = (flight.World.Time - flight.Start) * flight.Traits.Rate; // lightning flickers while its tail catches up
        flown = trail.flow * age / 1000;
        flash = Scramble(Scramble(flight.Number) + (long)((age + Instant) / trail.jagTime % 1e9));
        for (first = 0; first < spine.Count; first = last + 1) {
            last = first;
            while (last + 1 < spine.Count && !spine[last + 1].FollowsJump) last++;
            if (last == first) continue;
            length = spine[last].Distance - spine[first].Distance;
            kink = Math.Max(Math.Max(0.22 * trail.jag, 0.35 * trail.width), length / MostPieces);
            AddStrands(ribbons);
            if (trail.moteSpacing > 0 && length > 0) AddMotes(flight, ribbons);
        }
    }

    // From -1 to 1.
    static double Noise(long seed, long index) => Scramble(seed + index * 1021) / (ScramblePrime - 1.0) * 2 - 1;

    // 0 at both ends, and 1 from `reach` px inside them.
    double Freedom(double distance, double reach) => Clamp(Math.Min(distance, length - distance) / reach, 0, 1);

    // The point at this distance from the run's tail.
    Waypoint Follow(double distance) {
        distance = spine[first].Distance + Clamp(distance, 0, length);
        int next = first + 1;
        for (int high = last; next < high;) {
            int middle = (next + high) / 2;
            if (spine[middle].Distance <= distance) next = middle + 1;
            else high = middle;
        }
        Waypoint a = spine[next - 1], b = spine[next];
        return a.Towards(b, b.Distance > a.Distance ? (distance - a.Distance) / (b.Distance - a.Distance) : 0);
    }

    double Jag(double distance, int strand) {
        double sum = 0;
        for (int octave = 0; octave < OctaveLengths.Length; octave++) { // value noise
            double place = distance / kink / OctaveLengths[octave];
            long seed = Scramble(flash + 4 * strand + octave), index = (long)Math.Floor(place);
            sum += OctaveWeights[octave] * Lerp(Noise(seed, index), Noise(seed, index + 1), place - index);
        }
        return trail.jag * Clamp(sum, -1, 1) * Freedom(distance, 8 * kink);
    }

    Spot SpotAt(double distance, int strand) {
        // The direction is that of a chord, so that a strand swings round a corner of the spine instead of leaping.
        double reach = Math.Max(Math.Max(trail.jag, trail.weave), length / MostPieces);
        Point chord = Follow(distance + reach).OnScreen - Follow(distance - reach).OnScreen;
        Point ahead = chord.Length > 0 ? chord / chord.Length : new Point(1, 0);
        double aside = trail.jag > 0 ? Jag(distance, strand) : 0;
        double nearness = strand > 0 ? 0 : 1; // without a weave, thin arcs round one bolt
        if (trail.weave > 0) {
            double twists = (distance - TwistShare * flown) / trail.weaveLength + (double)strand / trail.strands;
            double phase = 360 * (twists - Math.Floor(twists));
            aside += trail.weave * Sin(90 * Freedom(distance, trail.weaveLength / 2)) * Sin(phase);
            nearness = (1 + Cos(phase)) / 2;
        }
        Waypoint point = Follow(distance);
        return new Spot {
            Position = point.OnScreen + new Point(0, aside).TurnedBy(ahead), Ahead = ahead, Along = point.Along,
            Nearness = nearness,
        };
    }

    // Only its colour and alpha are set.
    Pose ColourAt(double along) => new Pose {
        R = Lerp(trail.endR, trail.r, along) * pose.R, G = Lerp(trail.endG, trail.g, along) * pose.G,
        B = Lerp(trail.endB, trail.b, along) * pose.B, Alpha = Lerp(trail.endA, trail.a, along) * pose.Alpha,
    };

    Ribbons.Node NodeAt(Spot spot) {
        Pose colour = ColourAt(spot.Along);
        double width = Lerp(trail.endWidth, trail.width, spot.Along) * pose.Size * Lerp(0.55, 1, spot.Nearness);
        return new Ribbons.Node {
            X = (float)spot.Position.X, Y = (float)spot.Position.Y, Radius = (float)(width / 2),
            R = (float)colour.R, G = (float)colour.G, B = (float)colour.B,
            A = (float)(colour.Alpha * Lerp(0.4, 1, spot.Nearness)),
        };
    }

    void AddStrands(Ribbons ribbons) {
        List<Ribbons.Node> points = ribbons.Points;
        bool strays = (trail.jag > 0 || trail.weave > 0) && length > 0;
        double finest = Math.Min(trail.jag > 0 ? kink : Endless, trail.weave > 0 ? trail.weaveLength / 24 : Endless);
        double piece = Math.Max(finest, length / MostPieces);
        for (int strand = 0; strand < (strays ? trail.strands : 1); strand++) {
            int start = points.Count;
            if (strays) {
                for (int i = 0; (i - 1) * piece < length; i++)
                    points.Add(NodeAt(SpotAt(Math.Min(i * piece, length), strand)));
            } else {
                for (int i = first; i <= last; i++)
                    points.Add(NodeAt(new Spot { Position = spine[i].OnScreen, Along = spine[i].Along, Nearness = 1 }));
            }
            var strip = new Ribbons.Strip { First = start, Count = points.Count - start, Additive = trail.additive };
            ribbons.Strips.Add(strip);
            if (trail.core > 0) AddCore(strip, ribbons);
        }
    }

    // A white strip over the last.
    void AddCore(Ribbons.Strip strip, Ribbons ribbons) {
        for (int i = 0; i < strip.Count; i++) {
            Ribbons.Node node = ribbons.Points[strip.First + i];
            node.Radius *= (float)trail.core;
            node.R = node.G = node.B = 1;
            ribbons.Points.Add(node);
        }
        strip.First += strip.Count;
        ribbons.Strips.Add(strip);
    }

    void AddMotes(Flight flight, Ribbons ribbons) {
        double spacing = Math.Max(trail.moteSpacing, length / MostPieces), passed = Math.Floor(flown / spacing);
        double heat = Math.Min(2 * trail.core, 1); // whitens the motes, which a white core would otherwise hide
        for (int i = 0; i <= MostPieces; i++) {
            double distance = flown + (i - passed) * spacing;
            if (distance > length) return;
            // Each keeps its number as it flows, and so its strand and its frame.
            int number = (MoteNumbers - (int)(passed % MoteNumbers) + i) % MoteNumbers;
            Spot spot = SpotAt(distance, number % trail.strands);
            Pose colour = ColourAt(spot.Along);
            ribbons.Motes.Add(new Ribbons.Mote {
                Clip = flight.Clip, Frame = flight.Clip.Art.Shown.FrameAt(age, (uint)number),
                Flipped = flight.IsFlipped,
                Pose = new Pose {
                    Position = spot.Position, Angle = (spot.Ahead * (trail.flow < 0 ? -1 : 1)).Angle,
                    Size = pose.Size * trail.moteSize * Lerp(0.6, 1, spot.Nearness),
                    Alpha = colour.Alpha * Freedom(distance, spacing),
                    R = Lerp(colour.R, 1, heat), G = Lerp(colour.G, 1, heat), B = Lerp(colour.B, 1, heat),
                },
            });
        }
    }
}

}
