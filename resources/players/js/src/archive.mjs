import { Flight, LISTED_ALIVE, LISTED_ENDED } from "./flight.mjs";
import { Launch } from "./launch.mjs";
import { Records } from "./lists.mjs";
import { Waypoint } from "./moment.mjs";
import { Course } from "./steering.mjs";
/** @import { WorldState } from "../arcsketch.mjs" */
/** @import { World } from "./world.mjs" */

// Saves a world as flat lists of finite numbers and of clip names. One walk serves both ways: a tape takes each value,
// and returns it if it is writing, or the saved one if it is reading.

const ENDLESS = 1e300; // stands for Infinity, which JSON lacks
const fieldsOf = (/** @type {string} */ names) => names.split(/\s+/);
const WORLD_FIELDS = fieldsOf("stepStart time lastBodyId lastShotId dropped invisibleCount");
const LAUNCH_FIELDS = fieldsOf("id team targetRadius flightCount left top right bottom moves nextX nextY lookBack");
const FLIGHT_FIELDS = fieldsOf(`casterX casterY targetX targetY bend side mirrored reach lineX lineY lineAngle
  lineLength kx ky heightScale slowness xx xy yx yy start end killedAt played rate size r g b launchHeight number id
  parentId isActor stopped follows hit listed routeX routeY homed homedX homedY lagX lagY carrierX carrierY
  carrierAngle turnsWith touched`);
const POINT_FIELDS = fieldsOf("t x y z followsJump");
const COURSE_FIELDS = fieldsOf("ticks steeredTicks tickEnd checked");
const LEG_FIELDS = fieldsOf("t x y headX headY speed");

/** @param {string} cause @returns {never} */
function refuse(cause) { throw new Error(`The state cannot be restored: ${cause}`); }

/** In whole numbers, so that all machines agree. @param {number[]} numbers @param {number} count */
function checksumOf(numbers, count) {
  let sum = count;
  for (let i = 0; i < count; i++) sum = (sum * 31 + Math.floor(Math.abs(numbers[i]) % 1e6 * 1000)) % 2147483647;
  return sum;
}

class Tape {
  next = 0;

  /** @param {number[]} numbers @param {boolean} reads */
  constructor(numbers, reads) {
    this.numbers = numbers;
    this.reads = reads;
  }

  /** @param {number} value */
  number(value) {
    if (!this.reads) this.numbers.push(value === 0 ? 0 : Math.min(value, ENDLESS));
    const saved = this.numbers[this.next++];
    return saved === ENDLESS ? Infinity : saved;
  }

  /** @param {any} record @param {string[]} fields */
  fields(record, fields) {
    for (const field of fields) {
      const value = this.number(Number(record[field]));
      if (this.reads) record[field] = typeof record[field] === "boolean" ? value !== 0 : value;
    }
  }

  /** @template T @param {Records<T>} list @param {string[]} fields */
  records(list, fields) {
    const count = this.number(list.count);
    for (let i = 0; i < count; i++) this.fields(this.reads ? list.add() : list.items[i], fields);
  }

  /** @param {Launch} launch */
  launch(launch) {
    this.fields(launch, LAUNCH_FIELDS);
    for (const route of [launch.own, launch.root]) {
      this.fields(route, ["x", "y"]);
      this.records(route.points, POINT_FIELDS);
    }
  }

  /** @param {Flight} flight */
  flight(flight) {
    const { launch } = flight, routes = [null, launch.own, launch.root];
    this.fields(flight, FLIGHT_FIELDS);
    flight.route = routes[this.number(routes.indexOf(flight.route))];
    if (this.number(+(launch.first === flight))) launch.first = flight;
    if (this.number(+!!flight.touchedRibbon)) this.fields(flight.touchedRibbon ??= new Waypoint(), POINT_FIELDS);
    if (this.number(+!!flight.traced?.count)) this.records(flight.traced ??= new Records(Waypoint), POINT_FIELDS);
    if (!this.number(+!!flight.course)) return;
    this.fields(flight.course ??= new Course(), COURSE_FIELDS);
    this.records(flight.course.legs, LEG_FIELDS);
  }

  /** As indices into `all`. @template T @param {T[]} items @param {T[]} all @param {Map<T, number>} indices */
  links(items, all, indices) {
    return Array.from({ length: this.number(items.length) }, (_, i) => all[this.number(indices.get(items[i]) ?? 0)]);
  }

  /** @param {Flight[]} flights @param {World} world */
  family(flights, world) {
    const indices = indicesOf(flights);
    for (const flight of flights) {
      flight.children = this.links(flight.children, flights, indices);
      flight.carrier = this.links(flight.carrier ? [flight.carrier] : [], flights, indices)[0] ?? null;
    }
    for (const list of [world.stepper.roots, world.unplayed, world.lingering, world.retired, world.ribboned]) {
      list.items = this.links(list.toArray(), flights, indices);
      list.count = list.items.length;
    }
  }
}

/** @template T @param {T[]} items */
const indicesOf = (items) => new Map(items.map((item, index) => [item, index]));

/** @param {World} world @returns {WorldState} */
export function saveWorld(world) {
  /** @type {Flight[]} */ const flights = [];
  world.forEachFlight((flight) => flights.push(flight));
  flights.sort((a, b) => a.id - b.id);
  const launches = indicesOf([...new Set(flights.map((flight) => flight.launch))]);
  const counted = [...world.launchCounts.keys()].filter((name) => world.library.clips.has(name));
  const names = [...new Set([...counted, ...flights.map((flight) => flight.clip.name)])];
  const nameIndices = indicesOf(names), tape = new Tape([], false);
  tape.fields(world, WORLD_FIELDS);
  for (const name of names) tape.number(world.launchCounts.get(name) ?? 0);
  tape.number(launches.size);
  for (const launch of launches.keys()) tape.launch(launch);
  tape.number(flights.length);
  for (const flight of flights) {
    tape.number(nameIndices.get(flight.clip.name) ?? 0);
    tape.number(launches.get(flight.launch) ?? 0);
    tape.flight(flight);
  }
  tape.family(flights, world);
  tape.number(checksumOf(tape.numbers, tape.next));
  return { names, numbers: tape.numbers };
}

/** Throws before it reads anything into a world. @param {WorldState} state @param {World} world */
export function checkState(state, world) {
  const numbers = state?.numbers;
  if (!Array.isArray(numbers) || !Array.isArray(state.names) || !numbers.every(Number.isFinite)
    || numbers.at(-1) !== checksumOf(numbers, numbers.length - 1)) refuse("it is damaged");
  for (const name of state.names) if (!world.library.clips.has(name)) refuse(`there is no clip "${name}"`);
}

/** Into a world that has been emptied. @param {WorldState} state @param {World} world */
export function readWorld({ names, numbers }, world) {
  const tape = new Tape(numbers, true);
  tape.fields(world, WORLD_FIELDS);
  for (const name of names) world.launchCounts.set(name, tape.number(0));
  const launches = Array.from({ length: tape.number(0) }, () => new Launch(world));
  for (const launch of launches) {
    tape.launch(launch);
    world.restored.set(launch.id, launch);
    if (launch.moves) world.moved.push(launch);
  }
  const flights = Array.from({ length: tape.number(0) }, () => {
    const flight = new Flight(world.library.clip(names[tape.number(0)]), launches[tape.number(0)]);
    tape.flight(flight);
    return flight;
  });
  tape.family(flights, world);
  for (const flight of flights) {
    if (flight.id === 0 || !flight.clip.visible) continue;
    if (flight.listed === LISTED_ALIVE) world.rows.add(flight, world.rows.live);
    if (flight.listed === LISTED_ENDED) world.rows.add(flight, world.rows.ended);
  }
}
