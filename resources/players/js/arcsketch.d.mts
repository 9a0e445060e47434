// Types of the ArcSketch player. Units: px with y down, ms, degrees clockwise from +x.

export interface Point { x: number; y: number }
/** `bend` multiplies the path's height above the line of fire. */
export interface Aim { caster: Point; target: Point; bend?: number }

/** Where a body is and how it looks. Make one, and have each sample fill it. */
export class Pose {
  x: number; y: number; angle: number; size: number; alpha: number; r: number; g: number; b: number;
  /** Its height. `x` and `y` are where to draw it, and the ground is `z` below that. */
  z: number;
}

/** Takes the JSON export, as text or parsed. */
export function load(exported: ExportData | string): Library;

export interface Library {
  readonly clips: ReadonlyMap<string, Clip>;
  readonly sprites: ReadonlyMap<string, SpriteData>;
  /** Throws if there is none of that name. */
  clip(name: string): Clip;
  /** What the export's lengths were multiplied by. Its art was not. */
  readonly scale: number;
  readonly stageWidth: number;
  readonly stageHeight: number;
  /** The root target of a launch with no aim. */
  readonly targetX: number;
  readonly targetY: number;
  readonly targetRadius: number;
  world(options?: WorldOptions): World;
  /** Launches into a world of its own. With no aim, it flies as drawn. */
  launch(name: string, aim?: Aim): Shot;
}

export interface WorldOptions {
  /** Of visible bodies, and again of invisible ones: 200,000 unless given. Spawns past it are dropped and counted. */
  bodyLimit?: number;
  /** For bodies that live until they leave the stage, in place of the export's. */
  stage?: { left: number; top: number; right: number; bottom: number };
}

export interface LaunchOptions {
  /** The game's own number, which its descendants share. 0 unless given. */
  team?: number;
  /** Which launch of this clip it is, for `order` and `random` sprites. Without it, the world counts. */
  number?: number;
  /** Of the root target, in place of the export's. */
  targetRadius?: number;
  /** Starts where it was drawn, against the export's target. Of the aim, only the bend counts. */
  againstTarget?: boolean;
}

/** `from` is where the circle was when the step began. With a `team`, only its bodies count. */
export interface HitOptions { from?: Point; team?: number }

/** Plain data, which JSON can hold. */
export interface WorldState { names: string[]; numbers: number[] }

/** Any number of launches. Its lists are made when they are first read after a step, so unread ones cost nothing. */
export interface World {
  readonly library: Library;
  /** Serves later launches. Earlier ones play on with theirs. */
  setLibrary(library: Library): void;
  /** It shows after the next step, which includes this moment. Throws if there is no clip of that name. */
  launch(name: string, aim?: Aim | null, options?: LaunchOptions): Launched;
  /** One that is negative or not finite counts as 0. */
  step(dt: number): void;
  /** The sum of its steps. */
  readonly time: number;
  /** The live, visible bodies after the last step, in launch order. */
  readonly bodies: readonly Body[];
  /** How many those are. */
  readonly bodyCount: number;
  /** The visible bodies launched in the last step. After a long one, some may be dead already. */
  readonly spawned: readonly Body[];
  /** The visible bodies that ended in the last step, or that the game ended just before it. */
  readonly ended: readonly Body[];
  /** The bodies whose trail or beam showed during the last step. A trail outlives its body. */
  readonly withRibbons: readonly Body[];
  /** The events of the last step, in order. */
  readonly events: readonly FiredEvent[];
  /** Whether nothing is alive or still to come. */
  readonly done: boolean;
  /** How many spawns the limit on bodies has dropped so far. */
  readonly dropped: number;
  /**
   * Visible or not. Null for one that ended before the last step, unless it still has children to play. It searches.
   */
  body(id: number): Body | null;
  /** Null for one that was done before the last step. It searches. */
  shot(id: number): Launched | null;
  /** The bodies that touched the circle in the last step, the earliest first, but none that the game has ended. */
  hits(x: number, y: number, radius: number, options?: HitOptions): Body[];
  /** Ends every body, or every body of one team. */
  clear(team?: number): void;
  /** Fills `out` with the ribbons that show now, and returns it. */
  ribbons(out: Ribbons): Ribbons;
  save(): WorldState;
  /**
   * Goes on exactly as the saved world would have, given the same export. Shots that the game holds stay good, but its
   * bodies have ended: find them again by their ids. Throws, and changes nothing, if the state is damaged or names a
   * clip that the library lacks.
   */
  restore(state: WorldState): void;
}

/** One launch in a world, with all that it spawns. Two objects may stand for one launch, so compare their ids. */
export interface Launched {
  /** Counts the world's launches from 1. */
  readonly id: number;
  readonly team: number;
  readonly world: World;
  /** Whether nothing of it is alive or still to come. */
  readonly done: boolean;
  /** Where the target will be at the end of the next step. It goes there in a straight line. */
  moveTarget(x: number, y: number): void;
  /** The target is there at once. Homing bodies go on from where they are. */
  retarget(x: number, y: number): void;
  /** Later shots leave from there, and those in flight stay their course. */
  moveCaster(x: number, y: number): void;
  /** Kills its first body, even one that has ended: nothing more is fired, and the shots fly on. */
  kill(): void;
  /** Ends all its bodies. */
  clear(): void;
}

/** Trails and beams at one instant. Keep one and fill it each frame: it allocates only when it grows. */
export class Ribbons {
  /**
   * Seven numbers to a point: x, y, half the width, and r, g, b, a, not premultiplied. It may be longer than needed.
   */
  readonly points: Float32Array;
  readonly pointCount: number;
  /**
   * In drawing order. Each is `count` points from `first`, from the tail to the head, with round joins and ends.
   * At u half widths from its line, its alpha is multiplied by q² (3 - 2q), where q = 1 - u².
   */
  readonly strips: readonly { first: number; count: number; additive: boolean }[];
  /** Sprites along the ribbons. */
  readonly motes: readonly { clip: Clip; pose: Pose; frame: number; flipped: boolean }[];
}

/**
 * A world as flat arrays: draw the shadows, then the ribbons' strips, then the batches. Keep one and fill it each
 * frame: it allocates only when it grows. Its arrays may be longer than needed, and are replaced when they grow.
 */
export class Quads {
  /** Leaves out the bodies that the game has ended. */
  fill(world: World): this;
  /**
   * Eight numbers to a vertex: x, y, then u, v in px of the sheet, and r, g, b, a, not premultiplied. Four vertices to
   * a quad: the frame's top left, top right, bottom right and bottom left. Motes are among them.
   */
  readonly vertices: Float32Array;
  readonly quadCount: number;
  /** Neighbouring quads of one sprite. Those with none have the shape of `dart`. */
  readonly batches: readonly { sprite: SpriteData | null; first: number; count: number }[];
  /** Five numbers to a black ellipse, with a ribbon's soft edge: x, y, half width, half height, alpha. */
  readonly shadows: Float32Array;
  readonly shadowCount: number;
  readonly ribbons: Ribbons;
}

/** The frame and pivot that stand in where a clip has no sprite. It has no image. */
export const dart: SpriteData;

export interface Clip {
  readonly name: string;
  readonly data: ClipData;
  /** Null where the game brings its own art. */
  readonly sprite: SpriteData | null;
  readonly duration: number;
  /** May be Infinity. */
  readonly life: number;
  /** Fills `pose` with the clip as it was drawn, and returns it. */
  sample(pose: Pose, time: number): Pose;
}

/** A launch with a world to itself. */
export interface Shot extends Launched {
  /** The first step includes time 0. One that is negative or not finite counts as 0. */
  step(dt: number): void;
  /** The live, visible bodies after the last step, in launch order. */
  readonly bodies: readonly Body[];
  /** The visible bodies launched in the last step. After a long one, some may be dead already. */
  readonly spawned: readonly Body[];
  /** The events of the last step, in order. */
  readonly events: readonly FiredEvent[];
}

/** One thing in flight. It is safe to keep: once it has ended it stays as it was at its end. */
export interface Body {
  /** Yours, for a display object or anything else. */
  user: any;
  readonly clip: Clip;
  /** Counts the world's bodies from 1, in launch order. */
  readonly id: number;
  /** The id of the body that launched it, which may be invisible. 0 if the game did. */
  readonly parent: number;
  readonly shot: Launched;
  /** The game's own values, by name. */
  readonly data: Readonly<Record<string, number | string | boolean>>;
  /** The ms since its launch, times its rate. */
  readonly age: number;
  readonly alive: boolean;
  /** By `hit()`, or by steering into the root target. */
  readonly wasHit: boolean;
  /** Within which it hits now. This and `velocity` are 0 once the world has let go of it, a step after its end. */
  readonly radius: number;
  /** In px/s. */
  readonly velocity: Point;
  /** Whether it belongs to a mirrored actor. */
  readonly mirrored: boolean;
  /** -1 where its path is mirrored, else 1. */
  readonly side: number;
  /** Of its launch, which picks the frame of an `order` or `random` sprite. */
  readonly number: number;
  /** Fills `pose` and returns it. Give another `age` only to a live body that neither homes nor steers. */
  sample(pose: Pose, age?: number): Pose;
  /** Which of `clip.sprite.frames` it shows. */
  frame(): number;
  /** Ends it, and what is attached to it. What else it has spawned flies on. */
  remove(): void;
  /** Also ends the invisible bodies that it launched and an encounter's actors, and theirs. Their shots fly on. */
  kill(): void;
  /** Removes it where `hits` last found it in this step, or else where it is, and launches its `onHit`. */
  hit(): void;
}

/** `time` is the world's, and `x`, `y` and `z` are where the body was. */
export interface FiredEvent { name: string; time: number; x: number; y: number; z: number; body: Body }

/** `fade` is in ms, and 0 cuts. Without `restart`, playing what already plays is ignored. */
export interface PlayOptions { speed?: number; fade?: number; restart?: boolean }

/** Moves one body through clips, as they were drawn, that a game chooses as it runs. */
export class Animator {
  constructor(library: Library);
  play(clip: string, options?: PlayOptions): void;
  /** The parts keep in step, each at the same fraction of its own duration. */
  playBlend(parts: { clip: string; weight: number }[], options?: PlayOptions): void;
  setWeight(clip: string, weight: number): void;
  /** Returns whether the clip finished in this step. */
  advance(dt: number): boolean;
  /** Fills `pose` and returns it. */
  sample(pose: Pose): Pose;
  /** Of the last step, from the newest clip or the heaviest part of the newest blend. */
  readonly events: readonly string[];
  readonly spawns: readonly SpawnData[];
  readonly finished: boolean;
}

/** Which of its frames a sprite shows, for a body of this age and launch number. */
export function frameAt(sprite: SpriteData, age: number, number: number): number;

// The export. Choices are typed as strings, so that an imported JSON file fits.

export interface ExportData {
  format: string; version: number; sprites: SpriteData[]; clips: ClipData[];
  scale?: number; stageWidth?: number; stageHeight?: number; targetX?: number; targetY?: number; targetRadius?: number;
}

export interface SpriteData {
  name: string; image: string; play: string; additive: boolean; crisp: boolean; flip: boolean;
  forward: number; pivotX: number; pivotY: number;
  frames: { x: number; y: number; w: number; h: number; time: number }[];
}

export interface ClipData {
  name: string; sprite: string; visible: boolean;
  duration: number; after: string; loopStart: number; life: number; exitVx: number; exitVy: number;
  fromX: number; fromY: number; toX: number; toY: number;
  fit: string; keep: string; upright: boolean; homing: boolean; facing: string;
  keys: { t: number; x: number; y: number; angle: number }[];
  looks: { t: number; size: number; alpha: number; r: number; g: number; b: number }[];
  events: { t: number; name: string }[];
  spawns: SpawnData[];
  leavesStage?: boolean; seeks?: boolean; turnRate?: number; seekStart?: number; seekEnd?: number;
  hitRadius?: number; hitFrom?: number; onHit?: string; shadow?: boolean; trail?: TrailData;
  data?: { name: string; type: string; number?: number; text?: string }[];
  heights?: { t: number; z: number; pitch?: number; rotation?: number }[];
}

export interface TrailData {
  length: number; width: number; endWidth: number; additive: boolean; head: boolean;
  r: number; g: number; b: number; a: number; endR: number; endG: number; endB: number; endA: number;
  beam?: boolean; hits?: boolean; core?: number; jag?: number; jagTime?: number; weave?: number; weaveLength?: number;
  strands?: number; moteSpacing?: number; moteSize?: number; flow?: number;
}

export interface SpawnData {
  t: number; clip: string; aim: string; turn: number; bend: number; x: number; y: number; attach: boolean;
  rate?: number; reach?: number; size?: number; r?: number; g?: number; b?: number; inherit?: boolean; origin?: string;
  turnWith?: boolean; out?: number; alongAim?: boolean; aimLag?: number; mirror?: boolean; until?: number;
}
