import { Moment } from "./moment.mjs";
import { INSTANT, RADIANS } from "./numbers.mjs";
/** @import { Art } from "./art.mjs" */
/** @import { Clip } from "./clip.mjs" */
/** @import { Pose } from "./moment.mjs" */
/** @import { Rows } from "./rows.mjs" */

// A stamp is all that drawing a body needs. These functions do the work of Flight's `readPose` for a whole run of plain
// bodies of one clip, from `first` on in `slots`.
// The loops index with shifts and `|`, as each access to a typed array costs V8 several instructions.

export const CLOCK = 2; // its start, and the clip time of each ms, which is 0 unless it is plain
// The placed origin's x and y, the matrix xx, xy, yx, yy, a size factor, and one spare. The factor makes the placed
// direction as long as the body's size. A negative one is the size itself, negated, and asks for more work: to
// normalise the direction of a body that faces its travel, or to mirror that of one that does not.
export const PATH = 8;
export const TRAITS = 3; // r, g, b
export const STAMP = 8; // x, y, the way it points times its size, r, g, b, alpha
export const HIDDEN = -1; // the cell of one that the game has ended

/** @param {Float32Array} stamps @param {number} slot @param {Pose} pose */
export function writeStamp(stamps, slot, pose) {
  const i = slot * STAMP;
  stamps[i] = pose.x;
  stamps[i + 1] = pose.y;
  stamps[i + 2] = Math.cos(pose.angle * RADIANS) * pose.size;
  stamps[i + 3] = Math.sin(pose.angle * RADIANS) * pose.size;
  stamps[i + 4] = pose.r;
  stamps[i + 5] = pose.g;
  stamps[i + 6] = pose.b;
  stamps[i + 7] = pose.alpha;
}

/**
 * For a clip that `slides`: writes places alone, and returns where the run ends.
 * @param {Rows} rows @param {Clip} clip @param {Int32Array} slots @param {number} first @param {number} count
 */
export function slideRun(rows, clip, slots, first, count) {
  const { clips, clocks, paths, stamps, unplaced } = rows, now = +rows.world.time, keys = clip.keys.rows;
  const duration = keys[7], startX = keys[1], startY = keys[2], speedX = keys[4], speedY = keys[5];
  const flyX = clip.fliesOn ? clip.exitX : 0, flyY = clip.fliesOn ? clip.exitY : 0;
  let i = first, unplacedCount = rows.unplacedCount;
  for (; i < count; i++) {
    const slot = slots[i], p = slot * PATH | 0, o = slot * STAMP | 0;
    if (clips[slot] !== clip) break;
    const pace = clocks[slot << 1 | 1], t = (now - clocks[slot << 1]) * pace, along = t < duration ? t : duration;
    if (pace === 0) unplaced[unplacedCount++] = slot;
    const x = startX + speedX * along + flyX * (t - along), y = startY + speedY * along + flyY * (t - along);
    stamps[o] = paths[p] + x * paths[p | 2] + y * paths[p | 4];
    stamps[o | 1] = paths[p | 1] + x * paths[p | 3] + y * paths[p | 5];
  }
  rows.unplacedCount = unplacedCount;
  return i;
}

/** The clip times of a run, folded onto the keys, for `paintRun`. */
const RUN = 256, runTimes = new Float64Array(RUN), foldedAt = new Moment();

/**
 * Writes places and directions, and returns where it stopped: at the run's end, or after RUN of them.
 * @param {Rows} rows @param {Clip} clip @param {Int32Array} slots @param {number} first @param {number} count
 */
export function placeRun(rows, clip, slots, first, count) {
  const { clips, clocks, paths, stamps, unplaced } = rows, now = +rows.world.time, end = Math.min(count, first + RUN);
  const { duration, headings, keys: { rows: keys, buckets, perMs } } = clip, turns = clip.facesTravel ? 1 : 0;
  // The row in hand, which neighbours tend to share.
  let since = 0, until = 0, keyX = 0, keyY = 0, speedX = 0, speedY = 0, spin = 0, keyAheadX = 0, keyAheadY = 0;
  for (let i = first; i < end; i++) {
    const slot = slots[i];
    if (clips[slot] !== clip) return i;
    const pace = clocks[slot << 1 | 1], time = (now - clocks[slot << 1]) * pace;
    if (pace === 0) unplaced[rows.unplacedCount++] = slot;
    let t = time > 0 ? time : 0, x = 0, y = 0, way = 1;
    if (t > duration) {
      foldedAt.time = t;
      const { pass } = clip.fold(foldedAt), flown = clip.fliesOn ? t - duration : 0;
      x = clip.chainX * pass + clip.exitX * flown;
      y = clip.chainY * pass + clip.exitY * flown;
      if (clip.facesTravel && clip.runsBackwards(foldedAt)) way = -1;
      t = Math.min(Math.max(foldedAt.t, 0), duration);
    }
    runTimes[i - first] = t;

    if (t < since || t >= until) {
      let k = buckets[t * perMs | 0];
      while (t >= keys[k + 7]) k += 7;
      since = keys[k];
      until = keys[k + 7];
      keyX = keys[k + 1];
      keyY = keys[k + 2];
      speedX = keys[k + 4];
      speedY = keys[k + 5];
      spin = keys[k + 6] * RADIANS;
      keyAheadX = headings[k];
      keyAheadY = headings[k + 1];
    }
    const turned = spin * (t - since), square = turned * turned, isSmall = square < 0.09; // then the series err by 1e-7
    const c = way * (isSmall ? 1 - square * (1 / 2 - square * (1 / 24 - square * (1 / 720))) : Math.cos(turned));
    const s = way * (isSmall ? turned * (1 - square * (1 / 6 - square * (1 / 120))) : Math.sin(turned));
    const aheadX = keyAheadX * c - keyAheadY * s, aheadY = keyAheadX * s + keyAheadY * c;
    x += keyX + speedX * (t - since);
    y += keyY + speedY * (t - since);

    const p = slot * PATH | 0, o = slot * STAMP | 0;
    const xx = paths[p | 2], xy = paths[p | 3], yx = paths[p | 4], yy = paths[p | 5];
    let size = paths[p | 6], placedX = aheadX, placedY = size < 0 ? -aheadY : aheadY;
    if (turns === 1) {
      placedX = aheadX * xx + aheadY * yx;
      placedY = aheadX * xy + aheadY * yy;
      if (size < 0) size /= -Math.sqrt(placedX * placedX + placedY * placedY);
    }
    stamps[o] = paths[p] + x * xx + y * yx;
    stamps[o | 1] = paths[p | 1] + x * xy + y * yy;
    stamps[o | 2] = placedX * size;
    stamps[o | 3] = placedY * size;
  }
  return end;
}

/**
 * Applies looks that change, after `placeRun`.
 * @param {Rows} rows @param {Clip} clip @param {Int32Array} slots @param {number} first @param {number} end
 */
export function paintRun({ stamps, traits }, clip, slots, first, end) {
  const { rows: looks, buckets, perMs, end: last } = clip.looks;
  for (let i = first; i < end; i++) {
    const slot = slots[i], o = slot * STAMP, t = Math.min(runTimes[i - first], last);
    let l = buckets[t * perMs | 0];
    while (t >= looks[l + 11]) l += 11;
    const into = t > looks[l] ? t - looks[l] : 0, size = looks[l + 1] + looks[l + 6] * into;
    stamps[o + 2] *= size;
    stamps[o + 3] *= size;
    stamps[o + 4] = (looks[l + 3] + looks[l + 8] * into) * traits[slot * TRAITS];
    stamps[o + 5] = (looks[l + 4] + looks[l + 9] * into) * traits[slot * TRAITS + 1];
    stamps[o + 6] = (looks[l + 5] + looks[l + 10] * into) * traits[slot * TRAITS + 2];
    stamps[o + 7] = looks[l + 2] + looks[l + 7] * into;
  }
}

/**
 * Picks the frames of a sprite that follows time, for plain bodies and others alike.
 * @param {Rows} rows @param {Art} art @param {Int32Array} slots @param {number} first @param {number} end
 */
export function animateRun({ clocks, rates, cells, world: { time } }, { frameEnds, loops }, slots, first, end) {
  const last = frameEnds.length - 1, total = frameEnds[last];
  for (let i = first; i < end; i++) {
    const slot = slots[i], cell = cells[slot];
    if (cell === HIDDEN) continue;
    let left = (time - clocks[slot * CLOCK]) * rates[slot] + INSTANT, frame = cell >> 1;
    if (loops) left = total > 0 ? left - Math.floor(left / total) * total : 0;
    if (frame > 0 && left < frameEnds[frame - 1]) frame = 0;
    while (frame < last && left >= frameEnds[frame]) frame++;
    cells[slot] = 2 * frame + (cell & 1);
  }
}
