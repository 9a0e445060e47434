import { INSTANT } from "./numbers.mjs";

// Lists that keep their storage. An array gives its own up when it is emptied, which makes garbage in each frame.

/** @template T */
export class List {
  /** Those past `count` are stale. @type {T[]} */ items = [];
  count = 0;

  get last() { return this.items[this.count - 1]; }

  /** @param {T} item */
  push(item) { this.items[this.count++] = item; }

  toArray() { return this.items.slice(0, this.count); }

  /** Makes an array hold the same. @param {T[]} array */
  copyTo(array) {
    for (let i = 0; i < this.count; i++) array[i] = this.items[i];
    if (array.length > this.count) array.length = this.count;
  }
}

/** A list that owns its items, and uses them again. @template T @extends {List<T>} */
export class Records extends List {
  /** @param {new () => T} Type */
  constructor(Type) {
    super();
    this.Type = Type;
  }

  /** Returns the new last item, which still has the values of its last use. */
  add() {
    if (this.count === this.items.length) this.items.push(new this.Type());
    return this.items[this.count++];
  }

  /** @param {number} dropped */
  dropFirst(dropped) {
    const { items } = this;
    this.count -= dropped;
    for (let i = 0; i < this.count; i++) {
      const spare = items[i];
      items[i] = items[i + dropped];
      items[i + dropped] = spare;
    }
  }
}

/** How many of the first `count` items are at or before `t`. @param {{t: number}[]} items @param {number} t */
export function countUpTo(items, t, count = items.length) {
  let low = 0;
  while (low < count) {
    const middle = (low + count) >> 1;
    if (items[middle].t <= t) low = middle + 1;
    else count = middle;
  }
  return low;
}

/** @type {any[]} */
const merged = [];

/** Times that differ only by rounding are equal. @param {{start: number}} a @param {{start: number}} b */
const startsLater = (a, b) => Math.floor(a.start / INSTANT + 0.5) > Math.floor(b.start / INSTANT + 0.5);

/** A stable merge sort, which costs little where they are in order already. @param {List<{start: number}>} list */
export function sortByStart({ items, count }) {
  for (let width = 1; width < count; width *= 2) {
    for (let middle = width; middle < count; middle += 2 * width) {
      if (!startsLater(items[middle - 1], items[middle])) continue;
      const first = middle - width, end = Math.min(middle + width, count);
      for (let i = 0; i < width; i++) merged[i] = items[first + i];
      for (let left = 0, right = middle, to = first; left < width; to++)
        items[to] = right < end && startsLater(merged[left], items[right]) ? items[right++] : merged[left++];
      merged.fill(null, 0, width);
    }
  }
}

/**
 * The array itself if it is long enough, or else a copy with room to grow.
 * @template {Float32Array | Float64Array | Int32Array} T @param {T} array @param {number} length @returns {T}
 */
export function withRoom(array, length) {
  if (length <= array.length) return array;
  const longer = new (/** @type {new (length: number) => T} */ (array.constructor))(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}
