import { Moment } from "./moment.mjs";
import { INSTANT, LONGEST_JUMP, ROUNDING, SHORTEST, RADIANS, clamp, cos, direction, norm, sin } from "./numbers.mjs";
import { Schedule } from "./schedule.mjs";
import { Table } from "./table.mjs";
/** @import { ClipData, SpawnData, TrailData } from "../arcsketch.mjs" */
/** @import { Art } from "./art.mjs" */
/** @import { Pose } from "./moment.mjs" */

/** A spawn with its defaults filled in. */
export class Spawn {
  /**
   * @param {SpawnData} data @param {Clip} child @param {number} alike how many of the parent's spawns name that clip
   */
  constructor(data, child, alike) {
    this.child = child;
    this.alike = alike;
    this.aim = data.aim;
    this.aimsAtRoot = data.aim === "root" || data.aim === "once";
    this.fromTarget = data.origin === "target";
    this.turn = data.turn;
    this.turnX = cos(data.turn);
    this.turnY = sin(data.turn);
    this.bend = data.bend;
    this.x = data.x;
    this.y = data.y;
    this.attach = data.attach ?? false;
    this.turnWith = this.attach && (data.turnWith ?? false);
    this.rate = data.rate ?? 1;
    this.reach = data.reach ?? 1;
    this.size = data.size ?? 1;
    this.r = data.r ?? 1;
    this.g = data.g ?? 1;
    this.b = data.b ?? 1;
    this.inherit = data.inherit ?? true;
    this.out = data.out ?? 0;
    this.alongAim = data.alongAim ?? false;
    this.aimLag = data.aimLag ?? 0;
    this.mirror = data.mirror ?? false;
    this.until = data.until ?? -1;
  }
}

/** @param {TrailData} data */
const withTrailDefaults = (data) => ({
  beam: false, hits: false, core: 0, jag: 0, jagTime: 50, weave: 0, weaveLength: 160, strands: 1, moteSpacing: 0,
  moteSize: 1, flow: 0, ...data,
});
/** @typedef {ReturnType<typeof withTrailDefaults>} Trail */

/**
 * The degrees that take a nose from its heading over the ground to its movement on the screen.
 * @param {number} heading @param {number} pitch @param {number} groundScale @param {number} heightScale
 */
export function noseTurn(heading, pitch, groundScale, heightScale) {
  const run = cos(pitch) * groundScale, climb = sin(pitch) * heightScale;
  const ahead = run - climb * sin(heading), aside = Math.abs(climb * cos(heading));
  // Thrown up or down the screen it turns right round where the two speeds cancel. This spreads that over a moment.
  const ease = Math.max(0.15 * (run + Math.abs(climb)) - norm(ahead, aside), 0);
  return Math.atan2(aside + ease, ahead) / RADIANS * (cos(heading) > -ROUNDING === climb < 0 ? 1 : -1);
}

const drawnMoment = new Moment();

/** A clip with all that can be worked out before it is launched. */
export class Clip {
  /** @type {Spawn[]} */ spawns = [];
  /** @type {Clip | null} */ onHit = null;
  spawnsVisible = false; spawnsInvisible = false;
  /** The most clip time that a spawn aimed once looks back. */ longestLag = 0;
  /** What each pass moves a chain by. */ chainX = 0; chainY = 0;
  /** Whether any two keys are in different places. */ moves = false;
  /** In `dt` ms of clip time it moves by `topSpeed * dt + leap` at most. */ topSpeed = 0; leap = 0;

  /** @param {ClipData} data @param {Art} art @param {number} scale */
  constructor(data, art, scale) {
    this.data = data;
    this.name = data.name;
    this.art = art;
    this.sprite = art.sprite;
    this.scale = scale;
    this.visible = data.visible;
    this.values = Object.freeze(Object.fromEntries((data.data ?? []).map(({ name, type, number = 0, text = "" }) => (
      [name, type === "text" ? text : type === "flag" ? number !== 0 : number]))));

    this.duration = data.duration;
    this.loopStart = data.loopStart;
    this.life = data.life < 0 ? Infinity : data.life;
    this.period = data.after === "stop" || data.after === "continue" ? 0 : data.duration - data.loopStart;
    this.pingPong = data.after === "pingpong";
    this.chains = data.after === "chain";
    this.fliesOn = data.after === "continue";
    /** In px a ms. */ this.exitX = data.exitVx / 1000;
    this.exitY = data.exitVy / 1000;

    this.fromX = data.fromX;
    this.fromY = data.fromY;
    this.spanX = data.toX - data.fromX;
    this.spanY = data.toY - data.fromY;
    const length = norm(this.spanX, this.spanY);
    this.length = length < SHORTEST ? 0 : length;
    this.unitX = this.length > 0 ? this.spanX / length : 1;
    this.unitY = this.length > 0 ? this.spanY / length : 0;
    this.angle = direction(this.unitX, this.unitY);
    this.fit = data.fit;
    this.keepsSpeed = data.keep === "speed";
    this.upright = data.upright;
    this.facesTravel = data.facing === "travel";
    /** Played against the target, it takes that as its own. */
    this.takesRoot = !data.visible || data.fit === "move";

    this.leavesStage = data.leavesStage ?? false;
    this.seeks = data.seeks ?? false;
    this.homes = data.homing && !this.seeks;
    this.turnRate = data.turnRate ?? 180;
    this.seekStart = data.seekStart ?? 0;
    this.seekEnd = data.seekEnd === undefined || data.seekEnd < 0 ? Infinity : data.seekEnd;

    this.keys = new Table(data.keys, ["x", "y", "angle"]);
    /** The cosine and sine of each key's angle, at the start of its row. */
    this.headings = this.keys.rows.map((_, i, rows) => (i % 7 === 0 ? cos(rows[i + 3]) : sin(rows[i + 2])));
    this.looks = new Table(data.looks, ["size", "alpha", "r", "g", "b"]);
    this.heights = data.heights?.length ? new Table(data.heights, ["z", "pitch", "rotation"]) : null;
    this.largestSize = data.looks.reduce((most, { size }) => Math.max(most, size), 0);
    /** It flies straight, and neither turns nor changes its looks. */
    this.slides = data.keys.length === 2 && this.keys.rows[6] === 0 && this.period === 0 && this.looks.end === 0;
    this.eventSchedule = new Schedule(this, data.events);
    this.spawnSchedule = new Schedule(this, data.spawns);
    /** What a pass adds to its angle. */ this.passTurn = this.#measure();

    const radius = data.hitRadius ?? -1;
    this.hitRadius = !data.visible ? 0 : radius >= 0 ? radius : this.moves ? 6 * scale : 0;
    this.hitFrom = data.hitFrom ?? 0;
    this.shadow = data.shadow ?? false;
    this.trail = data.visible && data.trail ? withTrailDefaults(data.trail) : null;
    this.showsSprite = this.trail?.head ?? true;
    /** A homing beam is aimed anew at each instant. */ this.aimsAfresh = this.homes && (this.trail?.beam ?? false);
    /** How long its trail outlives it. */ this.tailTime = this.trail && !this.trail.beam ? this.trail.length : 0;
    /** Whether it can matter to a world while it is not among the live, visible bodies. */
    this.lingers = !data.visible || this.trail !== null || data.spawns.length > 0 || this.seeks;
  }

  #measure() {
    const { keys } = this.data, last = keys[keys.length - 1], at = drawnMoment;
    at.time = this.loopStart;
    this.readKey(this.fold(at));
    if (this.chains) [this.chainX, this.chainY] = [last.x - at.x, last.y - at.y];
    let jumps = this.period > 0 && !this.chains && !this.pingPong ? norm(last.x - at.x, last.y - at.y) : 0;
    let speed = this.fliesOn ? norm(this.exitX, this.exitY) : 0;
    for (let i = 1; i < keys.length; i++) {
      const moved = norm(keys[i].x - keys[i - 1].x, keys[i].y - keys[i - 1].y), span = keys[i].t - keys[i - 1].t;
      this.moves ||= moved > 0;
      if (span > LONGEST_JUMP) speed = Math.max(speed, moved / span);
      else jumps += moved;
    }
    this.topSpeed = speed + (this.period > 0 ? jumps / this.period : 0);
    this.leap = 2 * jumps;
    return last.angle - at.angle;
  }

  /** Finds the clips that it launches. @param {(name: string) => Clip} find */
  link(find) {
    /** @type {Map<string, number>} */ const counts = new Map();
    for (const { clip } of this.data.spawns) counts.set(clip, (counts.get(clip) ?? 0) + 1);
    this.spawns = this.data.spawns.map((spawn) => new Spawn(spawn, find(spawn.clip), counts.get(spawn.clip) ?? 1));
    this.onHit = this.data.onHit ? find(this.data.onHit) : null;
    for (const { child, aim, aimLag } of this.spawns) {
      this.spawnsVisible ||= child.visible;
      this.spawnsInvisible ||= !child.visible;
      if (aim === "once") this.longestLag = Math.max(this.longestLag, this.pingPong ? this.duration : aimLag);
    }
  }

  /** The clip as it was drawn. @param {Pose} pose @param {number} time */
  sample(pose, time) {
    const at = drawnMoment;
    at.time = time > 0 ? time : 0;
    this.readKey(this.fold(at));
    this.readHeight(at);
    this.readLook(at, pose);
    pose.x = at.x;
    pose.y = at.y - at.z;
    pose.z = at.z;
    pose.angle = at.angle + (at.pitch === 0 ? 0 : noseTurn(at.angle - at.rotation, at.pitch, 1, 1));
    return pose;
  }

  /** Sets `t` and `pass` from `time`. A seam belongs to the earlier pass. @param {Moment} at */
  fold(at) {
    const beyond = at.time - this.duration;
    if (beyond <= INSTANT || this.period <= 0) {
      at.t = Math.min(at.time, this.duration);
      at.pass = 0;
    } else {
      at.pass = Math.min(Math.ceil((beyond - INSTANT) / this.period), 1e12);
      const into = beyond - (at.pass - 1) * this.period;
      at.t = this.runsBackwards(at) ? this.duration - into : this.loopStart + into;
    }
    return at;
  }

  /** @param {Moment} at */
  runsBackwards(at) { return this.pingPong && at.pass % 2 === 1; }

  /** Sets `x`, `y` and `angle` as they were drawn. @param {Moment} at */
  readKey(at) {
    const { rows } = this.keys, row = this.keys.find(at), into = Math.max(at.t - rows[row], 0);
    const flown = this.fliesOn ? at.time - at.t : 0;
    at.x = rows[row + 1] + rows[row + 4] * into + this.chainX * at.pass + this.exitX * flown;
    at.y = rows[row + 2] + rows[row + 5] * into + this.chainY * at.pass + this.exitY * flown;
    at.angle = rows[row + 3] + rows[row + 6] * into + (this.facesTravel && this.runsBackwards(at) ? 180 : 0);
  }

  /** @param {Moment} at @param {Pose} pose */
  readLook(at, pose) {
    const { rows } = this.looks, row = this.looks.find(at), into = Math.max(at.t - rows[row], 0);
    pose.size = rows[row + 1] + rows[row + 6] * into;
    pose.alpha = rows[row + 2] + rows[row + 7] * into;
    pose.r = rows[row + 3] + rows[row + 8] * into;
    pose.g = rows[row + 4] + rows[row + 9] * into;
    pose.b = rows[row + 5] + rows[row + 10] * into;
  }

  /** Sets `z`, `pitch` and `rotation`. The pitch is that of the way it is going. @param {Moment} at */
  readHeight(at) {
    at.z = at.pitch = at.rotation = 0;
    if (!this.heights) return;
    const { rows } = this.heights, row = this.heights.find(at), into = Math.max(at.t - rows[row], 0);
    const levellingTime = 50;
    at.z = rows[row + 1] + rows[row + 4] * into;
    at.pitch = rows[row + 2] + rows[row + 5] * into;
    at.rotation = rows[row + 3] + rows[row + 6] * into;
    if (this.runsBackwards(at)) at.pitch = -at.pitch;
    else if (at.pass === 0 && (this.fliesOn || this.seeks))
      at.pitch *= clamp(1 - (at.time - at.t) / levellingTime, 0, 1);
  }
}
