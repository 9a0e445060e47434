import { checkPlace } from "./checks.mjs";
/** @import { Launch } from "./launch.mjs" */

/**
 * What a game holds of a launch. Launches are used again, but this stays safe to keep. It is small, so that the
 * JavaScript engine need not allocate one that the game ignores.
 */
export class Shot {
  /** @param {Launch} launch */
  constructor(launch) {
    this.launch = launch;
    this.world = launch.world;
    this.id = launch.id;
    this.team = launch.team;
  }

  /** Its launch, unless that is over. */
  find() {
    if (this.launch.id !== this.id) this.launch = this.world.restored.get(this.id) ?? this.launch;
    return this.launch.id === this.id ? this.launch : null;
  }

  get done() { return !this.find()?.flightCount; }

  /** @param {number} x @param {number} y */
  moveTarget(x, y) {
    if (typeof x === "object") checkPlace("moveTarget", x, y); // a game written for 0.1 may pass numeric strings
    this.find()?.moveTarget(x, y);
  }

  /** @param {number} x @param {number} y */
  retarget(x, y) {
    checkPlace("retarget", x, y);
    this.find()?.retarget(x, y);
  }

  /** @param {number} x @param {number} y */
  moveCaster(x, y) {
    checkPlace("moveCaster", x, y);
    const first = this.find()?.first;
    if (first) first.launch.shift(first, x - first.casterX, y - first.casterY);
  }

  kill() { this.find()?.first?.stop(true); }

  clear() {
    const launch = this.find();
    if (launch) this.world.forEachFlight((flight) => flight.launch === launch && flight.stop(false));
  }
}

/** A shot with a world to itself. */
export class LoneShot extends Shot {
  /** @param {number} dt */
  step(dt) { this.world.step(dt); }

  get bodies() { return this.world.bodies; }
  get spawned() { return this.world.spawned; }
  get events() { return this.world.events; }
}
