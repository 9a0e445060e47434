import { countUpTo } from "./lists.mjs";
import { Moment, Pose } from "./moment.mjs";
import { INSTANT, LONGEST_JUMP } from "./numbers.mjs";
/** @import { Flight } from "./flight.mjs" */
/** @import { Circle } from "./moment.mjs" */

// Follows a flight's path between two times, to find where it touches a circle.

const LONGEST_CURVED = 2; // ms, in which homing and turning with a parent bend a path by well under half a pixel
const MOST_STRETCHES = 100_000; // for one body in one step; the rest is a jump

/** A time in which a body's place and size change steadily. */
export class Stretch {
  start = 0; end = 0;
  isJump = false;
  /** Homing or turning with a parent bends it a little. */ isCurved = false;
  #here = new Moment();
  #soon = new Moment();

  /** Finds the one that runs from `start`. @param {Flight} flight */
  measure(flight) {
    this.end = Infinity;
    this.isJump = this.isCurved = false;
    for (let next = /** @type {Flight | null} */ (flight); next; ) next = this.#narrow(next);
  }

  /** Takes all that is left as one jump. */
  giveUp() {
    this.end = Infinity;
    this.isJump = true;
    this.isCurved = false;
  }

  /** Returns the flight that carries this one now. @param {Flight} flight */
  #narrow(flight) {
    const { clip, course } = flight, here = this.#here, soon = this.#soon;
    here.now = this.start;
    soon.time = flight.fold(here).time + 4 * INSTANT;
    clip.fold(soon);
    const steers = flight.legAt(here) !== null;
    if (soon.pass !== here.pass) {
      this.end = Math.min(this.end, flight.timeOf(here.time + LONGEST_JUMP));
      this.isJump = true;
    } else if (soon.time < clip.duration || clip.period > 0) {
      const backwards = clip.runsBackwards(soon);
      let edge = backwards ? clip.loopStart : clip.duration;
      for (let i = 0; i < 3; i++) {
        const table = i === 0 ? clip.keys : i === 1 ? clip.heights : clip.looks;
        if (!table) continue;
        const row = table.find(soon), started = table.rows[row] <= soon.t;
        const last = started ? table.rows[row] : -Infinity, next = table.rows[started ? row + table.width : row];
        edge = backwards ? Math.max(edge, last) : Math.min(edge, next);
        this.isJump ||= next - last <= LONGEST_JUMP && (i === 1 || (i === 0 && !steers));
      }
      this.end = Math.min(this.end, flight.start + (soon.time + Math.abs(edge - soon.t)) * flight.slowness);
    }
    if (steers && course) {
      const next = Math.max(countUpTo(course.legs.items, here.now + INSTANT, course.legs.count), 1);
      if (next < course.legs.count) this.end = Math.min(this.end, course.legs.items[next].t);
      return null;
    }
    if (clip.seeks && here.now + INSTANT < flight.steeringStart) this.end = Math.min(this.end, flight.steeringStart);
    this.isCurved ||= flight.turnsWith || (flight.isHoming && (here.time < clip.duration || clip.aimsAfresh));
    return flight.carrier;
  }
}

/** Two circles at one moment: the vector between their centres, and the sum of their radii. */
export class Gap {
  x = 0; y = 0; z = 0; reach = 0;
  /** After `meets`: the fraction of the way at which they first touch. */ fraction = 0;

  /** Whether they touch on the way to `next`, if all changes steadily. @param {Gap} next */
  meets(next) {
    const { x, y, z, reach } = this, apart = x * x + y * y + z * z - reach * reach;
    this.fraction = 0;
    if (apart <= 0) return true;
    // The least positive root of a quadratic, in the form that holds when the square's term vanishes.
    const dx = next.x - x, dy = next.y - y, dz = next.z - z, grown = next.reach - reach;
    const closing = reach * grown - x * dx - y * dy - z * dz;
    const discriminant = closing * closing - (dx * dx + dy * dy + dz * dz - grown * grown) * apart;
    if (discriminant < 0) return false;
    const divisor = closing + Math.sqrt(discriminant);
    this.fraction = apart / divisor;
    return divisor >= apart;
  }
}

const swept = new Stretch(), sweptAt = new Moment(), sweptPose = new Pose(), gaps = [new Gap(), new Gap()];

/**
 * At `sweptAt.now`. With no time between its two places, the circle makes its whole move at once.
 * @param {Flight} flight @param {Circle} circle @param {Gap} gap @param {boolean} isFirst
 */
function readGap(flight, circle, gap, isFirst) {
  const span = circle.until - circle.since, moved = span > 0 ? (sweptAt.now - circle.since) / span : isFirst ? 0 : 1;
  flight.clip.readLook(flight.place(flight.fold(sweptAt)), sweptPose);
  gap.x = sweptAt.x - (circle.fromX + (circle.x - circle.fromX) * moved);
  gap.y = sweptAt.y - (circle.fromY + (circle.y - circle.fromY) * moved);
  gap.z = sweptAt.z;
  gap.reach = flight.clip.hitRadius * (sweptPose.size * flight.size) + circle.radius;
}

/**
 * Whether it touches the circle while it can hit. If so, sets `circle.touched`.
 * @param {Flight} flight @param {Circle} circle
 */
export function touches(flight, circle) {
  const last = Math.min(circle.until, flight.end);
  let time = Math.max(circle.since, flight.start + flight.clip.hitFrom * flight.slowness);
  if (flight.clip.hitRadius === 0 || time > last + INSTANT) return false;
  sweptAt.now = time;
  readGap(flight, circle, gaps[0], true);
  for (let count = 0; ; count++) {
    const before = gaps[count % 2], after = gaps[1 - count % 2];
    swept.start = time;
    if (count < MOST_STRETCHES) swept.measure(flight);
    else swept.giveUp();
    const end = swept.isCurved ? Math.min(swept.end, time + LONGEST_CURVED) : swept.end;
    const next = sweptAt.now = Math.max(time, Math.min(Math.max(end, time + INSTANT), last));
    readGap(flight, circle, after, false);
    const harmsBefore = before.reach > circle.radius, harmsAfter = after.reach > circle.radius; // not at size 0
    let fraction = -1;
    if (swept.isJump && circle.until > circle.since)
      fraction = harmsBefore && before.meets(before) ? 0 : harmsAfter && after.meets(after) ? 1 : -1;
    else if ((harmsBefore || harmsAfter) && before.meets(after)) fraction = before.fraction;
    circle.touched = time + (next - time) * fraction;
    if (fraction >= 0 || next >= last) return fraction >= 0;
    time = next;
  }
}

/** In px/s, as it arrives at `time`. A jump does not count. @param {Flight} flight @param {number} time */
export function velocityAt(flight, time) {
  const span = 0.01, mostBend = 1e-5; // ms, px
  // The latest short span that holds no corner or jump; at its launch, the first.
  swept.start = flight.start;
  for (let back = 1; back <= 4 && time - back * span >= flight.start; back++) {
    swept.start = time - back * span;
    swept.measure(flight);
    if (!swept.isJump && swept.end + INSTANT >= swept.start + span) break;
  }
  // A leap of the target bends a span, and spoils those before it, so the next straight one stands in.
  for (let ahead = 0; ; ahead++, swept.start += span) {
    sweptAt.now = swept.start;
    const { x, y } = flight.readPose(sweptAt, sweptPose);
    sweptAt.now = swept.start + span;
    flight.readPose(sweptAt, sweptPose);
    const dx = sweptPose.x - x, dy = sweptPose.y - y;
    sweptAt.now = swept.start + span / 2;
    flight.readPose(sweptAt, sweptPose);
    if (ahead === 4 || Math.hypot(x + dx / 2 - sweptPose.x, y + dy / 2 - sweptPose.y) < mostBend)
      return { x: dx * (1000 / span), y: dy * (1000 / span) };
  }
}
