import { clamp } from "./numbers.mjs";
/** @import { Moment } from "./moment.mjs" */

/** Keys as flat rows of a time, the values, and their change in each ms, with an index of equal buckets of time. */
export class Table {
  /** @param {Record<string, number>[]} keys @param {string[]} fields */
  constructor(keys, fields) {
    this.width = 1 + 2 * fields.length;
    this.end = keys[keys.length - 1].t;
    this.buckets = new Int32Array(16 * keys.length + 1);
    this.perMs = this.end > 0 ? (this.buckets.length - 1) / this.end : 0;
    this.rows = new Float64Array((keys.length + 1) * this.width).fill(Infinity);
    keys.forEach((key, i) => {
      const next = keys[i + 1], values = fields.map((field) => key[field] ?? 0);
      const rates = fields.map((field, f) => (next ? ((next[field] ?? 0) - values[f]) / (next.t - key.t) : 0));
      this.rows.set([key.t, ...values, ...rates], i * this.width);
      if (next) this.buckets.fill(i * this.width, (key.t * this.perMs | 0) + 1, (next.t * this.perMs | 0) + 1);
    });
  }

  /** The start of the row in force at a moment. @param {Moment} at */
  find({ t }) {
    let row = this.buckets[clamp(t, 0, this.end) * this.perMs | 0];
    while (t >= this.rows[row + this.width]) row += this.width;
    return row;
  }
}
