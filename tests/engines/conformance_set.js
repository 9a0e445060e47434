// The conformance set: a project, and a script of commands that each player's driver follows. What the C++ player
// prints for it is what every other must print.
//
//   launch CLIP [X Y X Y BEND]   target X Y   step MS   remove          drive a shot
//   animator   play SPEED FADE RESTART CLIP WEIGHT...   weight CLIP WEIGHT   advance MS
//   stall                                                               steps both by NaN, infinity and -5 ms

const repeats = ["loop", "chain", "pingpong"];
const afters = ["stop", "continue", ...repeats];
const fits = ["scale", "stretch", "turn", "move"];
const keeps = ["speed", "duration"];
const lob = [{ x: 100, y: 500, out: [150, -300] }, { x: 700, y: 460, in: [-150, -300] }];
const hook = [{ x: 20, y: 10, out: [420, -60] }, { x: -130, y: 150, in: [90, -370] }];
const events = [0, 0.31, 0.31, 0.99, 1].map((at, i) => ({ at, name: `event${i}` }));
const tracks = {
  size: [{ at: 0.1, value: 0.5, easing: "outBack" }, { at: 0.6, value: 2, easing: "hold" }, { at: 0.8, value: 1 }],
  alpha: [{ at: 0.5, value: 1 }, { at: 1, value: 0 }],
  tint: [{ at: 0, value: "#ff8020" }, { at: 1, value: "#2040ff" }],
};
const shot = (name, fields) => ({ name, kind: "trajectory", nodes: lob, duration: 1000, events, tracks, ...fields });
const spawner = (clip) => ["drawn", "target", "heading"].flatMap((aim, i) => [
  { at: i / 2, clip, aim, turn: 25 * i - 40, bend: 1 - i, x: 12, y: -7 },
  { at: 0.25, clip: "flame", aim, x: -20, y: 3, attach: true },
]);

/** These play without aim or spawns, as the C player does. */
const plainClips = [
  ...afters.map((after) => shot(`after-${after}`, { after, nodes: hook, duration: 700.5, sprite: "loop" })),
  ...repeats.flatMap((after) => [
    shot(`brief-${after}`, { after, life: 2310, facing: "spin" }),
    shot(`quiet-${after}`, { after, nodes: hook, events: [], duration: 333.3 }),
  ]),
  ...[true, false].map((join) => ({
    name: `intro-${join}`, kind: "storyboard",
    steps: [{ clips: ["after-stop"] }, { clips: ["fit-scale"], repeat: "forever", join }],
  })),
  shot("still", { nodes: [], sprite: "once", after: "loop", life: 4000 }),
];

const aimedClips = [
  ...fits.flatMap((fit) => [
    shot(`fit-${fit}`, { fit, sprite: "order" }),
    shot(`paced-${fit}`, { fit, nodes: hook, keep: "speed", upright: false, after: "pingpong", sprite: "random" }),
    shot(`homing-${fit}`, { fit, homing: true, after: "continue", life: 1700, keep: keeps[fits.indexOf(fit) % 2] }),
    shot(`parent-${fit}`, { fit, spawns: spawner(`homing-${fit}`), homing: true }),
  ]),
  shot("fixed", { facing: "fixed", angle: 30, homing: true }),
  shot("flame", { nodes: hook, duration: 300, after: "loop", spawns: [{ at: 0.5, clip: "spark", aim: "heading" }] }),
  shot("spark", { duration: 200, events: [{ at: 1, name: "out" }], sprite: "random" }),
  ...repeats.map((after) => shot(`boss-${after}`, { after, fit: "move", life: 2600, spawns: spawner("fit-move") })),
  { name: "fan", kind: "volley", clip: "fit-stretch", count: 3, interval: 40, bendFrom: -1, width: 50, waves: 2 },
  { name: "fans", kind: "volley", clip: "fan", count: 3, spread: 200, interval: 80, alternate: true },
  shot("shell", { spawns: [{ at: 1, clip: "fans", aim: "target" }, { at: 0, clip: "spark", every: 300 }] }),
];

export const project = {
  sprites: ["loop", "once", "order", "random"].map((play) => ({ name: play, source: "builtin:explosion", play })),
  clips: [...plainClips, ...aimedClips],
};

// Steps that land on seams, fall between them, and leap over several passes. The quiet clips also go on until
// their time no longer fits 32 bits of microseconds.
const steps = [0, 16, 294, 0, 190, 200, 1, 299, 401, 599, 310, 1790, 333];

export const plainScript = plainClips.flatMap(({ name }) => [
  `launch ${name}`, ...steps.map((dt) => `step ${dt}`), ...(name.startsWith("quiet") ? ["step 5000000"] : []),
]);

const aims = ["", "30 40 800 -200 1", "900 300 150 420 -0.6", "0 0 0 500 0", "70 70 70 70 2", "5 600 -90 480 1"];
const aimedScript = aimedClips.flatMap(({ name }) => aims.flatMap((aim, variant) => [
  `launch ${name} ${aim}`.trim(),
  ...steps.flatMap((dt, i) => [
    ...(variant % 4 && i > 1 ? [`target ${400 + 37 * i * (i % 3 - 1)} ${100 + 29 * i}`] : []),
    ...(variant === 1 && i === 5 ? ["remove"] : []),
    `step ${dt}`,
  ]),
]));

const animatorScript = [[1000 / 7, 3], [1000 / 60, 25], [2500, 1]].flatMap(([dt, count]) => ["animator", ...[
  "play 1 0 0 after-loop 1", "play 1 0 0 after-loop 1", "play 1.5 900 0 after-pingpong 1", "play 1 700 0 shell 1",
  "play 0.5 300 0 after-chain 3 fit-scale 1 brief-loop 0", "weight brief-loop 5", "weight after-chain 0.5",
  "play 2 600 0 after-continue 1", "play 2 200 1 after-continue 1", "play 3 0 0 after-stop 0 boss-loop 0",
  "play 4 100 0 fixed 1", "play 1 0 0 fixed 1", "play 1 500 0 intro-true 1", "play 6 50 0 boss-pingpong 1",
].flatMap((command) => [command, "advance 0", ...Array(count).fill(`advance ${dt}`)])]);

const stallScript = ["launch flame", "step 100", "animator", "play 1 0 0 flame 1", "advance 100", "stall", "step 100",
  "advance 100"];

export const script = [...plainScript, ...aimedScript, ...animatorScript, ...stallScript];
