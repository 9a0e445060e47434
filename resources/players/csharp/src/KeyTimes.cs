using System.Linq;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// The times of a list of keys, with an index of equal buckets of time, so that a key is found at once.
sealed class KeyTimes {
    const int BucketsPerKey = 16;
    public readonly double End;
    readonly double[] times; // and one more, which is endless
    readonly int[] buckets;
    readonly double bucketsPerMs;

    public KeyTimes(Timed[] keys) {
        times = keys.Select(key => key.t).Concat(new[] { Endless }).ToArray();
        End = keys[keys.Length - 1].t;
        buckets = new int[BucketsPerKey * keys.Length + 1];
        bucketsPerMs = End > 0 ? (buckets.Length - 1) / End : 0;
        for (int key = 0; key + 1 < keys.Length; key++)
            for (int bucket = BucketOf(times[key]) + 1; bucket <= BucketOf(times[key + 1]); bucket++)
                buckets[bucket] = key;
    }

    // Finds the two keys around a time, and returns how far it is from the first to the second.
    public double Around(double time, out int last, out int next) {
        int key = buckets[BucketOf(time)];
        while (time >= times[key + 1]) key++;
        last = key;
        next = time < End && key + 2 < times.Length ? key + 1 : key;
        return time > times[key] ? (time - times[key]) / (times[key + 1] - times[key]) : 0;
    }

    // How many are at or before the time.
    public int CountUpTo(double time) {
        Around(time, out int last, out _);
        return times[last] <= time ? last + 1 : 0;
    }

    // Endless before the first and after the last.
    public double this[int index] => index < 0 ? -Endless : times[index];

    public bool EndsJump(int index) => this[index] - this[index - 1] <= LongestJump;

    int BucketOf(double time) => time > 0 ? (int)((time < End ? time : End) * bucketsPerMs) : 0;
}

}
