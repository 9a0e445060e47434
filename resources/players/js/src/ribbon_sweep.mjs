import { Records } from "./lists.mjs";
import { Moment, Pose, Waypoint } from "./moment.mjs";
import { INSTANT, clamp, mix, norm } from "./numbers.mjs";
import { readSpine } from "./spine.mjs";
/** @import { Trail } from "./clip.mjs" */
/** @import { Flight } from "./flight.mjs" */
/** @import { Circle } from "./moment.mjs" */

// Finds when a ribbon touches a circle, by conservative advancement: a slice of time is passed over if the gap at its
// start is wider than all that moves in it, and is halved otherwise.

const LONGEST_SLICE = 4; // ms, in which nothing strays far from a straight line
const SHORTEST_SLICE = 0.002; // ms, which ends the halving at a jump
const PRECISION = 0.25; // px
const MOST_SLICES = 25_000; // in one step

const sliceAt = new Moment(), sliceLook = new Pose(), candidate = new Waypoint();

/** @param {Waypoint} a @param {Waypoint} b */
const distanceBetween = (a, b) => norm(norm(a.x - b.x, a.y - b.y), a.z - b.z);

/** A ribbon and a circle at one instant. */
class Slice {
  time = 0; size = 0;
  /** Between their edges. */ gap = Infinity;
  centre = new Waypoint();
  nearest = new Waypoint();
  spine = new Records(Waypoint);

  /** At `time`. @param {Flight} flight @param {Trail} trail @param {Circle} circle */
  take(flight, trail, circle) {
    const { spine, time } = this, span = circle.until - circle.since;
    const moved = span > 0 ? (time - circle.since) / span : 1;
    this.centre.set(time, mix(circle.fromX, circle.x, moved), mix(circle.fromY, circle.y, moved), 0);
    sliceAt.now = Math.min(time, flight.end);
    flight.clip.readLook(flight.fold(sliceAt), sliceLook);
    this.size = sliceLook.size * flight.size;
    readSpine(flight, time, spine);
    if (spine.count === 1) spine.add().copy(spine.items[0]); // at its launch it is a dot
    this.gap = Infinity;
    for (let i = 1; i < spine.count; i++) {
      if (spine.items[i].followsJump) continue;
      this.#approach(trail, spine.items[i - 1], spine.items[i]);
      const radius = mix(trail.endWidth, trail.width, candidate.along) / 2 * this.size;
      const gap = distanceBetween(candidate, this.centre) - radius - circle.radius;
      if (gap >= this.gap) continue;
      this.gap = gap;
      this.nearest.copy(candidate);
    }
  }

  /**
   * Sets `candidate` to where a piece's edge comes nearest.
   * Where the piece widens, that is past the foot of the perpendicular.
   * @param {Trail} trail @param {Waypoint} a @param {Waypoint} b
   */
  #approach(trail, a, b) {
    const x = a.x - this.centre.x, y = a.y - this.centre.y, dx = b.x - a.x, dy = b.y - a.y, dz = b.z - a.z;
    const grown = (trail.width - trail.endWidth) * (b.along - a.along) / 2 * this.size;
    const spanSquared = dx * dx + dy * dy + dz * dz;
    let fraction = grown > 0 ? 1 : 0;
    if (spanSquared > grown * grown) {
      fraction = -(x * dx + y * dy + a.z * dz) / spanSquared;
      const asideSquared = Math.max(x * x + y * y + a.z * a.z - fraction * fraction * spanSquared, 0);
      fraction += grown * Math.sqrt(asideSquared / (spanSquared * (spanSquared - grown * grown)));
    }
    candidate.between(a, b, clamp(fraction, 0, 1));
  }

  /**
   * About the most by which the gap can close before `next`.
   * @param {Flight} flight @param {Trail} trail @param {Slice} next
   */
  closing(flight, trail, next) {
    const a = this.spine, b = next.spine;
    if (a.count === 0 || b.count === 0) return a.count === b.count ? 0 : Infinity;
    // A trail only gains at its head, but all of a beam can move.
    let moved = distanceBetween(a.last, b.last);
    for (let i = 0; trail.beam && i < b.count; i++)
      moved = Math.max(moved, distanceBetween(a.items[Math.min(i, a.count - 1)], b.items[i]));
    const aged = trail.beam ? moved / Math.max(b.last.distance, PRECISION) : (next.time - this.time) / flight.tailTime;
    const widened = Math.max(trail.width, trail.endWidth) * Math.abs(next.size - this.size)
      + Math.abs(trail.endWidth - trail.width) * next.size * Math.min(aged, 1);
    const forCurves = 1.5;
    return forCurves * (moved + widened / 2) + distanceBetween(this.centre, next.centre);
  }
}

const slices = [new Slice(), new Slice()];

/**
 * The place on its ribbon that first touches the circle, if any. Sets `circle.touched`.
 * @param {Flight} flight @param {Circle} circle
 */
export function ribbonTouch(flight, circle) {
  const { trail } = flight.clip;
  const first = Math.max(circle.since, flight.harmlessUntil);
  const last = Math.min(circle.until, flight.end + flight.tailTime);
  if (!trail?.hits || first > last + INSTANT) return null;
  const longest = Math.max(LONGEST_SLICE, (last - first) / MOST_SLICES);
  let now = slices[0], next = slices[1], length = longest;
  now.time = first;
  now.take(flight, trail, circle);
  while (now.gap > 0 || now.size === 0) {
    if (now.time >= last) return null;
    next.time = Math.min(now.time + length, last);
    next.take(flight, trail, circle);
    const closes = now.closing(flight, trail, next);
    if (closes >= now.gap && closes > PRECISION && length > SHORTEST_SLICE * longest / LONGEST_SLICE) {
      length /= 2;
    } else {
      [now, next] = [next, now];
      length = Math.min(2 * length, longest);
    }
  }
  circle.touched = now.time;
  return now.nearest;
}
