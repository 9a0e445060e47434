import { FOLLOWS_CASTER, FOLLOWS_CASTER_AND_TARGET } from "./flight.mjs";
import { Moment, Waypoint } from "./moment.mjs";
import { RADIANS, SHORTEST, cos, sin } from "./numbers.mjs";
/** @import { Clip, Spawn } from "./clip.mjs" */
/** @import { Flight } from "./flight.mjs" */

// Launches a flight's children.
// Until a child's line is measured, its `lineX` and `lineY` hold the vector to its target.

const EARLY = 0.0005; // ms before an actor's `until`, so that what is due at that very moment is not fired

/** The root target as the spawn sees it, and the parent's own target's movement. */
const rootSeen = new Waypoint(), parentTarget = new Waypoint(), hitAt = new Moment();

/** @param {Flight} flight */
const handOf = (flight) => (flight.mirrored ? -1 : 1);

/** @param {Flight} parent @param {Spawn} spawn @param {Moment} at */
function seeRoot(parent, spawn, at) {
  const { clip } = parent, sincePass = at.t - (at.pass === 0 ? 0 : clip.loopStart);
  const lag = spawn.aim !== "once" ? 0
    : clip.runsBackwards(at) ? clip.duration - at.t : Math.min(spawn.aimLag, sincePass);
  rootSeen.t = parent.start + (at.time - lag) * parent.slowness;
  parent.launch.root.read(rootSeen);
}

/** @param {Flight} parent @param {Spawn} spawn @param {Moment} at @param {Flight} child */
function startActor(parent, spawn, at, child) {
  const { takesRoot, spanX, spanY } = child.clip;
  child.side = 1;
  child.casterX = at.x + spawn.x * handOf(parent);
  child.casterY = at.y + spawn.y;
  child.lineX = takesRoot ? rootSeen.x - child.casterX : spanX * handOf(child);
  child.lineY = takesRoot ? rootSeen.y - child.casterY : spanY;
  return false;
}

/**
 * Sets the vector from the child's caster as it is, and returns whether that ends on a target.
 * @param {Flight} parent @param {Spawn} spawn @param {Moment} at @param {Flight} child
 */
function pointChild(parent, spawn, at, child) {
  if (spawn.aim === "drawn") {
    child.lineX = child.clip.spanX * child.side;
    child.lineY = child.clip.spanY;
    return false;
  }
  if (spawn.aimsAtRoot) {
    child.lineX = rootSeen.x - child.casterX;
    child.lineY = rootSeen.y - child.casterY;
  } else if (spawn.aim === "target" && parent.turnsWith) {
    const x = parent.targetX - parent.casterX, y = parent.targetY - parent.casterY;
    child.lineX = x * cos(at.turn) - y * sin(at.turn);
    child.lineY = x * sin(at.turn) + y * cos(at.turn);
  } else if (spawn.aim === "target") {
    parentTarget.t = at.now;
    parent.readTargetMove(parentTarget);
    child.lineX = parent.targetX + parentTarget.x - at.x;
    child.lineY = parent.targetY + parentTarget.y - at.y;
  }
  if (spawn.aim !== "heading" && child.lineX * child.lineX + child.lineY * child.lineY >= SHORTEST * SHORTEST)
    return true;
  child.lineX = Math.cos(child.carrierAngle * RADIANS) * child.clip.length;
  child.lineY = Math.sin(child.carrierAngle * RADIANS) * child.clip.length;
  return false;
}

/**
 * Sets its caster, vector and side, before the spawn's `turn` and `out`. Returns whether the vector ends on a target.
 * @param {Flight} parent @param {Spawn} spawn @param {Moment} at @param {Flight} child
 */
function startChild(parent, spawn, at, child) {
  const { clip } = child, hand = handOf(parent), side = spawn.alongAim ? hand : parent.side;
  const across = spawn.y * side, followsNose = spawn.turnWith && parent.clip.facesTravel;
  // A free child heads along the ground, but one that turns with its parent dips with that nose.
  child.carrierAngle = at.angle + (spawn.turnWith ? at.nose : 0);
  child.side = side;
  child.casterX = at.x;
  child.casterY = at.y;

  // What turns with a nose, and is not aimed, is drawn for a nose at 0°.
  if (followsNose && !spawn.fromTarget && (spawn.aim === "drawn" || clip.fit === "move" || clip.length === 0)) {
    if (clip.fit === "move" && clip.length > 0) child.side = hand;
    child.casterX += spawn.x * hand;
    child.casterY += across * hand;
    child.lineX = clip.spanX * hand;
    child.lineY = clip.spanY * child.side * hand;
    child.carrierAngle = hand < 0 ? 180 : 0;
    return false;
  }

  let aheadX = parent.lineX, aheadY = parent.lineY;
  if (spawn.x !== 0 || across !== 0) {
    if (spawn.alongAim) {
      pointChild(parent, spawn, at, child);
      child.measureLine(hand);
      aheadX = child.lineX;
      aheadY = child.lineY;
    } else if (followsNose || parent.turnsWith) {
      const angle = followsNose ? child.carrierAngle : parent.lineAngle + at.turn;
      aheadX = cos(angle);
      aheadY = sin(angle);
    }
  }
  child.casterX = (spawn.fromTarget ? rootSeen.x : at.x) + (spawn.x * aheadX - across * aheadY);
  child.casterY = (spawn.fromTarget ? rootSeen.y : at.y) + (spawn.x * aheadY + across * aheadX);
  return pointChild(parent, spawn, at, child);
}

/** Applies `turn` and `out`. @param {Spawn} spawn @param {Flight} child @param {boolean} lands @param {number} hand */
function aimChild(spawn, child, lands, hand) {
  const { turnX, out } = spawn, turnY = spawn.turnY * child.side, { lineX: x, lineY: y } = child;
  child.targetX = child.casterX + (x * turnX - y * turnY);
  child.targetY = child.casterY + (x * turnY + y * turnX);
  child.measureLine(hand);
  const { lineX, lineY } = child, angle = child.lineAngle + spawn.turn * child.side;
  child.lineX = lineX * turnX - lineY * turnY;
  child.lineY = lineX * turnY + lineY * turnX;
  child.lineAngle = angle - 360 * Math.ceil((angle - 180) / 360);
  child.casterX += child.lineX * out;
  child.casterY += child.lineY * out;
  if (lands && child.lineLength - out >= SHORTEST) {
    child.lineLength -= out;
  } else {
    child.targetX += child.lineX * out;
    child.targetY += child.lineY * out;
  }
}

/** @param {Flight} parent @param {Flight} child */
function inherit(parent, child) {
  child.rate *= parent.rate;
  child.size *= parent.size;
  child.r *= parent.r;
  child.g *= parent.g;
  child.b *= parent.b;
}

/**
 * A pattern that is fixed, or aimed once, must not drift with the target.
 * @param {Flight} parent @param {Spawn} spawn
 */
function routeFor(parent, spawn) {
  if (spawn.aim === "actor") return spawn.child.takesRoot ? parent.launch.root : null;
  if (spawn.aim === "root") return parent.launch.root;
  return spawn.aim === "once" || spawn.alongAim ? null : parent.route;
}

/** `at` is the parent, placed at the spawn's time. @param {Flight} parent @param {Spawn} spawn @param {Moment} at */
export function spawnChild(parent, spawn, at) {
  const clip = spawn.child, child = parent.launch.addFlight(clip), isActor = spawn.aim === "actor";
  child.mirrored = parent.mirrored !== spawn.mirror;
  if (isActor || spawn.aimsAtRoot || spawn.fromTarget) seeRoot(parent, spawn, at);
  aimChild(spawn, child, (isActor ? startActor : startChild)(parent, spawn, at, child), handOf(parent));
  // A ring keeps one handedness, but what a visible body fires at the target stays upright.
  const isAimed = isActor || spawn.aimsAtRoot || spawn.aim === "target";
  if (isActor || (isAimed && parent.clip.visible && !spawn.alongAim)) child.side = 0;

  child.number = (parent.number * spawn.alike + parent.clip.spawnSchedule.earlier) >>> 0;
  child.start = at.now;
  child.launchHeight = at.z;
  child.route = routeFor(parent, spawn);
  child.bend = spawn.bend;
  child.reach = spawn.reach;
  child.rate = spawn.rate;
  child.size = spawn.size;
  child.r = spawn.r;
  child.g = spawn.g;
  child.b = spawn.b;
  if (spawn.inherit) inherit(parent, child);
  child.begin();

  if (spawn.attach) {
    child.carrier = parent;
    child.carrierX = at.x;
    child.carrierY = at.y;
    child.turnsWith = spawn.turnWith;
    child.end = Math.min(child.end, parent.end);
  } else if (clip.aimsAfresh) {
    child.follows = FOLLOWS_CASTER;
  } else if (!clip.visible && !clip.moves && !spawn.fromTarget) {
    child.follows = isAimed && spawn.turn === 0 ? FOLLOWS_CASTER : FOLLOWS_CASTER_AND_TARGET;
  }
  if (isActor || spawn.attach || !clip.visible) {
    child.isActor = isActor;
    child.killedAt = Math.min(parent.killedAt,
      spawn.until < 0 ? Infinity : parent.timeOf(at.time + spawn.until) - EARLY);
    child.endAt(child.killedAt);
  }
  if (clip.leavesStage) child.endOffStage();
  return child;
}

/**
 * Launches the parent's `onHit` from where the parent ended, or from a place on its ribbon.
 * @param {Flight} parent @param {Clip} clip @param {number} time @param {Waypoint | null} onRibbon
 */
export function spawnOnHit(parent, clip, time, onRibbon) {
  hitAt.now = parent.end;
  const { x, y, z } = onRibbon ?? parent.place(parent.fold(hitAt)), child = parent.launch.addFlight(clip);
  child.mirrored = parent.mirrored;
  child.side = handOf(parent);
  child.casterX = x;
  child.casterY = y;
  child.lineX = clip.spanX * child.side;
  child.lineY = clip.spanY;
  child.targetX = x + child.lineX;
  child.targetY = y + child.lineY;
  child.measureLine(1);
  child.number = parent.number;
  child.start = time;
  child.launchHeight = z;
  inherit(parent, child);
  child.begin();
  if (!clip.visible) child.killedAt = parent.killedAt;
  child.endAt(child.killedAt);
  child.endOffStage();
  return child;
}
