// Types of the ArcSketch player. Units: px with y down, ms, degrees clockwise from +x.

export interface Point { x: number; y: number }
/** `bend` multiplies the path's height above the line of fire. */
export interface Aim { caster: Point; target: Point; bend?: number }

/** Where a body is and how it looks. Make one, and have each sample fill it. */
export class Pose { x: number; y: number; angle: number; size: number; alpha: number; r: number; g: number; b: number }

/** Takes the JSON export, as text or parsed. */
export function load(exported: ExportData | string): Library;

export interface Library {
  readonly clips: ReadonlyMap<string, Clip>;
  readonly sprites: ReadonlyMap<string, SpriteData>;
  /** Throws if there is none of that name. */
  clip(name: string): Clip;
  /** With no aim, it flies as drawn. */
  launch(name: string, aim?: Aim): Shot;
}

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

/** One launch, and all that it spawns. */
export interface Shot {
  /** Where the target will be at the end of the next step. */
  moveTarget(x: number, y: number): void;
  /** The first step includes time 0. One that is negative or not finite counts as 0. */
  step(dt: number): void;
  /** The live, visible bodies after the last step, in launch order. */
  readonly bodies: readonly Body[];
  /** The visible bodies launched in the last step. After a long one, some may be dead already. */
  readonly spawned: readonly Body[];
  /** The events of the last step, in order. */
  readonly events: readonly FiredEvent[];
  /** Whether nothing of it is alive or still to come. */
  readonly done: boolean;
}

/** One thing in flight. */
export interface Body {
  /** Yours, for a display object or anything else. */
  user: any;
  readonly clip: Clip;
  readonly age: number;
  readonly alive: boolean;
  /** -1 where its path is mirrored, else 1. */
  readonly side: number;
  /** Of its launch, which picks the frame of an `order` or `random` sprite. */
  readonly number: number;
  /** Fills `pose` and returns it. A homing body knows only the target's last step, so give it no other `age`. */
  sample(pose: Pose, age?: number): Pose;
  /** Which of `clip.sprite.frames` it shows. */
  frame(): number;
  /** Ends it, and what is attached to it. What else it has spawned flies on. */
  remove(): void;
}

/** `time` counts from the shot's launch, and `x` and `y` are where the body was. */
export interface FiredEvent { name: string; time: number; x: number; y: number; body: Body }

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

export interface ExportData { format: string; version: number; sprites: SpriteData[]; clips: ClipData[] }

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
}

export interface SpawnData {
  t: number; clip: string; aim: string; turn: number; bend: number; x: number; y: number; attach: boolean;
}
