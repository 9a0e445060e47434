import { Art } from "./art.mjs";
import { Clip } from "./clip.mjs";
import { LoneShot } from "./shot.mjs";
import { World } from "./world.mjs";
/** @import { Aim, ExportData, WorldOptions } from "../arcsketch.mjs" */

const NEWEST_VERSION = 2;

export class Library {
  /** @type {Map<string, number>} */ #launches = new Map();

  /** @param {ExportData} data */
  constructor(data) {
    if (data.format !== "arcsketch") throw new Error("Not an ArcSketch export");
    if (!(data.version >= 1 && data.version <= NEWEST_VERSION))
      throw new Error(`This ArcSketch export is version ${data.version}, and the player plays up to ${NEWEST_VERSION}`);
    this.scale = data.scale ?? 1;
    this.stageWidth = data.stageWidth ?? 1280;
    this.stageHeight = data.stageHeight ?? 720;
    this.targetX = data.targetX ?? 640;
    this.targetY = data.targetY ?? 612;
    this.targetRadius = data.targetRadius ?? 3;
    this.sprites = new Map(data.sprites.map((sprite) => [sprite.name, sprite]));
    const arts = new Map(data.sprites.map((sprite) => [sprite.name, new Art(sprite, this.scale)]));
    const noArt = new Art(null, this.scale);
    const clips = data.clips.map((clip) => new Clip(clip, arts.get(clip.sprite) ?? noArt, this.scale));
    this.clips = new Map(clips.map((clip) => [clip.name, clip]));
    for (const clip of this.clips.values()) clip.link((name) => this.clip(name));
  }

  /** @param {string} name */
  clip(name) {
    const clip = this.clips.get(name);
    if (!clip) throw new Error(`There is no clip "${name}"`);
    return clip;
  }

  /** @param {WorldOptions} [options] */
  world(options) { return new World(this, options); }

  /** @param {string} name @param {Aim} [aim] */
  launch(name, aim) {
    const number = this.#launches.get(name) ?? 0, shot = new LoneShot(this.world().begin(name, aim, { number }));
    this.#launches.set(name, number + 1);
    return shot;
  }
}

/** @param {ExportData | string} exported */
export const load = (exported) => new Library(typeof exported === "string" ? JSON.parse(exported) : exported);
