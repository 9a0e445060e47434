import { frameAt } from "./art.mjs";
import { List, withRoom } from "./lists.mjs";
import { Pose } from "./moment.mjs";
import { INSTANT } from "./numbers.mjs";
import { CLOCK, HIDDEN, PATH, STAMP, TRAITS, animateRun, paintRun, placeRun, slideRun, writeStamp } from "./stamps.mjs";
/** @import { Clip } from "./clip.mjs" */
/** @import { Flight } from "./flight.mjs" */
/** @import { Circle } from "./moment.mjs" */

// The visible bodies as rows of flat arrays, so that a frame need not touch their objects. Most bullets are *plain*:
// their pose is their clip's keys through one matrix, which their row holds. Any other is asked for its pose.

// A speed and a margin. In `dt` ms a body stays within `speed * dt + margin` of where it is, its radius included.
const BOUND = 2;
const SLACK = 0.5; // px, for single precision

const rowPose = new Pose();

/** @param {Flight} flight */
function isPlain({ clip, carrier, route, launchHeight, kx, ky }) {
  const isFlattened = Math.min(kx, Math.abs(ky)) <= 0.01 * Math.max(kx, Math.abs(ky)); // its matrix loses the angle
  return !(carrier || (clip.homes && route) || clip.seeks || clip.heights || launchHeight !== 0 || clip.trail
    || isFlattened);
}

/** Row numbers, in launch order. */
class Slots {
  items = new Int32Array(0);
  count = 0;

  /** @param {number} slot */
  push(slot) {
    this.items = withRoom(this.items, this.count + 1);
    this.items[this.count++] = slot;
  }
}

export class Rows {
  /** Alive after the last step. */ live = new Slots();
  /** Ended in it. */ ended = new Slots();
  /** Whether `stamps` and `cells` are behind. */ stale = true;
  /** Where each run of one clip ends in `live`. */ runEnds = new Slots();
  /** @type {List<number>} */ free = new List();

  /** @type {Flight[]} */ flights = [];
  /** @type {Clip[]} */ clips = [];
  ends = new Float64Array(0);
  clocks = new Float64Array(0);
  paths = new Float32Array(0);
  traits = new Float32Array(0);
  rates = new Float64Array(0);
  bounds = new Float32Array(0);
  stamps = new Float32Array(0);
  /** The same, two numbers at a time. */ stampPairs = new Float64Array(0);
  /** Which cell of its clip's art each shows. */ cells = new Int32Array(0);
  /** While it refreshes: those that must be asked for their poses. */
  unplaced = new Int32Array(0);
  unplacedCount = 0;

  /** @param {{time: number, stepStart: number}} world */
  constructor(world) { this.world = world; }

  /** @param {Flight} flight @param {Slots} list */
  add(flight, list) {
    const slot = flight.slot = this.free.count > 0 ? this.free.items[--this.free.count] : this.flights.length;
    this.flights[slot] = flight;
    this.clips[slot] = flight.clip;
    if (slot === this.ends.length) this.#grow(2 * slot + 1);
    list.push(slot);
    this.write(flight);
  }

  /** @param {number} count */
  #grow(count) {
    this.ends = withRoom(this.ends, count);
    this.clocks = withRoom(this.clocks, count * CLOCK);
    this.paths = withRoom(this.paths, count * PATH);
    this.traits = withRoom(this.traits, count * TRAITS);
    this.rates = withRoom(this.rates, count);
    this.unplaced = withRoom(this.unplaced, count);
    this.bounds = withRoom(this.bounds, count * BOUND);
    this.stamps = withRoom(this.stamps, count * STAMP);
    this.stampPairs = new Float64Array(this.stamps.buffer);
    this.cells = withRoom(this.cells, count);
  }

  /** Call it whenever a flight's end changes. @param {Flight} flight */
  writeEnd(flight) {
    if (flight.slot < 0) return;
    this.ends[flight.slot] = flight.end;
    if (flight.stopped) this.cells[flight.slot] = HIDDEN;
  }

  /** Call it whenever a flight's placement changes. @param {Flight} flight */
  write(flight) {
    const { slot, clip } = flight, { clocks, paths, traits, bounds, stamps } = this, plain = isPlain(flight);
    const stretch = Math.max(flight.kx, Math.abs(flight.ky)), look = clip.looks.rows;
    const size = flight.size * (clip.looks.end > 0 ? 1 : look[1]);
    this.stale = true;
    this.cells[slot] = 2 * frameAt(clip.art.shown, 0, flight.number) + clip.art.flipOf(flight);
    this.writeEnd(flight);
    this.rates[slot] = flight.rate;
    clocks[slot * CLOCK] = flight.start;
    clocks[slot * CLOCK + 1] = plain ? 1 / flight.slowness : 0;
    bounds[slot * BOUND] = clip.topSpeed * stretch / flight.slowness;
    bounds[slot * BOUND + 1] = plain ? clip.leap * stretch + clip.hitRadius * clip.largestSize * flight.size : Infinity;
    const p = slot * PATH, t = slot * TRAITS, s = slot * STAMP;
    paths[p] = flight.casterX - (clip.fromX * flight.xx + clip.fromY * flight.yx);
    paths[p + 1] = flight.casterY - (clip.fromX * flight.xy + clip.fromY * flight.yy);
    paths[p + 2] = flight.xx;
    paths[p + 3] = flight.xy;
    paths[p + 4] = flight.yx;
    paths[p + 5] = flight.yy;
    if (!clip.facesTravel) paths[p + 6] = flight.mirrored ? -size : size;
    else paths[p + 6] = flight.kx === Math.abs(flight.ky) ? size / stretch : -size;
    if (clip.slides) {
      const x = clip.headings[0], y = clip.headings[1], turns = clip.facesTravel;
      const aheadX = turns ? x * flight.xx + y * flight.yx : flight.mirrored ? -x : x;
      const aheadY = turns ? x * flight.xy + y * flight.yy : y;
      const scale = size / Math.sqrt(aheadX * aheadX + aheadY * aheadY);
      stamps[s + 2] = aheadX * scale;
      stamps[s + 3] = aheadY * scale;
    }
    stamps[s + 4] = (traits[t] = flight.r) * look[3];
    stamps[s + 5] = (traits[t + 1] = flight.g) * look[4];
    stamps[s + 6] = (traits[t + 2] = flight.b) * look[5];
    stamps[s + 7] = look[2];
  }

  /** Frees the rows of those that had ended, before a step. */
  release() {
    for (let i = 0; i < this.ended.count; i++) {
      this.free.push(this.ended.items[i]);
      this.flights[this.ended.items[i]].slot = -1;
    }
    this.ended.count = 0;
    this.stale = true;
  }

  /** Moves those that are over from `live` to `ended`. */
  sift() {
    const { ends, live: { items, count }, world: { time } } = this;
    const ended = this.ended.items = withRoom(this.ended.items, count);
    let kept = 0, over = 0;
    for (let i = 0; i < count; i++) {
      const slot = items[i];
      if (time <= ends[slot] + INSTANT) items[kept++] = slot;
      else ended[over++] = slot;
    }
    this.live.count = kept;
    this.ended.count = over;
  }

  /** Brings `stamps` and `cells` up to the world's time, and finds `runEnds`. */
  refresh() {
    if (!this.stale) return;
    this.stale = false;
    this.#stamp(this.ended);
    this.#stamp(this.live);
  }

  /** @param {Slots} list */
  #stamp({ items, count }) {
    this.runEnds.count = 0;
    for (let first = 0, end = 0; first < count; first = end) {
      const clip = this.clips[items[first]];
      end = (clip.slides ? slideRun : placeRun)(this, clip, items, first, count);
      if (clip.looks.end > 0) paintRun(this, clip, items, first, end);
      if (clip.art.animated) animateRun(this, clip.art, items, first, end);
      this.runEnds.push(end);
    }
    for (; this.unplacedCount > 0; this.unplacedCount--) {
      const slot = this.unplaced[this.unplacedCount - 1];
      writeStamp(this.stamps, slot, this.flights[slot].poseNow(rowPose));
    }
  }

  /**
   * Adds those that may have touched the circle in the last step.
   * @param {Slots} list @param {Circle} circle @param {List<Flight>} near
   */
  findNear({ items, count }, circle, near) {
    const { stamps, bounds } = this, dt = circle.until - circle.since;
    const x = (circle.fromX + circle.x) / 2, y = (circle.fromY + circle.y) / 2;
    const reach = circle.radius + SLACK + Math.max(Math.abs(circle.x - x), Math.abs(circle.y - y));
    const found = this.unplaced; // which is free once it has refreshed
    let foundCount = 0;
    for (let i = 0; i < count; i++) {
      const slot = items[i], o = slot * STAMP | 0, most = reach + bounds[slot << 1] * dt + bounds[slot << 1 | 1];
      if (Math.abs(stamps[o] - x) <= most && Math.abs(stamps[o | 1] - y) <= most) found[foundCount++] = slot;
    }
    for (let i = 0; i < foundCount; i++) near.push(this.flights[found[i]]);
  }
}
