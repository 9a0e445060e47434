using System;
using System.Collections.Generic;

namespace ArcSketch.Internal {

interface ITimed {
    double Time { get; }
}

// None of these makes garbage once a list has grown to its size.
static class Lists {
    public static T Last<T>(this List<T> items) => items[items.Count - 1];
    public static void Truncate<T>(this List<T> items, int count) => items.RemoveRange(count, items.Count - count);

    public static T Pop<T>(this List<T> items) {
        T last = items.Last();
        items.RemoveAt(items.Count - 1);
        return last;
    }

    // How many are at or before the time.
    public static int CountUpTo<T>(this List<T> items, double time) where T : struct, ITimed {
        int low = 0;
        for (int high = items.Count; low < high;) {
            int middle = (low + high) / 2;
            if (items[middle].Time <= time) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    // Costs little where they are in order already.
    public static void PutInOrder<T>(this List<T> items, Comparison<T> compare) {
        for (int i = 1; i < items.Count; i++) {
            if (compare(items[i - 1], items[i]) <= 0) continue;
            items.Sort(compare);
            return;
        }
    }

    public static void MakeRoom<T>(ref T[] array, int length) {
        if (length > array.Length) Array.Resize(ref array, Math.Max(length, 2 * array.Length));
    }
}

}
