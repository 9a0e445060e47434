import { checkState, readWorld, saveWorld } from "./archive.mjs";
import { Body } from "./body.mjs";
import { checkPlace, checkPoint } from "./checks.mjs";
import { LISTED_ALIVE, LISTED_ENDED, UNLISTED } from "./flight.mjs";
import { HitFinder } from "./hits.mjs";
import { Launch } from "./launch.mjs";
import { List } from "./lists.mjs";
import { usableStep } from "./numbers.mjs";
import { Rows } from "./rows.mjs";
import { Shot } from "./shot.mjs";
import { Stepper, USUAL_LIMIT } from "./stepper.mjs";
/** @import { Aim, HitOptions, LaunchOptions, WorldOptions, WorldState } from "../arcsketch.mjs" */
/** @import { Flight } from "./flight.mjs" */
/** @import { Library } from "./library.mjs" */
/** @import { Ribbons } from "./ribbons.mjs" */

const NO_OPTIONS = {};

export class World {
  time = 0; stepStart = 0; dropped = 0; lastBodyId = 0; lastShotId = 0;
  /** Alive after the last step. */ invisibleCount = 0;
  /** @type {Map<string, number>} */ launchCounts = new Map();
  /** Those of the last restore, for the shots that the game still holds. @type {Map<number, Launch>} */
  restored = new Map();
  /** Whose targets move in the next step. @type {List<Launch>} */ moved = new List();

  // A flight is in one of these three lists, unless it is a simple bullet that is alive. That has only its row.
  /** Launched since the last step. @type {List<Flight>} */ unplayed = new List();
  /** Those whose clip `lingers`, until they have no ribbon and no active children. @type {List<Flight>} */
  lingering = new List();
  /** Until the next step. @type {List<Flight>} */ retired = new List();

  /** Those whose ribbon showed in the last step. @type {List<Flight>} */ ribboned = new List();
  /** @type {List<Flight>} */ spareFlights = new List();
  /** @type {List<Launch>} */ spareLaunches = new List();
  /** @type {HitFinder} */ #hitFinder = new HitFinder(this);
  /** The game's lists, made when it first asks after a step. @type {Record<string, any[]> | null} */ #asked = null;

  /** @param {Library} library @param {WorldOptions} options */
  constructor(library, { bodyLimit = USUAL_LIMIT, stage } = {}) {
    this.library = library;
    this.bodyLimit = bodyLimit;
    this.stage = stage ?? null;
    this.rows = new Rows(this);
    this.stepper = new Stepper(this);
  }

  /** @param {Library} library */
  setLibrary(library) { this.library = library; }

  /** @param {string} name @param {Aim | null} [aim] @param {LaunchOptions} [options] */
  launch(name, aim, options) { return new Shot(this.begin(name, aim, options ?? NO_OPTIONS)); }

  /** @param {string} name @param {Aim | null | undefined} aim @param {LaunchOptions} options */
  begin(name, aim, options) {
    const clip = this.library.clip(name), spare = this.spareLaunches, count = this.launchCounts.get(name) ?? 0;
    const launch = spare.count > 0 ? spare.items[--spare.count] : new Launch(this);
    const flight = launch.begin(clip, aim, options);
    launch.id = ++this.lastShotId;
    flight.number = options.number ?? count;
    this.launchCounts.set(name, count + 1);
    this.unplayed.push(flight);
    return launch;
  }

  /** @param {number} dt */
  step(dt) {
    this.#release();
    this.stepStart = this.time;
    this.time += usableStep(dt);
    for (let i = 0; i < this.moved.count; i++) {
      const launch = this.moved.items[i];
      launch.moves = false;
      launch.extendRoutes(this.stepStart, launch.nextX, launch.nextY);
    }
    this.moved.count = 0;
    this.stepper.step();
    this.#listLaunched();
    this.rows.sift();
    this.#listEnded();
  }

  #release() {
    this.#asked = null;
    for (let i = 0; i < this.rows.ended.count; i++) this.rows.flights[this.rows.ended.items[i]].listed = UNLISTED;
    this.rows.release();
    for (let i = 0; i < this.retired.count; i++) {
      const flight = this.retired.items[i], { launch } = flight;
      flight.body?.detach();
      this.spareFlights.push(flight);
      if (launch.flightCount > 0 || launch.id === 0) continue;
      if (this.restored.size > 0) this.restored.delete(launch.id);
      launch.id = 0;
      this.spareLaunches.push(launch);
    }
    this.retired.count = 0;
  }

  #listLaunched() {
    const { items, count } = this.stepper.launched;
    for (let i = 0; i < count; i++) {
      const flight = items[i];
      flight.id = ++this.lastBodyId;
      if (flight.newParent) flight.parentId = flight.newParent.id;
      flight.newParent = null;
      if (flight.clip.visible) this.rows.add(flight, this.rows.live);
      if (flight.clip.lingers) this.lingering.push(flight);
    }
  }

  #listEnded() {
    const { lingering, rows } = this;
    let kept = this.invisibleCount = this.ribboned.count = 0;
    for (let i = 0; i < rows.ended.count; i++) {
      const flight = rows.flights[rows.ended.items[i]];
      flight.listed = LISTED_ENDED;
      if (!flight.clip.lingers) this.#retire(flight);
    }
    for (let i = 0; i < lingering.count; i++) {
      const flight = lingering.items[i];
      if (flight.clip.trail) this.ribboned.push(flight);
      if (!flight.clip.visible) {
        if (!flight.endedBy(this.time)) this.invisibleCount++;
        else flight.listed = flight.listed === LISTED_ALIVE ? LISTED_ENDED : UNLISTED;
      }
      if (flight.children.length === 0 && flight.isGoneBy(this.time)) this.#retire(flight);
      else lingering.items[kept++] = flight;
    }
    lingering.count = kept;
  }

  /** @param {Flight} flight */
  #retire(flight) {
    flight.launch.flightCount--;
    if (flight.launch.first === flight) flight.launch.first = null;
    this.retired.push(flight);
  }

  /** @param {(flight: Flight) => unknown} visit */
  forEachFlight(visit) {
    const { live, flights } = this.rows;
    for (let i = 0; i < live.count; i++) if (!flights[live.items[i]].clip.lingers) visit(flights[live.items[i]]);
    for (const list of [this.lingering, this.retired, this.unplayed]) list.toArray().forEach(visit);
  }

  /** @param {Launch} launch @param {(flight: Flight) => void} visit */
  forEachActive(launch, visit) {
    /** @param {Flight} flight */
    const descend = (flight) => {
      visit(flight);
      flight.children.forEach(descend);
    };
    for (const { items, count } of [this.stepper.roots, this.unplayed])
      for (let i = 0; i < count; i++) if (items[i].launch === launch) descend(items[i]);
  }

  /** @param {{items: Int32Array, count: number}} slots */
  #bodiesIn({ items, count }) {
    const bodies = [];
    for (let i = 0; i < count; i++) bodies.push(Body.of(this.rows.flights[items[i]]));
    return bodies;
  }

  /** @returns {Body[]} */
  get bodies() { return ((this.#asked ??= {}).bodies ??= this.#bodiesIn(this.rows.live)); }
  /** @returns {Body[]} */
  get ended() { return ((this.#asked ??= {}).ended ??= this.#bodiesIn(this.rows.ended)); }
  /** @returns {Body[]} */
  get withRibbons() { return ((this.#asked ??= {}).withRibbons ??= this.ribboned.toArray().map(Body.of)); }

  /** @returns {Body[]} */
  get spawned() {
    return ((this.#asked ??= {}).spawned ??= this.stepper.launched.toArray().filter(({ clip }) => clip.visible)
      .map(Body.of));
  }

  /** @returns {{name: string, time: number, x: number, y: number, z: number, body: Body}[]} */
  get events() {
    return ((this.#asked ??= {}).events ??= this.stepper.fired.toArray()
      .map(({ name, start, x, y, z, flight }) => ({ name, time: start, x, y, z, body: Body.of(flight) })));
  }

  get bodyCount() { return this.rows.live.count; }
  get done() { return this.rows.live.count + this.lingering.count + this.unplayed.count === 0; }

  /** @param {(flight: Flight) => boolean} matches */
  #find(matches) {
    let found = /** @type {Flight | null} */ (null);
    this.forEachFlight((flight) => (found ??= matches(flight) ? flight : null));
    return found;
  }

  /** @param {number} id */
  body(id) {
    const flight = id > 0 ? this.#find((each) => each.id === id) : null;
    return flight && Body.of(flight);
  }

  /** @param {number} id */
  shot(id) {
    const flight = this.#find(({ launch }) => launch.id === id);
    return flight && new Shot(flight.launch);
  }

  /** @param {Ribbons} out */
  ribbons(out) {
    out.fill(this.ribboned);
    return out;
  }

  /** @param {number} x @param {number} y @param {number} radius @param {HitOptions} options */
  hits(x, y, radius, options = NO_OPTIONS) {
    checkPlace("hits", x, y);
    if (typeof radius !== "number") throw new TypeError("hits takes a radius after x and y");
    if (options.from) checkPoint("The option from", options.from);
    return this.#hitFinder.find(x, y, radius, options).map(Body.of);
  }

  /** @param {number} [team] */
  clear(team) {
    this.forEachFlight((flight) => (team === undefined || team === flight.launch.team) && flight.stop(false));
  }

  save() { return saveWorld(this); }

  /** @param {WorldState} state */
  restore(state) {
    checkState(state, this);
    this.forEachFlight((flight) => {
      flight.body?.detach();
      flight.launch.id = 0;
    });
    this.#asked = null;
    this.rows = new Rows(this);
    this.stepper = new Stepper(this);
    this.moved.count = this.spareLaunches.count = 0;
    this.launchCounts.clear();
    this.restored.clear();
    readWorld(state, this);
  }
}
