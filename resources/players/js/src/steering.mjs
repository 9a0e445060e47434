import { FRESH_HIT, NOT_HIT } from "./flight.mjs";
import { Records, countUpTo } from "./lists.mjs";
import { Circle, Moment, Waypoint } from "./moment.mjs";
import { INSTANT, LONGEST_JUMP, ROUNDING, SHORTEST, cos, norm, sin } from "./numbers.mjs";
import { Gap, touches } from "./sweep.mjs";
/** @import { Flight } from "./flight.mjs" */

// Flights that seek the root target.

const TICK = 10; // ms, at a rate of 1
const MOST_TICKS = 1_000_000; // nearly three hours; a missile ends there

/** One tick of steering, which is straight. Its heading is a unit vector, and its speed is in px a ms. */
export class Leg {
  t = 0; x = 0; y = 0; headX = 1; headY = 0; speed = 0;

  /** @param {number} x @param {number} y */
  head(x, y) {
    const length = norm(x, y);
    this.headX = x / length;
    this.headY = y / length;
  }

  /** By the angle of a unit vector. @param {number} x @param {number} y */
  turn(x, y) {
    const { headX, headY } = this;
    this.headX = headX * x - headY * y;
    this.headY = headX * y + headY * x;
  }
}

export class Course {
  legs = new Records(Leg);
  /** Begun so far, on its path or off it. */ ticks = 0;
  steeredTicks = 0; tickEnd = 0;
  /** It has not touched the root target up to this time. */ checked = 0;

  /** Of the leg that holds `at.now`. @param {Moment} at */
  indexAt(at) { return Math.max(countUpTo(this.legs.items, at.now + INSTANT, this.legs.count) - 1, 0); }
}

const rootPlace = new Waypoint(), rootCircle = new Circle(), offPath = new Moment();
const legStart = new Gap(), legEnd = new Gap();

/** Steers it up to the world's time. @param {Flight} flight */
export function steer(flight) {
  const { time } = flight.launch.world;
  if (!flight.course) {
    flight.course = new Course();
    flight.course.tickEnd = flight.course.checked = flight.start;
  }
  const { course } = flight;
  if (flight.hit !== NOT_HIT || course.checked > flight.end) return;
  if (course.legs.count > 2) course.legs.dropFirst(course.legs.count - 2);
  for (;;) {
    if (course.checked >= course.tickEnd) {
      if (course.ticks >= MOST_TICKS) flight.endAt(course.tickEnd);
      if (course.tickEnd > time + INSTANT || (course.tickEnd >= flight.end && course.ticks > 0)) return;
      beginTick(flight, course);
    }
    const known = course.tickEnd <= time + INSTANT ? course.tickEnd : time;
    rootCircle.since = course.checked;
    rootCircle.until = Math.max(Math.min(known, flight.end), course.checked);
    if (touchesRoot(flight, course, rootCircle)) {
      flight.endAt(rootCircle.touched);
      flight.hit = FRESH_HIT;
      return;
    }
    course.checked = rootCircle.until;
    if (course.checked < course.tickEnd) return;
  }
}

/** @param {Flight} flight @param {Course} course */
function beginTick(flight, course) {
  const { clip, launch } = flight, now = course.tickEnd, tickTime = TICK / flight.rate;
  course.ticks++;
  if (now + INSTANT < flight.steeringStart) {
    course.tickEnd = Math.min(flight.start + course.ticks * tickTime, flight.steeringStart);
    return;
  }
  course.tickEnd = Math.max(flight.steeringStart + ++course.steeredTicks * tickTime, now);

  const last = course.legs.count > 0 ? course.legs.last : null;
  offPath.now = now;
  if (!last) flight.place(flight.fold(offPath));
  const leg = course.legs.add(), clipTime = flight.clipTime(now);
  leg.t = now;
  leg.x = last ? last.x + last.headX * (last.speed * (now - last.t)) : offPath.x;
  leg.y = last ? last.y + last.headY * (last.speed * (now - last.t)) : offPath.y;
  if (last) {
    leg.headX = last.headX;
    leg.headY = last.headY;
  } else {
    headOffPath(flight, leg);
    leg.turn(cos(offPath.turn), sin(offPath.turn));
  }
  const isLeaving = (leg.x > launch.right && leg.headX > ROUNDING) || (leg.x < launch.left && leg.headX < -ROUNDING)
    || (leg.y > launch.bottom && leg.headY > ROUNDING) || (leg.y < launch.top && leg.headY < -ROUNDING);
  if (clip.leavesStage && clipTime + INSTANT >= clip.duration && isLeaving) flight.endAt(now);
  if (clipTime + INSTANT < clip.seekEnd) turnToRoot(flight, leg);
  leg.speed = distanceFlown(flight, clipTime, flight.clipTime(course.tickEnd)) / tickTime;
}

/** The short way, and clockwise if the target is straight behind. @param {Flight} flight @param {Leg} leg */
function turnToRoot(flight, leg) {
  rootPlace.t = leg.t;
  flight.launch.root.read(rootPlace);
  const x = rootPlace.x - leg.x, y = rootPlace.y - leg.y, length = norm(x, y);
  const most = Math.min(flight.clip.turnRate * TICK / 1000, 180);
  if (length < SHORTEST) return;
  if (leg.headX * x + leg.headY * y >= cos(most) * length) leg.head(x, y);
  else leg.turn(cos(most), leg.headX * y - leg.headY * x < -ROUNDING * length ? -sin(most) : sin(most));
}

/** The way that its path next moves, from where it leaves it. @param {Flight} flight @param {Leg} leg */
function headOffPath(flight, leg) {
  const { clip } = flight, { keys } = clip.data;
  for (let i = countUpTo(keys, clip.seekStart); i <= keys.length; i++) {
    const isExit = i === keys.length;
    if (!isExit && keys[i].t - keys[i - 1].t <= LONGEST_JUMP) continue;
    const drawnX = isExit ? clip.exitX : keys[i].x - keys[i - 1].x;
    const drawnY = isExit ? clip.exitY : keys[i].y - keys[i - 1].y;
    const x = flight.alongX(drawnX, drawnY), y = flight.alongY(drawnX, drawnY);
    if (x !== 0 || y !== 0) return leg.head(x, y);
  }
  return leg.head(flight.lineX, flight.lineY);
}

/**
 * Between two clip times, along its path and then at its exit speed.
 * @param {Flight} flight @param {number} since @param {number} until
 */
function distanceFlown(flight, since, until) {
  const { duration, exitX, exitY, data: { keys } } = flight.clip;
  const flownOn = Math.max(until - Math.max(since, duration), 0);
  let sum = norm(flight.alongX(exitX, exitY), flight.alongY(exitX, exitY)) * flownOn;
  for (let i = Math.max(countUpTo(keys, since), 1); i < keys.length && keys[i - 1].t < until; i++) {
    const last = keys[i - 1], next = keys[i], x = next.x - last.x, y = next.y - last.y, span = next.t - last.t;
    const flown = Math.min(until, next.t) - Math.max(since, last.t);
    if (span > LONGEST_JUMP) sum += norm(flight.alongX(x, y), flight.alongY(x, y)) / span * flown;
  }
  return sum;
}

/**
 * Between the circle's times, which lie in one tick.
 * @param {Flight} flight @param {Course} course @param {Circle} circle
 */
function touchesRoot(flight, course, circle) {
  const { clip, launch } = flight;
  if (clip.hitRadius === 0 || circle.until < flight.harmlessUntil) return false;
  rootPlace.t = circle.since = Math.max(circle.since, flight.harmlessUntil);
  launch.root.read(rootPlace);
  circle.fromX = rootPlace.x;
  circle.fromY = rootPlace.y;
  rootPlace.t = circle.until;
  launch.root.read(rootPlace);
  circle.x = rootPlace.x;
  circle.y = rootPlace.y;
  circle.radius = launch.targetRadius;
  if (course.legs.count > 0) { // most ticks are nowhere near
    const { t, x, y, headX, headY, speed } = course.legs.last;
    legStart.reach = legEnd.reach = circle.radius + clip.hitRadius * clip.largestSize * flight.size;
    legStart.x = x + headX * (speed * (circle.since - t)) - circle.fromX;
    legStart.y = y + headY * (speed * (circle.since - t)) - circle.fromY;
    legEnd.x = x + headX * (speed * (circle.until - t)) - circle.x;
    legEnd.y = y + headY * (speed * (circle.until - t)) - circle.y;
    if (!legStart.meets(legEnd)) return false;
  }
  return touches(flight, circle);
}
