import { Records, countUpTo } from "./lists.mjs";
import { Moment, Waypoint } from "./moment.mjs";
import { INSTANT, LONGEST_JUMP, clamp, norm } from "./numbers.mjs";
import { Stretch } from "./sweep.mjs";
/** @import { Flight } from "./flight.mjs" */

// The centre line of a ribbon, from the tail to the head, before any jag or weave.

/** @typedef {Records<Waypoint>} Spine */

const CURVED_STEP = 8; // ms between points, where the path bends between keys
const LEAST_JUMP = 1; // px; a ribbon is not broken for less
const MOST_TRACED = 10_000; // for one body in one step; the rest is a jump

const tracing = new Stretch(), tracedAt = new Moment(), beamAt = new Moment();

/** @param {Spine} spine @param {Moment} at @param {boolean} isJump */
function append(spine, at, isJump) {
  const last = spine.count > 0 ? spine.last : null, point = spine.add().set(at.now, at.x, at.y, at.z);
  if (isJump && last) point.followsJump = norm(at.x - last.x, at.y - last.y) + Math.abs(at.z - last.z) > LEAST_JUMP;
}

/** @param {Flight} flight @param {Spine} traced @param {number} time @param {boolean} isJump */
function tracePoint(flight, traced, time, isJump) {
  tracedAt.now = time;
  append(traced, flight.place(flight.fold(tracedAt)), isJump);
  traced.last.t = time;
}

/** Records where it has been up to the world's time, as the game can change where it goes. @param {Flight} flight */
export function trace(flight) {
  const { clip, start } = flight, isBeam = clip.trail?.beam;
  if ((isBeam && !clip.seeks) || flight.endedBy(start)) return;
  const last = Math.min(flight.launch.world.time, flight.end, isBeam ? flight.homingEnd : Infinity);
  const traced = flight.traced ??= new Records(Waypoint);
  if (traced.count === 0) tracePoint(flight, traced, start, false);
  // Only once half are stale, so that each point is moved a constant number of times.
  const half = traced.count >> 1;
  if (!isBeam && traced.items[half].t < traced.last.t - flight.tailTime) traced.dropFirst(half);
  for (let count = 0; traced.last.t < last; count++) {
    const time = tracing.start = traced.last.t;
    if (count < MOST_TRACED) tracing.measure(flight);
    else tracing.giveUp();
    // Curves are cut at the same times since the launch, however they are stepped through.
    const cut = start + Math.floor((time - start + INSTANT) / CURVED_STEP) * CURVED_STEP + CURVED_STEP;
    const end = tracing.isCurved ? Math.min(tracing.end, cut) : tracing.end;
    tracePoint(flight, traced, Math.min(Math.max(end, time + INSTANT), last), tracing.isJump);
  }
}

/**
 * Adds the point at `time`, which lies before the traced point `next`.
 * @param {Spine} traced @param {number} next @param {number} time @param {Spine} spine
 */
function addBetween(traced, next, time, spine) {
  if (next === 0 || next === traced.count || traced.items[next].followsJump) return;
  const a = traced.items[next - 1], b = traced.items[next];
  spine.add().between(a, b, (time - a.t) / (b.t - a.t));
}

/** @param {Spine} traced @param {number} since @param {number} until @param {Spine} spine */
function addTraced(traced, since, until, spine) {
  let next = countUpTo(traced.items, since, traced.count);
  addBetween(traced, next, since, spine);
  for (; next < traced.count && traced.items[next].t <= until; next++) spine.add().copy(traced.items[next]);
  if (spine.count > 0 && spine.last.t < until) addBetween(traced, next, until, spine);
}

/** @type {{t: number}[]} */
const NO_HEIGHTS = [];

/** Whether the last of the first `count` keys ends a jump. @param {{t: number}[]} keys @param {number} count */
const endsJump = (keys, count) => count > 1 && keys[count - 1].t - keys[count - 2].t <= LONGEST_JUMP;

/**
 * All of it lies as the clip is placed at `time`, so that a laser sweeps as one.
 * @param {Flight} flight @param {number} time @param {Spine} spine
 */
function addFirstPass(flight, time, spine) {
  const { clip } = flight, { keys, heights = NO_HEIGHTS } = clip.data, at = tracedAt;
  beamAt.now = time;
  flight.place(flight.fold(beamAt));
  const placement = flight.placementAt(beamAt), level = clip.heights ? 0 : beamAt.z;
  const last = clamp(flight.clipTime(time), 0, clip.duration);
  at.pass = 0;
  for (let t = 0, key = 0, height = 0; ; ) {
    const keysBefore = key, heightsBefore = height;
    while (key < keys.length && keys[key].t <= t) key++;
    while (height < heights.length && heights[height].t <= t) height++;
    at.now = at.time = at.t = t;
    clip.readKey(at);
    clip.readHeight(at);
    placement.apply(clip, at);
    if (flight.carrier && !clip.aimsAfresh) flight.carry(beamAt, at);
    at.z = level + at.z * placement.heightScale;
    append(spine, at, (key > keysBefore && endsJump(keys, key))
      || (height > heightsBefore && endsJump(heights, height)));
    if (t >= last) return;
    t = Math.min(key < keys.length ? keys[key].t : last, height < heights.length ? heights[height].t : last, last);
  }
}

/**
 * Replaces `spine`, which is left empty where no ribbon shows.
 * @param {Flight} flight @param {number} time @param {Spine} spine
 */
export function readSpine(flight, time, spine) {
  const { clip, traced, tailTime } = flight, isBeam = clip.trail?.beam, { items } = spine;
  spine.count = 0;
  if (flight.isGoneBy(time) || flight.endedBy(flight.start)) return;
  if (isBeam && !clip.seeks) addFirstPass(flight, time, spine);
  else if (traced) addTraced(traced, isBeam ? -Infinity : time - tailTime, Math.min(time, flight.end), spine);
  for (let i = 1; i < spine.count; i++) {
    const a = items[i - 1], b = items[i];
    b.distance = a.distance + (b.followsJump ? 0 : norm(b.x - a.x, b.y - b.z - (a.y - a.z)));
  }
  for (let i = 0; i < spine.count; i++) {
    if (!isBeam) items[i].along = clamp(1 - (time - items[i].t) / tailTime, 0, 1);
    else if (spine.last.distance > 0) items[i].along = items[i].distance / spine.last.distance;
  }
}
