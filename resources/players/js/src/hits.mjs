import { LISTED_ALIVE, NOT_HIT, UNLISTED } from "./flight.mjs";
import { List } from "./lists.mjs";
import { Circle, Waypoint } from "./moment.mjs";
import { INSTANT } from "./numbers.mjs";
import { ribbonTouch } from "./ribbon_sweep.mjs";
import { touches } from "./sweep.mjs";
/** @import { HitOptions } from "../arcsketch.mjs" */
/** @import { Flight } from "./flight.mjs" */
/** @import { World } from "./world.mjs" */

const HIT_SLACK = 1e-6; // px; a missile ends just as it touches
const hitCircle = new Circle();

/** @param {Flight} a @param {Flight} b */
const byTouch = (a, b) => (a.touched < b.touched ? -1 : a.touched > b.touched ? 1 : a.id - b.id);

/** If it is, the flight remembers when and where. @param {Flight} flight @param {Circle} circle */
function isTouching(flight, circle) {
  // One that steered into its target at the very end of the step before was reported then.
  const wasReported = flight.hit !== NOT_HIT && flight.start < circle.since
    && flight.end <= circle.since + INSTANT && flight.listed !== LISTED_ALIVE;
  if (wasReported || !flight.canBeHit) return false;
  const onRibbon = flight.clip.trail && ribbonTouch(flight, circle), ribbonTime = circle.touched;
  const byBody = touches(flight, circle) && (!onRibbon || circle.touched <= ribbonTime);
  if (!byBody && !onRibbon) return false;
  flight.touched = byBody ? circle.touched : ribbonTime;
  flight.touchedRibbon = byBody || !onRibbon ? null : new Waypoint().between(onRibbon, onRibbon, 0);
  return true;
}

/** Finds the flights that touched a circle in a world's last step. */
export class HitFinder {
  /** @type {List<Flight>} */ #near = new List();

  /** @param {World} world */
  constructor(world) { this.world = world; }

  /** @param {number} x @param {number} y @param {number} radius @param {HitOptions} options */
  find(x, y, radius, { from, team }) {
    const { rows, ribboned, stepStart, time } = this.world, near = this.#near, circle = hitCircle;
    circle.since = stepStart;
    circle.until = time;
    circle.fromX = from ? from.x : x;
    circle.fromY = from ? from.y : y;
    circle.x = x;
    circle.y = y;
    circle.radius = radius + HIT_SLACK;
    rows.refresh();
    near.count = 0;
    rows.findNear(rows.live, circle, near);
    rows.findNear(rows.ended, circle, near);
    for (let i = 0; i < ribboned.count; i++) if (ribboned.items[i].listed === UNLISTED) near.push(ribboned.items[i]);
    let found = 0;
    for (let i = 0; i < near.count; i++) {
      const flight = near.items[i], isWanted = team === undefined || team === flight.launch.team;
      if (isWanted && isTouching(flight, circle)) near.items[found++] = flight;
    }
    near.count = found;
    return near.toArray().sort(byTouch);
  }
}
