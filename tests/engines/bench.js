// `./run bench world [LANGUAGE...]`: a game's frame without the drawing, beside a plain loop over arrays.
//
// Each driver reads the export `bench`, and from bench.txt: CLIP HOW WAVE ROUNDS. In each frame of 16 ms it fires WAVE
// bullets from (640, 360), bullet i at 137.508° times i. They live for 125 frames. If HOW is `gun`, one launch of
// CLIP-gun fires them all, evenly through the frame. Otherwise each is a launch of its own. It then steps, sweeps them
// against a circle of radius 3 at (840, 400), and writes their quads. It prints:
//
//   round WORLD PLAIN                    ROUNDS times: the ms of processor time a frame, over 10 frames of each
//   result QUADS HITS PLAIN_HITS WORST   the hits of all frames, and the largest difference between the last vertices
//   garbage BYTES                        of the world in a frame, where the language can tell
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, players, rowsOf, scratch, writeProject } from "./support.js";

const frameTime = 16, waves = 125, warmingRounds = 30, rounds = warmingRounds + 31;
const line = [{ x: 0, y: 0 }, { x: 600, y: 0 }];
const wiggle = [0, 1, 2, 3, 4].map((i) => {
  const rise = i % 2 ? 120 : -120;
  return { x: 150 * i, y: 0, in: [-50, -rise], out: [50, rise] };
});

/** The guns' spawns are written here, so that a plain loop can fire at just the same times and angles. */
function writeExports(folder, wave) {
  const clips = Object.entries({ straight: line, curved: wiggle }).flatMap(([name, nodes]) => [
    { name, kind: "trajectory", nodes, duration: waves * frameTime, fit: "turn", upright: false, sprite: "rice" },
    { name: `${name}-gun`, kind: "volley", clip: name, count: 1, after: "loop" },
  ]);
  cli("export", writeProject(folder, { sprites: [{ name: "rice", source: "builtin:rice" }], clips }), "-o",
    join(folder, "bench.json"));
  const exported = JSON.parse(readFileSync(join(folder, "bench.json"), "utf8"));
  for (const gun of exported.clips.filter(({ visible }) => !visible)) {
    gun.duration = frameTime;
    gun.keys = [0, frameTime].map((t) => ({ ...gun.keys[0], t }));
    gun.spawns = Array.from({ length: wave },
      (_, i) => ({ ...gun.spawns[0], t: frameTime * (i + 0.5) / wave, turn: 137.508 * i }));
  }
  writeFileSync(join(folder, "bench.json"), JSON.stringify(exported));
  writeFileSync(join(folder, "bench.lua"), `return ${asLua(exported)}`);
}

function asLua(value) {
  if (typeof value !== "object") return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, each]) => (Array.isArray(value) ? "" : `["${key}"]=`) + asLua(each))}}`;
}

const median = (numbers) => numbers.map(Number).sort((a, b) => a - b)[numbers.length >> 1];
const printRow = (name, job, ...cells) => console.log(
  name.padEnd(9) + job.padEnd(24) + cells.map((cell) => cell.padStart(12)).join(""));
const chosen = (await players())
  .filter(({ language, bench }) => bench && (process.argv.length < 3 || process.argv.includes(language)));
if (chosen.length === 0) throw new Error("No such language has a benchmark");

printRow("", "", "bullets", "world ms", "plain ms", "ratio", "garbage KB");
const ratios = [];
for (const { language, bench: { name, bullets, run } } of chosen) {
  const folder = scratch(), wave = bullets / waves;
  writeExports(folder, wave);
  cli("player", language, "-o", folder);
  for (const clip of ["straight", "curved"]) for (const how of ["gun", "launches"]) {
    writeFileSync(join(folder, "bench.txt"), [clip, how, wave, rounds].join(" "));
    const rows = rowsOf(await run(folder)), find = (kind) => rows.find((row) => row[0] === kind)?.slice(1).map(Number);
    const [quads, hits, plainHits, worst] = find("result"), garbage = find("garbage");
    // The plain loop sweeps a chord, where the world sweeps the curve.
    assert.ok(quads === bullets && worst < 0.01 && hits > 0 && Math.abs(hits / plainHits - 1) < 0.03,
      `${name} does other work than its plain loop: ${find("result")}`);
    const timed = rows.filter((row) => row[0] === "round").slice(warmingRounds);
    const [ours, plain] = [1, 2].map((column) => median(timed.map((row) => row[column])));
    printRow(name, `${clip}, ${how === "gun" ? "one gun" : "a launch each"}`, `${bullets}`, ours.toFixed(2),
      plain.toFixed(2), (ours / plain).toFixed(2), garbage ? (garbage[0] / 1000).toFixed(1) : "");
    ratios.push(ours / plain);
  }
}
console.log("Medians of processor time a frame. The ratio is the worst cost over a plain loop, so less is better.");
console.log(`ratio: ${Math.max(...ratios).toFixed(2)}`);
