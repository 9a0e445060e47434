// ArcSketch player for JavaScript. MIT licence. arcsketch.d.mts describes what a game uses.
// Units: px with y down, ms, degrees clockwise from +x.
//
//     const shot = load(exported).launch("lob", { caster, target });
//     shot.step(dt);
//     for (const body of shot.bodies) draw(body.sample(pose), body.frame());

/** @import { Aim, ClipData, ExportData, FiredEvent, PlayOptions, SpawnData, SpriteData } from "./arcsketch.mjs" */

const INSTANT = 1e-6; // ms; closer times are one moment, so rounding cannot move a seam or an event across a frame
const SHORTEST = 0.01; // px; a shorter vector has no length, and points along +x
const RADIANS = Math.PI / 180;
const POSE_FIELDS = /** @type {const} */ (["x", "y", "angle", "size", "alpha", "r", "g", "b"]);

/** @param {number} degrees */
const wrap180 = (degrees) => degrees - 360 * Math.ceil((degrees - 180) / 360);
/** @param {number} degrees */
const cos = (degrees) => Math.cos(degrees * RADIANS);
/** @param {number} degrees */
const sin = (degrees) => Math.sin(degrees * RADIANS);
/** @param {number} x @param {number} y */
const direction = (x, y) => Math.atan2(y, x) / RADIANS;
/** A step that is negative or not finite counts as 0. @param {number} dt */
const usableStep = (dt) => (dt > 0 && dt < Infinity ? dt : 0);
/** @param {number} time */
const instantOf = (time) => Math.floor(time / INSTANT + 0.5);
/** @param {number} x @param {number} y */
function axis(x, y) {
  const length = Math.sqrt(x * x + y * y);
  if (length < SHORTEST) return { length: 0, angle: 0, x: 1, y: 0 };
  return { length, angle: wrap180(direction(x, y)), x: x / length, y: y / length };
}

export class Pose {
  x = 0; y = 0; angle = 0; size = 1; alpha = 1; r = 1; g = 1; b = 1;
}

/** Keys as flat rows of a time, the values, and their change in each ms, with an index of equal buckets of time. */
class Table {
  /** @param {Record<string, number>[]} keys @param {string[]} fields */
  constructor(keys, fields) {
    this.width = 1 + 2 * fields.length;
    this.end = keys[keys.length - 1].t;
    this.buckets = new Int32Array(16 * keys.length + 1);
    this.perMs = this.end > 0 ? (this.buckets.length - 1) / this.end : 0;
    this.rows = new Float64Array((keys.length + 1) * this.width).fill(Infinity);
    keys.forEach((key, i) => {
      const next = keys[i + 1];
      const rates = fields.map((field) => (next ? (next[field] - key[field]) / (next.t - key.t) : 0));
      this.rows.set([key.t, ...fields.map((field) => key[field]), ...rates], i * this.width);
      if (next) this.buckets.fill(i * this.width, (key.t * this.perMs | 0) + 1, (next.t * this.perMs | 0) + 1);
    });
  }

  /** The start of the row in force at a time of 0 or more. @param {number} t */
  find(t) {
    if (this.end === 0) return 0;
    let row = this.buckets[(t < this.end ? t : this.end) * this.perMs | 0];
    while (t >= this.rows[row + this.width]) row += this.width;
    return row;
  }
}

/**
 * When a clip's events or spawns fire: those of the first pass, then those of a cycle that repeats.
 * @template {{t: number}} T
 */
class Schedule {
  /** @param {Clip} clip @param {T[]} items */
  constructor(clip, items) {
    const { duration, loopStart } = clip.data;
    this.passes = clip.pingPong ? 2 : 1;
    this.cycleTime = clip.period * this.passes;
    this.cycleStart = items.length;
    this.firings = items.map((item) => ({ item, time: item.t, pass: 0 }));
    const recurring = items.filter(({ t }) => clip.period > 0 && (t > loopStart || loopStart === 0));
    // At a turning point, a firing belongs to the pass that arrives there.
    for (const item of clip.pingPong ? [...recurring].reverse() : [])
      if (item.t < duration) this.firings.push({ item, time: 2 * duration - item.t, pass: 1 });
    for (const item of recurring)
      if (!clip.pingPong || item.t > loopStart)
        this.firings.push({ item, time: item.t + this.cycleTime, pass: this.passes });
  }
}

/** Reads a schedule in order. @template {{t: number}} T */
class Cursor {
  index = 0; cycles = 0; time = 0; pass = 0;

  /** @param {Schedule<T>} schedule */
  constructor(schedule) { this.schedule = schedule; }

  /** The next item that is due by this clip time, whose own `time` and `pass` are then set. @param {number} until */
  next(until) {
    const { firings, cycleStart, cycleTime, passes } = this.schedule;
    if (this.index === firings.length) return null;
    const firing = firings[this.index];
    this.time = firing.time + this.cycles * cycleTime;
    if (this.time > until + INSTANT) return null;
    this.pass = firing.pass + this.cycles * passes;
    if (++this.index === firings.length) [this.index, this.cycles] = [cycleStart, this.cycles + 1];
    return firing.item;
  }
}

class Clip {
  /** @param {ClipData} data @param {SpriteData | null} sprite */
  constructor(data, sprite) {
    this.data = data;
    this.name = data.name;
    this.sprite = sprite;
    this.duration = data.duration;
    this.life = data.life < 0 ? Infinity : data.life;
    this.period = data.after === "stop" || data.after === "continue" ? 0 : data.duration - data.loopStart;
    this.pingPong = data.after === "pingpong";
    this.facesTravel = data.facing === "travel";
    this.axis = axis(data.toX - data.fromX, data.toY - data.fromY);
    this.keys = new Table(data.keys, ["x", "y", "angle"]);
    this.looks = new Table(data.looks, ["size", "alpha", "r", "g", "b"]);
    this.events = new Schedule(this, data.events);
    this.spawns = new Schedule(this, data.spawns);
    /** @type {Map<string, number>} */ this.spawnCounts = new Map();
    for (const { clip } of data.spawns) this.spawnCounts.set(clip, (this.spawnCounts.get(clip) ?? 0) + 1);
    const first = this.sample(new Pose(), data.loopStart), last = data.keys[data.keys.length - 1];
    this.perPass = { x: last.x - first.x, y: last.y - first.y, angle: last.angle - first.angle };
  }

  /** @param {Pose} pose @param {number} time */
  sample(pose, time) {
    if (time > this.duration) this.sampleIn(pose, time, this.passAt(time));
    else this.read(pose, time > 0 ? time : 0);
    return pose;
  }

  /** A seam belongs to the earlier pass. @param {number} time */
  passAt(time) {
    const beyond = time - this.duration - INSTANT;
    return beyond > 0 && this.period > 0 ? Math.ceil(beyond / this.period) : 0;
  }

  /**
   * Kept short so that engines inline it: a real call would box its numbers.
   * @param {Pose} pose @param {number} time @param {number} pass
   */
  sampleIn(pose, time, pass) {
    if (pass === 0 && time <= this.duration) this.read(pose, time);
    else this.sampleBeyond(pose, time, pass);
  }

  /** @param {Pose} pose @param {number} time @param {number} pass */
  sampleBeyond(pose, time, pass) {
    const { after, loopStart, exitVx, exitVy } = this.data;
    const beyond = time - this.duration, into = beyond - (pass - 1) * this.period;
    const backwards = this.pingPong && pass % 2 === 1;
    this.read(pose, pass === 0 ? this.duration : Math.max(0, backwards ? this.duration - into : loopStart + into));
    if (backwards && this.facesTravel) pose.angle += 180;
    pose.x += after === "chain" ? pass * this.perPass.x : after === "continue" ? (exitVx * beyond) / 1000 : 0;
    pose.y += after === "chain" ? pass * this.perPass.y : after === "continue" ? (exitVy * beyond) / 1000 : 0;
  }

  /** @param {Pose} pose @param {number} t */
  read(pose, t) {
    const keys = this.keys.rows, k = this.keys.find(t), sinceKey = t - keys[k];
    pose.x = keys[k + 1] + keys[k + 4] * sinceKey;
    pose.y = keys[k + 2] + keys[k + 5] * sinceKey;
    pose.angle = keys[k + 3] + keys[k + 6] * sinceKey;
    const looks = this.looks.rows, l = this.looks.find(t), sinceLook = t > looks[l] ? t - looks[l] : 0;
    pose.size = looks[l + 1] + looks[l + 6] * sinceLook;
    pose.alpha = looks[l + 2] + looks[l + 7] * sinceLook;
    pose.r = looks[l + 3] + looks[l + 8] * sinceLook;
    pose.g = looks[l + 4] + looks[l + 9] * sinceLook;
    pose.b = looks[l + 5] + looks[l + 10] * sinceLook;
  }
}

/** A shot's time, and its target, which goes in a straight line during a step. */
class Clock {
  since = 0; now = 0;

  /** @param {number} x @param {number} y */
  constructor(x, y) {
    this.oldX = this.x = this.nextX = x;
    this.oldY = this.y = this.nextY = y;
  }

  /** @param {number} time */
  toGo(time) { return time + INSTANT >= this.now ? 0 : Math.min(1, (this.now - time) / (this.now - this.since)); }
  /** @param {number} time */
  targetX(time) { return this.x + (this.oldX - this.x) * this.toGo(time); }
  /** @param {number} time */
  targetY(time) { return this.y + (this.oldY - this.y) * this.toGo(time); }
}

class Body {
  /** @type {any} */ user = null;
  /** @type {Body[]} */ children = [];
  /** @type {{body: Body, x: number, y: number} | null} */ attachedTo = null;
  /** @type {{x: number, y: number} | null} */ finalHoming = null;
  /** @type {Map<string, number> | null} */ fired = null;

  /**
   * A `side` of 0 lets the clip choose its own.
   * @param {Clip} clip @param {Clock} clock @param {number} start @param {number} number @param {Aim} aim
   * @param {number} side
   */
  constructor(clip, clock, start, number, { caster, target, bend = 1 }, side) {
    const { data, axis: drawn } = clip;
    let line = axis(target.x - caster.x, target.y - caster.y), k = 1;
    if (data.fit === "move" || drawn.length === 0 || line.length === 0) {
      line = side < 0 ? axis(data.fromX - data.toX, data.toY - data.fromY) : drawn;
    } else {
      if (side === 0 && data.upright && drawn.x * line.x < -1e-12) side = -1;
      if (data.fit !== "turn") k = line.length / drawn.length;
    }
    this.clip = clip;
    this.side = side || 1;
    this.number = number;
    this.clock = clock;
    this.line = line;
    this.kx = k;
    this.ky = (data.fit === "scale" ? k : 1) * bend * this.side;
    this.slowness = data.keep === "speed" ? k : 1;
    this.start = start;
    this.end = start + clip.life * this.slowness;
    this.homingEnd = start + clip.duration * this.slowness;
    this.aim = { x: caster.x, y: caster.y, targetX: target.x, targetY: target.y };
    this.targetAtStart = { x: clock.targetX(start), y: clock.targetY(start) };
    this.events = new Cursor(clip.events);
    this.spawns = new Cursor(clip.spawns);
    this.isNew = true;
  }

  get age() { return Math.max(0, this.clock.now - this.start); }
  get alive() { return this.clock.now <= this.end + INSTANT; }

  remove() { this.end = Math.min(this.end, this.clock.now - 2 * INSTANT); }

  /** @param {Pose} pose @param {number} [age] */
  sample(pose, age = this.age) {
    const time = age > 0 ? age / this.slowness : 0;
    this.sampleIn(pose, time, this.clip.passAt(time));
    return pose;
  }

  frame() { return this.clip.sprite ? frameAt(this.clip.sprite, this.age, this.number) : 0; }

  /** @param {Pose} pose @param {number} time @param {number} pass */
  sampleIn(pose, time, pass) {
    const { clip, attachedTo } = this;
    let { x, y } = this.aim;
    if (attachedTo) {
      attachedTo.body.sample(pose, this.start + time * this.slowness - attachedTo.body.start);
      x += pose.x - attachedTo.x;
      y += pose.y - attachedTo.y;
    }
    clip.sampleIn(pose, time, pass);
    this.place(pose);
    pose.x += x;
    pose.y += y;
    if (clip.data.homing && clip.duration > 0) this.home(pose, Math.min(1, time / clip.duration));
  }

  /** Turns a pose as drawn into one under the aim, measured from the caster. @param {Pose} pose */
  place(pose) {
    const { clip, line, kx, ky } = this, drawn = clip.axis;
    const dx = pose.x - clip.data.fromX, dy = pose.y - clip.data.fromY;
    const along = (dx * drawn.x + dy * drawn.y) * kx, across = (dy * drawn.x - dx * drawn.y) * ky;
    pose.x = along * line.x - across * line.y;
    pose.y = along * line.y + across * line.x;
    if (clip.facesTravel) {
      const local = pose.angle - drawn.angle, mirrored = ky < 0 ? -local : local;
      pose.angle = line.angle + mirrored;
      if (kx !== Math.abs(ky)) pose.angle += wrap180(direction(kx * cos(local), ky * sin(local)) - mirrored);
    }
  }

  /** @param {Pose} pose @param {number} fraction */
  home(pose, fraction) {
    const time = this.start + (this.homingEnd - this.start) * fraction;
    const final = fraction === 1 ? this.finalHoming : null;
    const movedX = (final ? final.x : this.clock.targetX(time)) - this.targetAtStart.x;
    const movedY = (final ? final.y : this.clock.targetY(time)) - this.targetAtStart.y;
    pose.x += movedX * fraction;
    pose.y += movedY * fraction;
    const x = this.line.length * cos(pose.angle) + movedX;
    const y = this.line.length * sin(pose.angle) + movedY;
    if (this.clip.facesTravel && x * x + y * y >= SHORTEST * SHORTEST)
      pose.angle += wrap180(direction(x, y) - pose.angle);
  }

  /** @param {SpawnData} spawn @param {Clip} clip @param {number} start @param {Pose} origin */
  spawn(spawn, clip, start, origin) {
    const { side, line, clock } = this;
    let x = this.aim.targetX + clock.targetX(start) - this.targetAtStart.x - origin.x;
    let y = this.aim.targetY + clock.targetY(start) - this.targetAtStart.y - origin.y;
    if (spawn.aim === "drawn") [x, y] = [(clip.data.toX - clip.data.fromX) * side, clip.data.toY - clip.data.fromY];
    else if (spawn.aim === "heading" || x * x + y * y < SHORTEST * SHORTEST)
      [x, y] = [cos(origin.angle) * clip.axis.length, sin(origin.angle) * clip.axis.length];
    const turnX = cos(spawn.turn), turnY = sin(spawn.turn) * side, across = spawn.y * side;
    const caster = {
      x: origin.x + spawn.x * line.x - across * line.y,
      y: origin.y + spawn.x * line.y + across * line.x,
    };
    const target = { x: caster.x + x * turnX - y * turnY, y: caster.y + x * turnY + y * turnX };
    const earlier = (this.fired ??= new Map()).get(clip.name) ?? 0;
    this.fired.set(clip.name, earlier + 1);
    const number = (this.number * (this.clip.spawnCounts.get(clip.name) ?? 1) + earlier) % 2 ** 32;
    const choosesSide = spawn.aim === "target" && this.clip.data.visible;
    const child = new Body(clip, clock, start, number, { caster, target, bend: spawn.bend }, choosesSide ? 0 : side);
    if (spawn.attach) child.attachedTo = { body: this, x: origin.x, y: origin.y };
    this.children.push(child);
  }
}

class Shot {
  /** @type {Body[]} */ bodies = [];
  /** @type {Body[]} */ spawned = [];
  /** @type {(Omit<FiredEvent, "body"> & {body: Body})[]} */ events = [];
  done = false;
  #pose = new Pose();

  /** @param {Library} library @param {Body} root */
  constructor(library, root) {
    this.library = library;
    this.root = root;
  }

  /** @param {number} x @param {number} y */
  moveTarget(x, y) {
    this.root.clock.nextX = x;
    this.root.clock.nextY = y;
  }

  /** @param {number} dt */
  step(dt) {
    const clock = this.root.clock;
    [clock.since, clock.oldX, clock.oldY] = [clock.now, clock.x, clock.y];
    [clock.now, clock.x, clock.y] = [clock.now + usableStep(dt), clock.nextX, clock.nextY];
    this.events = [];
    this.spawned = [];
    this.done = !this.#advance(this.root);
    this.events.sort((a, b) => instantOf(a.time) - instantOf(b.time));
    this.spawned.sort((a, b) => instantOf(a.start) - instantOf(b.start));
    this.bodies = this.bodies.concat(this.spawned).filter((body) => body.alive);
  }

  /** Returns whether it, or any of its offspring, is alive. @param {Body} body @returns {boolean} */
  #advance(body) {
    const { clock, events, spawns } = body, pose = this.#pose;
    if (body.isNew && body.clip.data.visible) this.spawned.push(body);
    body.isNew = false;
    if (body.attachedTo) body.end = Math.min(body.end, body.attachedTo.body.end);
    if (clock.now >= body.homingEnd)
      body.finalHoming ??= { x: clock.targetX(body.homingEnd), y: clock.targetY(body.homingEnd) };
    const until = (Math.min(clock.now, body.end) - body.start) / body.slowness;
    for (let event; (event = events.next(until)); ) {
      body.sampleIn(pose, events.time, events.pass);
      const time = body.start + events.time * body.slowness;
      this.events.push({ name: event.name, time, x: pose.x, y: pose.y, body });
    }
    for (let spawn; (spawn = spawns.next(until)); ) {
      body.sampleIn(pose, spawns.time, spawns.pass);
      body.spawn(spawn, this.library.clip(spawn.clip), body.start + spawns.time * body.slowness, pose);
    }
    if (body.children.length > 0) body.children = body.children.filter((child) => this.#advance(child));
    return body.alive || body.children.length > 0;
  }
}

class Library {
  /** @type {Map<string, number>} */ #launches = new Map();

  /** @param {ExportData} data */
  constructor(data) {
    if (data.format !== "arcsketch") throw new Error("Not an ArcSketch export");
    if (data.version !== 1)
      throw new Error(
        `This ArcSketch export is version ${data.version}, and the JavaScript player plays only version 1`,
      );
    this.sprites = new Map(data.sprites.map((sprite) => [sprite.name, sprite]));
    this.clips = new Map(data.clips.map((clip) => [clip.name, new Clip(clip, this.sprites.get(clip.sprite) ?? null)]));
  }

  /** @param {string} name */
  clip(name) {
    const clip = this.clips.get(name);
    if (!clip) throw new Error(`There is no clip "${name}"`);
    return clip;
  }

  /** @param {string} name @param {Aim} [aim] */
  launch(name, aim) {
    const clip = this.clip(name), { fromX, fromY, toX, toY } = clip.data, number = this.#launches.get(name) ?? 0;
    aim ??= { caster: { x: fromX, y: fromY }, target: { x: toX, y: toY } };
    this.#launches.set(name, number + 1);
    return new Shot(this, new Body(clip, new Clock(aim.target.x, aim.target.y), 0, number, aim, 0));
  }
}

/** @param {ExportData | string} exported */
export const load = (exported) => new Library(typeof exported === "string" ? JSON.parse(exported) : exported);

/** @param {SpriteData} sprite @param {number} age @param {number} number */
export function frameAt({ play, frames }, age, number) {
  if (frames.length < 2) return 0;
  if (play === "order") return number % frames.length;
  if (play === "random") {
    const prime = 67108859, hash = (number * 40503 + 12345) % prime, again = (hash * hash + 7) % prime;
    return ((again * again + 7) % prime) % frames.length;
  }
  let left = age + INSTANT, total = 0, frame = 0;
  for (let i = 0; i < frames.length; i++) total += frames[i].time;
  if (play === "loop") left = total > 0 ? left % total : 0;
  while (frame + 1 < frames.length && left >= frames[frame].time) left -= frames[frame++].time;
  return frame;
}

/** Never 0, so that progress can be counted in durations. @param {Clip} clip */
const lengthOf = (clip) => Math.max(clip.duration, 0.001);
/** @param {number} degrees */
const wholeTurns = (degrees) => degrees - wrap180(degrees);
/** @param {Pose} pose @param {Pose} other @param {number} fraction */
function moveTowards(pose, other, fraction) {
  for (const field of POSE_FIELDS) pose[field] += (other[field] - pose[field]) * fraction;
}

/** A clip or a blend that an Animator is playing. */
class Layer {
  progress = 0; // in durations
  age = 0;
  turns = 0;
  finished = false;
  #part = new Pose();
  #mean = new Pose();

  /** @param {{clip: Clip, weight: number}[]} parts @param {number} speed @param {number} fade */
  constructor(parts, speed, fade) {
    this.parts = parts.map(({ clip, weight }) => (
      { clip, weight, share: 0, events: new Cursor(clip.events), spawns: new Cursor(clip.spawns) }));
    this.speed = Math.max(0, speed);
    this.fade = fade;
    this.lead = this.weigh();
  }

  /** Shares out the weights, and returns the heaviest part. */
  weigh() {
    const total = this.parts.reduce((sum, part) => sum + Math.max(0, part.weight), 0);
    for (const part of this.parts) part.share = total > 0 ? Math.max(0, part.weight) / total : 1 / this.parts.length;
    return this.parts.reduce((lead, part) => (part.share > lead.share ? part : lead));
  }

  /** The angle runs on across the seams of a loop, where a leap of 360° would show in a fade. @param {Clip} clip */
  #poseOf(clip) {
    const time = Math.min(this.progress * lengthOf(clip), clip.life);
    clip.sample(this.#part, time);
    if (!clip.pingPong) this.#part.angle += clip.passAt(time) * wholeTurns(clip.perPass.angle);
    return this.#part;
  }

  pose() {
    const leading = this.#poseOf(this.lead.clip).angle;
    let counted = 0, x = 0, y = 0;
    for (const { clip, share } of this.parts) {
      if (share === 0) continue;
      const pose = this.#poseOf(clip);
      counted += share;
      moveTowards(this.#mean, pose, share / counted);
      x += cos(pose.angle - leading) * share;
      y += sin(pose.angle - leading) * share;
    }
    this.#mean.angle = leading + direction(x, y) + this.turns;
    return this.#mean;
  }

  /** Adds the whole turns that bring its angle nearest to this one. @param {number} angle */
  turnTowards(angle) { this.turns += wholeTurns(angle - this.pose().angle); }
}

export class Animator {
  /** @type {string[]} */ events = [];
  /** @type {SpawnData[]} */ spawns = [];
  /** Each fades in over all before it. @type {Layer[]} */ #layers = [];

  /** @param {Library} library */
  constructor(library) { this.library = library; }

  get finished() { return this.#layers.at(-1)?.finished ?? false; }

  /** @param {string} clip @param {PlayOptions} [options] */
  play(clip, options) { this.playBlend([{ clip, weight: 1 }], options); }

  /** @param {{clip: string, weight: number}[]} parts @param {PlayOptions} [options] */
  playBlend(parts, { speed = 1, fade = 0, restart = false } = {}) {
    const playing = this.#layers.at(-1)?.parts ?? [];
    const same = playing.length === parts.length && playing.every(({ clip }, i) => clip.name === parts[i].clip);
    if (same && !restart && !this.finished) return;
    const layer = new Layer(parts.map(({ clip, weight }) => ({ clip: this.library.clip(clip), weight })), speed, fade);
    if (fade > 0 && playing.length > 0) layer.turnTowards(this.sample(new Pose()).angle);
    else this.#layers = [];
    this.#layers.push(layer);
  }

  /** @param {string} clip @param {number} weight */
  setWeight(clip, weight) {
    const layer = this.#layers.at(-1), part = layer?.parts.find((each) => each.clip.name === clip);
    if (!layer || !part) throw new Error(`Clip "${clip}" is not playing`);
    const { angle } = layer.pose();
    part.weight = weight;
    layer.lead = layer.weigh();
    layer.turnTowards(angle);
  }

  /** @param {number} dt */
  advance(dt) {
    this.events = [];
    this.spawns = [];
    for (const layer of this.#layers) {
      const duration = layer.parts.reduce((sum, part) => sum + part.share * lengthOf(part.clip), 0);
      layer.progress += (usableStep(dt) * layer.speed) / duration;
      layer.age += usableStep(dt);
    }
    for (let i = this.#layers.length - 1; i > 0; i--)
      if (this.#layers[i].age >= this.#layers[i].fade) i -= this.#layers.splice(0, i).length;
    const newest = this.#layers.at(-1);
    if (!newest || newest.finished) return false;
    for (const part of newest.parts) {
      const until = Math.min(newest.progress * lengthOf(part.clip), part.clip.life), leads = part === newest.lead;
      for (let event; (event = part.events.next(until)); ) if (leads) this.events.push(event.name);
      for (let spawn; (spawn = part.spawns.next(until)); ) if (leads) this.spawns.push(spawn);
      if (leads) newest.finished = until + INSTANT >= part.clip.life;
    }
    return newest.finished;
  }

  /** @param {Pose} pose */
  sample(pose) {
    const layers = this.#layers;
    for (let i = 0; i < layers.length; i++) moveTowards(pose, layers[i].pose(), i ? layers[i].age / layers[i].fade : 1);
    return pose;
  }
}
