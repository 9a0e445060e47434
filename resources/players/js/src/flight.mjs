import { noseTurn } from "./clip.mjs";
import { Moment, Waypoint } from "./moment.mjs";
import { INSTANT, ROUNDING, SHORTEST, cos, direction, norm, sin, wrap180 } from "./numbers.mjs";
import { Placement } from "./placement.mjs";
/** @import { Body } from "./body.mjs" */
/** @import { Clip } from "./clip.mjs" */
/** @import { Launch, Route } from "./launch.mjs" */
/** @import { Records } from "./lists.mjs" */
/** @import { Pose } from "./moment.mjs" */
/** @import { Course } from "./steering.mjs" */

/** What moves when the game moves the caster. */
export const FOLLOWS_NOTHING = 0, FOLLOWS_CASTER = 1, FOLLOWS_CASTER_AND_TARGET = 2;
/** A hit is fresh until its `onHit` has been launched. */
export const NOT_HIT = 0, FRESH_HIT = 1, TAKEN_HIT = 2;
/** Where the last step listed it. */
export const LISTED_ALIVE = 0, LISTED_ENDED = 1, UNLISTED = 2;

const afresh = new Placement(), targetPlace = new Waypoint(), travel = new Moment(), posed = new Moment();

/** The motion of one launched body. Times are the world's, unless they are called clip times. */
export class Flight extends Placement {
  start = 0;
  /** The last time at which it lives, or Infinity. Playing it may bring that nearer. */ end = 0;
  /** By an actor's `until`. */ killedAt = Infinity;
  /** The clip time that it has been played to. */ played = -1;
  /** What it was launched with, and its children may inherit. */ rate = 1; size = 1; r = 1; g = 1; b = 1;
  /** Its parent's height at its launch. */ launchHeight = 0;
  number = 0; id = 0; parentId = 0;
  isActor = false; stopped = false;
  follows = FOLLOWS_NOTHING; hit = NOT_HIT; listed = LISTED_ALIVE;

  /** Its target's way, or null for one that stands still. @type {Route | null} */ route = null;
  /** Where that was at its launch. */ routeX = 0; routeY = 0;
  /** Once homing is over: how far the target had moved. */ homed = false; homedX = 0; homedY = 0;
  /** What it has yet to make up of its target's leaps. */ lagX = 0; lagY = 0;

  /** The parent that it is attached to. @type {Flight | null} */ carrier = null;
  /** As that was at its launch. */ carrierX = 0; carrierY = 0; carrierAngle = 0;
  turnsWith = false;

  /** When `hits` last found it, and where if that was on its ribbon. */ touched = -1;
  /** @type {Waypoint | null} */ touchedRibbon = null;
  /** @type {Course | null} */ course = null;
  /** Where its trail has lately been. @type {Records<Waypoint> | null} */ traced = null;
  /** Those that steps must still play, in launch order. @type {Flight[]} */ children = [];
  /** During the step of its launch, as the parent may have no id yet. @type {Flight | null} */ newParent = null;
  /** Its place in the world's rows. */ slot = -1;
  /** What the game holds, once it has asked. @type {Body | null} */ body = null;

  /** @param {Clip} clip @param {Launch} launch */
  constructor(clip, launch) {
    super();
    this.clip = clip;
    this.launch = launch;
  }

  /** Makes a used one as good as new. @param {Clip} clip @param {Launch} launch */
  reuse(clip, launch) {
    this.clip = clip;
    this.launch = launch;
    this.killedAt = Infinity;
    this.played = this.touched = this.slot = -1;
    this.rate = this.size = this.r = this.g = this.b = this.reach = this.bend = 1;
    this.launchHeight = this.id = this.parentId = this.lagX = this.lagY = 0;
    this.isActor = this.stopped = this.homed = this.turnsWith = this.mirrored = false;
    this.follows = FOLLOWS_NOTHING;
    this.hit = NOT_HIT;
    this.listed = LISTED_ALIVE;
    this.route = this.carrier = this.touchedRibbon = this.course = this.body = null;
    if (this.traced) this.traced.count = 0;
  }

  /** Call it once its aim, line, start, route and traits are set. */
  begin() {
    this.fit(this.clip);
    this.slowness /= this.rate;
    this.end = this.start + this.clip.life * this.slowness;
    if (!this.route) return;
    targetPlace.t = this.start;
    this.route.read(targetPlace);
    this.routeX = targetPlace.x;
    this.routeY = targetPlace.y;
  }

  get isHoming() { return this.clip.homes && this.route !== null; }
  get homingEnd() { return this.timeOf(this.clip.duration); }
  get harmlessUntil() { return this.timeOf(this.clip.hitFrom); }
  get steeringStart() { return this.timeOf(this.clip.seekStart); }
  get tailTime() { return this.clip.tailTime / this.rate; }

  /** @param {number} clipTime */
  timeOf(clipTime) { return this.start + clipTime * this.slowness; }
  /** @param {number} time */
  clipTime(time) { return (time - this.start) / this.slowness; }
  /** @param {number} time */
  endedBy(time) { return !(time <= this.end + INSTANT); }
  /** Whether its ribbon is over too. @param {number} time */
  isGoneBy(time) { return !(time <= this.end + this.tailTime + INSTANT); }
  /** @param {number} time */
  endAt(time) { this.end = Math.min(this.end, time); }

  /** Sets the clip times from `now`. @param {Moment} at */
  fold(at) {
    at.time = Math.max(0, (at.now - this.start) / this.slowness);
    return this.clip.fold(at);
  }

  /** The tick of steering that it is in, if it has left its path. @param {Moment} at */
  legAt(at) {
    return this.course && this.course.legs.count > 0 && at.now + INSTANT >= this.steeringStart
      ? this.course.legs.items[this.course.indexAt(at)] : null;
  }

  /** How far its target has moved by `place.t`. @param {Waypoint} place */
  readTargetMove(place) {
    place.x = place.y = 0;
    if (!this.route) return place;
    this.route.read(place);
    place.x -= this.routeX;
    place.y -= this.routeY;
    return place;
  }

  /** Fills in all the rest of a moment from its clip times. @param {Moment} at */
  place(at) {
    const { clip } = this;
    at.now = this.start + at.time * this.slowness;
    at.turn = at.nose = 0;
    if (this.carrier) {
      const { outer } = at;
      outer.now = at.now;
      this.carrier.place(this.carrier.fold(outer));
      if (this.turnsWith) at.turn = outer.angle + outer.nose - this.carrierAngle;
    }
    clip.readKey(at);
    const drawnAngle = at.angle, leg = this.course && this.legAt(at), placement = this.placementAt(at);
    placement.apply(clip, at);
    if (leg) {
      at.x = leg.x + leg.headX * (leg.speed * (at.now - leg.t));
      at.y = leg.y + leg.headY * (leg.speed * (at.now - leg.t));
      if (clip.facesTravel) at.angle = direction(leg.headX, leg.headY);
    } else if (!clip.aimsAfresh) {
      if (clip.homes && this.route && clip.duration > 0) this.#home(at);
      if (this.carrier) this.carry(at, at);
      at.angle += at.turn;
    }
    if (!clip.heights) {
      at.z = this.carrier ? at.outer.z : this.launchHeight;
      return at;
    }
    clip.readHeight(at);
    at.z *= placement.heightScale;
    if (at.pitch !== 0) at.nose = this.#noseTurn(at, drawnAngle, leg !== null);
    return at;
  }

  /**
   * Moves and turns a point as the parent has by a placed moment.
   * @param {Moment} at @param {{x: number, y: number}} point
   */
  carry(at, point) {
    const x = point.x - this.carrierX, y = point.y - this.carrierY;
    const c = at.turn === 0 ? 1 : cos(at.turn), s = at.turn === 0 ? 0 : sin(at.turn);
    point.x = at.outer.x + x * c - y * s;
    point.y = at.outer.y + x * s + y * c;
  }

  /**
   * Its own, unless it is aimed afresh. Then it keeps its side, or it would flip.
   * @param {Moment} at @returns {Placement}
   */
  placementAt(at) {
    if (!this.clip.aimsAfresh) return this;
    const place = targetPlace.set(at.now, this.casterX, this.casterY, 0);
    if (this.carrier) this.carry(at, place);
    afresh.casterX = place.x;
    afresh.casterY = place.y;
    this.readTargetMove(place);
    afresh.targetX = this.targetX + place.x;
    afresh.targetY = this.targetY + place.y;
    afresh.bend = this.bend;
    afresh.side = this.side;
    afresh.mirrored = this.mirrored;
    afresh.lineToTarget();
    // As the target passes over the caster, one that lands must not leap to its drawn length.
    const lands = this.clip.fit === "scale" || this.clip.fit === "stretch";
    afresh.reach = lands && afresh.lineLength === 0 ? 0 : this.reach;
    afresh.fit(this.clip);
    return afresh;
  }

  /** @param {Moment} at */
  #home(at) {
    const arrived = at.time >= this.clip.duration, fraction = arrived ? 1 : at.time / this.clip.duration;
    targetPlace.t = Math.min(at.now, this.homingEnd);
    const moved = arrived && this.homed
      ? targetPlace.set(0, this.homedX, this.homedY, 0) : this.readTargetMove(targetPlace);
    at.x += moved.x * fraction - this.lagX * (1 - fraction);
    at.y += moved.y * fraction - this.lagY * (1 - fraction);
    if (!this.clip.facesTravel) return;
    const x = cos(at.angle) * this.lineLength + moved.x + this.lagX;
    const y = sin(at.angle) * this.lineLength + moved.y + this.lagY;
    if (norm(x, y) >= SHORTEST) at.angle += wrap180(direction(x, y) - at.angle);
  }

  /** @param {Moment} at @param {number} drawnAngle @param {boolean} steers */
  #noseTurn(at, drawnAngle, steers) {
    const way = drawnAngle - at.rotation, x = cos(way), y = sin(way);
    let heading = at.angle;
    if (!steers) {
      travel.angle = drawnAngle;
      this.applyToAngle(this.clip, travel);
      heading -= travel.angle;
      travel.angle = way;
      this.applyToAngle(this.clip, travel);
      heading += travel.angle;
    }
    return noseTurn(heading, at.pitch, norm(this.alongX(x, y), this.alongY(x, y)), this.heightScale);
  }

  /** Its whole pose at `at.now`. @param {Moment} at @param {Pose} pose */
  readPose(at, pose) {
    this.place(this.fold(at));
    this.clip.readLook(at, pose);
    pose.x = at.x;
    pose.y = at.y - at.z;
    pose.z = at.z;
    pose.angle = at.angle + at.nose;
    pose.size *= this.size;
    pose.r *= this.r;
    pose.g *= this.g;
    pose.b *= this.b;
    return pose;
  }

  /** As it is now, or as it was when it ended. @param {Pose} pose */
  poseNow(pose) {
    posed.now = Math.min(this.launch.world.time, this.end);
    return this.readPose(posed, pose);
  }

  /** Ends it and what is attached to it, and with `kills` its volleys and actors. @param {boolean} kills */
  stop(kills) {
    const { time, rows } = this.launch.world;
    this.stopped = true;
    this.endAt(time - 2 * INSTANT);
    rows.writeEnd(this);
    for (const child of this.children)
      if (child.carrier || (kills && (!child.clip.visible || child.isActor))) child.stop(kills);
  }

  /** Whether the game may still find it touching something in the last step. */
  get canBeHit() {
    if (this.stopped) return false;
    return this.listed !== UNLISTED || (!!this.clip.trail?.hits && !this.isGoneBy(this.launch.world.stepStart));
  }

  /** Remembers where homing left it, as the world forgets the target's way. */
  finishHoming() {
    targetPlace.t = this.homingEnd;
    this.readTargetMove(targetPlace);
    this.homed = true;
    this.homedX = targetPlace.x;
    this.homedY = targetPlace.y;
    this.endOffStage();
  }

  /** Works out when one that flies on leaves the stage, once that can be known. */
  endOffStage() {
    const { clip, launch } = this;
    if (!clip.leavesStage || clip.seeks || this.carrier || (this.isHoming && !this.homed)) return;
    travel.time = travel.t = clip.duration;
    travel.pass = 0;
    clip.readKey(travel);
    this.apply(clip, travel);
    const homed = this.homed && clip.duration > 0;
    const x = travel.x + (homed ? this.homedX : 0), y = travel.y + (homed ? this.homedY : 0);
    // A step is a pass of a chain, and otherwise a ms.
    const drawnX = clip.chains ? clip.chainX : clip.exitX, drawnY = clip.chains ? clip.chainY : clip.exitY;
    const stepX = drawnX * this.xx + drawnY * this.yx, stepY = drawnX * this.xy + drawnY * this.yy;
    const steps = Math.min(
      Math.abs(stepX) < ROUNDING ? Infinity : ((stepX > 0 ? launch.right : launch.left) - x) / stepX,
      Math.abs(stepY) < ROUNDING ? Infinity : ((stepY > 0 ? launch.bottom : launch.top) - y) / stepY);
    if (steps === Infinity) return;
    const beyond = Math.max(0, clip.chains ? Math.floor(steps + 1 + ROUNDING) * clip.period : steps);
    this.end = Math.min(this.end, this.start + (clip.duration + beyond) * this.slowness);
  }
}
