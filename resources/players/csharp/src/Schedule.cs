using System;
using System.Collections.Generic;
using System.Linq;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// Every firing of a clip's events or of its spawns, numbered from 0 in order of time. It holds the first pass, and then
// the cycle that repeats: two passes of a ping-pong, or else one.
sealed class Schedule {
    struct Firing : ITimed {
        public double Time { get; set; }
        public double KeyTime;
        public int Pass, Index;
        public int Earlier, InCycle; // how many of the same name fire before it, and in each cycle
    }

    public readonly double FirstTime; // nothing fires before this clip time
    readonly List<Firing> firings;
    readonly double duration, life, cycleTime;
    readonly int passes, inFirstPass, inCycle;

    public Schedule(Clip clip, Timed[] items, Func<int, string> nameOf) {
        double loopStart = clip.Data.loopStart;
        duration = clip.Duration;
        life = clip.Life;
        passes = clip.PingPong ? 2 : 1;
        cycleTime = clip.Period * passes;
        FirstTime = items.Length > 0 ? items[0].t - Instant : Endless;

        Func<int, double, int, Firing> firing = (index, time, pass) =>
            new Firing { Index = index, KeyTime = items[index].t, Time = time, Pass = pass };
        int[] all = Enumerable.Range(0, items.Length).ToArray();
        int[] recurring = Array.FindAll(all, i => clip.Period > 0 && (items[i].t > loopStart || loopStart == 0));
        firings = all.Select(i => firing(i, items[i].t, 0)).ToList();
        // At a turning point, a firing belongs to the pass that arrives there.
        firings.AddRange(recurring.Where(i => clip.PingPong && items[i].t < duration).Reverse()
            .Select(i => firing(i, 2 * duration - items[i].t, 1)));
        firings.AddRange(recurring.Where(i => !clip.PingPong || items[i].t > loopStart)
            .Select(i => firing(i, items[i].t + cycleTime, passes)));
        inFirstPass = items.Length;
        inCycle = firings.Count - inFirstPass;

        foreach (var alike in Enumerable.Range(0, firings.Count).ToLookup(i => nameOf(firings[i].Index))) {
            int earlier = 0, repeated = alike.Count(i => i >= inFirstPass);
            foreach (int i in alike) {
                Firing counted = firings[i];
                counted.Earlier = earlier++;
                counted.InCycle = repeated;
                firings[i] = counted;
            }
        }
    }

    public bool IsEmpty => firings.Count == 0;

    // How many have fired up to and including this clip time.
    public long CountUpTo(double clipTime) {
        double time = Math.Min(clipTime, life) + Instant;
        long cycles = 0;
        if (inCycle > 0 && time > duration) {
            cycles = (long)Math.Min((time - duration) / cycleTime, Clip.MostPasses);
            time = Math.Max(duration, time - cycles * cycleTime);
        }
        return cycles * inCycle + firings.CountUpTo(time);
    }

    // Returns its index in the clip's list. `earlier` is how many of the same name have fired before it.
    public int Read(long number, out Moment at, out long earlier) {
        long cycles = number < firings.Count ? 0 : (number - inFirstPass) / inCycle;
        Firing firing = firings[(int)(number - cycles * inCycle)];
        at = new Moment {
            ClipTime = firing.Time + cycles * cycleTime, KeyTime = firing.KeyTime, Pass = firing.Pass + cycles * passes,
        };
        earlier = firing.Earlier + cycles * firing.InCycle;
        return firing.Index;
    }
}

}
