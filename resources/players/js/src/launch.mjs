import { checkPoint } from "./checks.mjs";
import { FOLLOWS_CASTER, FOLLOWS_CASTER_AND_TARGET, FOLLOWS_NOTHING, Flight } from "./flight.mjs";
import { Records, countUpTo } from "./lists.mjs";
import { Waypoint } from "./moment.mjs";
import { INSTANT } from "./numbers.mjs";
/** @import { Aim, LaunchOptions } from "../arcsketch.mjs" */
/** @import { Clip } from "./clip.mjs" */
/** @import { World } from "./world.mjs" */

/** Where a target is, and has lately been. Two points at one time are a leap. */
export class Route {
  x = 0; y = 0;
  points = new Records(Waypoint);

  /** Sets a place to where it was at `place.t`. @param {Waypoint} place */
  read(place) {
    const { items, count } = this.points;
    place.x = this.x;
    place.y = this.y;
    if (count === 0 || place.t + INSTANT >= items[count - 1].t) return;
    const index = countUpTo(items, place.t + INSTANT, count), next = items[index], last = items[Math.max(index - 1, 0)];
    const fraction = index === 0 ? 0 : Math.max(place.t - last.t, 0) / (next.t - last.t);
    place.x = last.x + (next.x - last.x) * fraction;
    place.y = last.y + (next.y - last.y) * fraction;
  }

  /** @param {number} since @param {number} until @param {number} x @param {number} y @param {number} stale */
  extend(since, until, x, y, stale) {
    const { points } = this, half = points.count >> 1;
    // Only once half are stale, so that each point is moved a constant number of times.
    if (half > 0 && points.items[half].t < stale) points.dropFirst(half);
    if (x === this.x && y === this.y) return;
    if (points.count === 0 || points.last.t < since) points.add().set(since, this.x, this.y, 0);
    points.add().set(until, this.x = x, this.y = y, 0);
  }
}

/** What one launch and all its descendants share. A world uses it again once they are gone. */
export class Launch {
  /** 0 while it is not in use. */ id = 0;
  team = 0; targetRadius = 0; flightCount = 0;
  /** Past these a body has left the stage. */ left = 0; top = 0; right = 0; bottom = 0;
  /** The first body's own target. */ own = new Route();
  root = new Route();
  /** Where the target will be after the next step. */ moves = false; nextX = 0; nextY = 0;
  /** The ms of the root's route that its volleys may still ask for. */ lookBack = 0;
  /** While the world still plays it. @type {Flight | null} */ first = null;

  /** @param {World} world */
  constructor(world) { this.world = world; }

  /** @param {Clip} clip */
  addFlight(clip) {
    const spare = this.world.spareFlights;
    this.flightCount++;
    if (spare.count === 0) return new Flight(clip, this);
    const flight = spare.items[--spare.count];
    flight.reuse(clip, this);
    return flight;
  }

  /** Returns its first flight. @param {Clip} clip @param {Aim | null | undefined} aim @param {LaunchOptions} options */
  begin(clip, aim, options) {
    const { world, own, root } = this, { library, stage } = world, margin = 64 * library.scale;
    const against = options.againstTarget ?? false, given = against ? null : aim;
    if (given) {
      checkPoint("An aim's caster", given.caster);
      checkPoint("An aim's target", given.target);
    }
    this.team = options.team ?? 0;
    this.targetRadius = options.targetRadius ?? library.targetRadius;
    this.left = (stage ? stage.left : 0) - margin;
    this.top = (stage ? stage.top : 0) - margin;
    this.right = (stage ? stage.right : library.stageWidth) + margin;
    this.bottom = (stage ? stage.bottom : library.stageHeight) + margin;
    this.moves = false;
    this.lookBack = own.points.count = root.points.count = 0;
    root.x = given ? given.target.x : library.targetX;
    root.y = given ? given.target.y : library.targetY;
    const takesRoot = against ? clip.takesRoot : !!given, flight = this.first = this.addFlight(clip);
    flight.targetX = own.x = takesRoot ? root.x : clip.data.toX;
    flight.targetY = own.y = takesRoot ? root.y : clip.data.toY;
    flight.casterX = given ? given.caster.x : clip.fromX;
    flight.casterY = given ? given.caster.y : clip.fromY;
    if (aim && aim.bend !== undefined) flight.bend = aim.bend;
    flight.side = 0;
    flight.start = world.time;
    flight.route = takesRoot || !against ? own : null;
    if (clip.takesRoot || !clip.moves || clip.aimsAfresh) flight.follows = FOLLOWS_CASTER;
    flight.lineToTarget();
    flight.begin();
    flight.endOffStage();
    return flight;
  }

  /** Takes the target there between the two times. @param {number} since @param {number} x @param {number} y */
  extendRoutes(since, x, y) {
    const { stepStart, time } = this.world;
    this.own.extend(since, time, x, y, stepStart);
    this.root.extend(since, time, x, y, stepStart - this.lookBack);
  }

  /** @param {number} x @param {number} y */
  moveTarget(x, y) {
    if (!this.moves) this.world.moved.push(this);
    this.moves = true;
    this.nextX = x;
    this.nextY = y;
  }

  /** @param {number} x @param {number} y */
  retarget(x, y) {
    const { time } = this.world;
    this.world.forEachActive(this, (flight) => { // a homing body goes on from where it is
      if (!flight.route || !flight.isHoming || flight.homed || time >= flight.homingEnd) return;
      const share = (time - flight.start) / (flight.homingEnd - time);
      flight.lagX += (x - flight.route.x) * share;
      flight.lagY += (y - flight.route.y) * share;
    });
    this.extendRoutes(time, x, y);
    this.nextX = x;
    this.nextY = y;
    this.world.rows.stale = true;
  }

  /**
   * With the volleys that it is firing, and without their shots.
   * @param {Flight} flight @param {number} x @param {number} y
   */
  shift(flight, x, y) {
    const { time, rows } = this.world;
    if (flight.follows === FOLLOWS_NOTHING) return;
    flight.casterX += x;
    flight.casterY += y;
    if (flight.follows === FOLLOWS_CASTER_AND_TARGET) {
      flight.targetX += x;
      flight.targetY += y;
    }
    if (flight.clip.leavesStage && !flight.endedBy(time)) {
      flight.end = Math.min(flight.timeOf(flight.clip.life), flight.killedAt);
      flight.endOffStage();
      flight.end = Math.max(flight.end, time);
    }
    if (flight.slot >= 0) rows.write(flight);
    rows.stale = true;
    for (const child of flight.children) this.shift(child, x, y);
  }
}
