import { FRESH_HIT, TAKEN_HIT } from "./flight.mjs";
import { List, Records, sortByStart } from "./lists.mjs";
import { Moment } from "./moment.mjs";
import { INSTANT } from "./numbers.mjs";
import { spawnChild, spawnOnHit } from "./spawner.mjs";
import { trace } from "./spine.mjs";
import { steer } from "./steering.mjs";
/** @import { Flight } from "./flight.mjs" */
/** @import { World } from "./world.mjs" */

export const USUAL_LIMIT = 200_000;
const MOST_EVENTS = 1_000_000; // in one step

class Fired {
  name = ""; start = 0; x = 0; y = 0; z = 0;
  /** @type {Flight} */ flight = /** @type {any} */ (null);
}

const firedAt = new Moment();

/**
 * Plays a world's flights up to its time: fires their events and launches their children. It walks only those that are
 * active. The pose of any other depends on the time alone.
 */
export class Stepper {
  /** The active ones that have no parent to play them. @type {List<Flight>} */ roots = new List();
  /** Those that the last step launched, in order. @type {List<Flight>} */ launched = new List();
  fired = new Records(Fired);
  /** How many more may be launched that outlive the step, and how many in all. */
  visibleRoom = 0; invisibleRoom = 0; launchesLeft = 0;

  /** @param {World} world */
  constructor(world) { this.world = world; }

  step() {
    const { roots, launched, world: { unplayed } } = this;
    launched.count = this.fired.count = 0;
    this.#measureRoom();
    let kept = 0;
    for (let i = 0; i < roots.count; i++) if (this.#play(roots.items[i])) roots.items[kept++] = roots.items[i];
    roots.count = kept;
    for (let i = 0; i < unplayed.count; i++) {
      launched.push(unplayed.items[i]);
      if (this.#play(unplayed.items[i])) roots.push(unplayed.items[i]);
    }
    unplayed.count = 0;
    sortByStart(launched);
    sortByStart(this.fired);
  }

  #measureRoom() {
    const { bodyLimit, unplayed, invisibleCount, rows: { live, ends }, time } = this.world;
    let visible = live.count, invisible = invisibleCount, maySpawn = this.roots.count > 0;
    for (let i = 0; i < unplayed.count; i++) {
      if (unplayed.items[i].clip.visible) visible++;
      else invisible++;
      maySpawn ||= unplayed.items[i].clip.lingers;
    }
    if (maySpawn && visible > Math.floor(bodyLimit / 2)) // only then is it worth counting those that make way
      for (let i = 0; i < live.count; i++) if (time > ends[live.items[i]] + INSTANT) visible--;
    this.visibleRoom = bodyLimit - visible;
    this.invisibleRoom = bodyLimit - invisible;
    this.launchesLeft = 2 * bodyLimit + USUAL_LIMIT; // a long step holds many that are over by its end
  }

  /**
   * Plays a flight and its descendants, and returns whether it is still active.
   * @param {Flight} flight @returns {boolean}
   */
  #play(flight) {
    const { clip, children, carrier } = flight, { time, rows } = this.world, playedBefore = flight.played;
    if (carrier) flight.end = Math.min(flight.end, carrier.end);
    if (!flight.endedBy(flight.start)) { // unless it was removed before its first step
      if (flight.isHoming && !flight.homed && time >= flight.homingEnd && !flight.endedBy(flight.homingEnd))
        flight.finishHoming();
      if (clip.seeks) steer(flight);
      flight.played = Math.max(playedBefore, (Math.min(time, flight.end) - flight.start) / flight.slowness);
    }
    rows.writeEnd(flight);
    if (clip.trail) trace(flight);
    const { eventSchedule: events, spawnSchedule: spawns } = clip;
    if (flight.played >= events.firstTime)
      this.#fireEvents(flight, events.countUpTo(playedBefore), events.countUpTo(flight.played));

    let kept = 0;
    for (let i = 0; i < children.length; i++) if (this.#play(children[i])) children[kept++] = children[i];
    if (kept < children.length) children.length = kept;
    flight.launch.lookBack = Math.max(flight.launch.lookBack, clip.longestLag * flight.slowness);
    if (flight.played >= spawns.firstTime)
      this.#fireSpawns(flight, spawns.countUpTo(playedBefore), spawns.countUpTo(flight.played));
    if (clip.onHit && flight.hit === FRESH_HIT && flight.end <= time + INSTANT) {
      flight.hit = TAKEN_HIT;
      if (this.#hasRoom(clip.onHit.visible)) this.#adopt(flight, spawnOnHit(flight, clip.onHit, flight.end, null));
      else this.world.dropped++;
    }

    const needsSteps = clip.lingers || events.firings.length > 0 || flight.isHoming || !!carrier || flight.isActor;
    return children.length > 0 || (needsSteps && !flight.isGoneBy(time));
  }

  /** @param {Flight} flight @param {number} first @param {number} end */
  #fireEvents(flight, first, end) {
    for (let number = first; number < end && this.fired.count < MOST_EVENTS; number++) {
      const event = this.fired.add();
      event.name = flight.clip.data.events[flight.clip.eventSchedule.read(number, firedAt)].name;
      flight.place(firedAt);
      event.flight = flight;
      event.start = firedAt.now;
      event.x = firedAt.x;
      event.y = firedAt.y - firedAt.z;
      event.z = firedAt.z;
    }
  }

  /** @param {Flight} flight @param {number} first @param {number} end */
  #fireSpawns(flight, first, end) {
    const { clip } = flight;
    // All count as dropped until they are launched, so that billions need not be looked at one by one.
    let dropped = Math.max(end - first, 0);
    for (let number = first; number < end; number++) {
      if (!(clip.spawnsVisible && this.#hasRoom(true)) && !(clip.spawnsInvisible && this.#hasRoom(false))) break;
      const spawn = clip.spawns[clip.spawnSchedule.read(number, firedAt)];
      if (this.#hasRoom(spawn.child.visible)) {
        dropped--;
        this.#adopt(flight, spawnChild(flight, spawn, flight.place(firedAt)));
      } else {
        this.launchesLeft--;
      }
    }
    this.world.dropped += dropped;
  }

  /** @param {boolean} visible */
  #hasRoom(visible) { return this.launchesLeft > 0 && (visible ? this.visibleRoom : this.invisibleRoom) > 0; }

  /** @param {Flight} parent @param {Flight} child */
  #adopt(parent, child) {
    child.newParent = parent;
    this.launched.push(child);
    this.launchesLeft--;
    if (this.world.time <= child.end + INSTANT) {
      if (child.clip.visible) this.visibleRoom--;
      else this.invisibleRoom--;
    }
    if (this.#play(child)) parent.children.push(child);
  }
}
