import { frameAt } from "./art.mjs";
import { NOT_HIT, TAKEN_HIT } from "./flight.mjs";
import { Moment, Pose } from "./moment.mjs";
import { INSTANT } from "./numbers.mjs";
import { Shot } from "./shot.mjs";
import { spawnOnHit } from "./spawner.mjs";
import { velocityAt } from "./sweep.mjs";
/** @import { Flight } from "./flight.mjs" */

const sampledAt = new Moment(), radiusPose = new Pose();

/** What a game holds of a flight. Flights are used again, but this stays safe to keep. */
export class Body {
  /** @type {any} */ user = null;
  /** Null from the second step after its end. @type {Flight | null} */ flight;
  /** As it was then. @type {{pose: Pose, age: number, wasHit: boolean} | null} */ remains = null;

  /** @param {Flight} flight */
  constructor(flight) {
    this.flight = flight;
    this.clip = flight.clip;
    this.id = flight.id;
    this.parent = flight.parentId;
    this.side = flight.side;
    this.mirrored = flight.mirrored;
    this.number = flight.number;
    this.shot = new Shot(flight.launch);
  }

  /** @param {Flight} flight */
  static of(flight) { return (flight.body ??= new Body(flight)); }

  /** Lets go of its flight. */
  detach() {
    this.remains = { pose: this.sample(new Pose()), age: this.age, wasHit: this.wasHit };
    this.flight = null;
  }

  get data() { return this.clip.values; }
  get alive() { return !!this.flight && !this.flight.endedBy(this.shot.world.time); }
  /** @returns {boolean} */
  get wasHit() { return this.flight ? this.flight.hit !== NOT_HIT : !!this.remains?.wasHit; }

  /** @returns {number} */
  get age() {
    const { flight } = this;
    if (!flight) return this.remains?.age ?? 0;
    return Math.max(0, Math.min(this.shot.world.time, flight.end) - flight.start) * flight.rate;
  }

  get radius() {
    const { flight } = this;
    if (!flight || Math.min(this.shot.world.time, flight.end) + INSTANT < flight.harmlessUntil) return 0;
    return this.clip.hitRadius * flight.poseNow(radiusPose).size;
  }

  get velocity() {
    return this.flight ? velocityAt(this.flight, Math.min(this.shot.world.time, this.flight.end)) : { x: 0, y: 0 };
  }

  /** @param {Pose} pose @param {number} [age] @returns {Pose} */
  sample(pose, age) {
    const { flight } = this;
    if (!flight) return Object.assign(pose, this.remains?.pose);
    if (age === undefined) return flight.poseNow(pose);
    sampledAt.now = flight.start + (age > 0 ? age / flight.rate : 0);
    return flight.readPose(sampledAt, pose);
  }

  frame() { return frameAt(this.clip.art.shown, this.age, this.number); }

  remove() { this.flight?.stop(false); }

  kill() { this.flight?.stop(true); }

  hit() {
    const { flight, clip: { onHit }, shot: { world } } = this;
    if (!flight?.canBeHit) return;
    const isNew = flight.hit === NOT_HIT, wasFound = flight.touched >= world.stepStart;
    if (isNew && wasFound) flight.endAt(flight.touched);
    flight.stop(false);
    if (!isNew) return;
    flight.hit = TAKEN_HIT;
    if (!onHit) return;
    const child = spawnOnHit(flight, onHit, world.time, wasFound ? flight.touchedRibbon : null);
    child.parentId = flight.id;
    world.unplayed.push(child);
  }
}
