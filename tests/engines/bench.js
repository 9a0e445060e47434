// A game's frame without the drawing: 10,000 aimed bullets are fired without pause, stepped, and asked for their whole
// poses. The peer does the same with Phaser's own curves, transforms and interpolation.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { Pose, load } from "../../resources/players/js/arcsketch.mjs";
import { cli, scratch, writeProject } from "./support.js";

const phaser = (file) => createRequire(import.meta.url)(`./node_modules/phaser/src/${file}.js`);
const Path = phaser("curves/path/Path"), Vector2 = phaser("math/Vector2"), linear = phaser("math/Linear");
const TransformMatrix = phaser("gameobjects/components/TransformMatrix");

const life = 2000, shotsEachMs = 5, frameTime = 16, drawnLength = 1000, scale = 0.6;
const caster = { x: 640, y: 360 }, target = { x: 640 + drawnLength * scale, y: 360 };
const turnOf = (shot) => (137.5 * (shot % (life * shotsEachMs))) % 360;

// A wave that grows, fades and changes colour, and a gun that fires it in all directions.
const nodes = [0, 1, 2, 3, 4].map((i) => {
  const rise = i % 2 ? 250 : -250;
  return { x: drawnLength * i / 4, y: 0, in: [-80, -rise], out: [80, rise] };
});
const ramp = (from, to) => [{ at: 0, value: from }, { at: 1, value: to }];
const tracks = { size: ramp(0.5, 2), alpha: ramp(1, 0), tint: ramp("#ffff00", "#0000ff") };
const exported = JSON.parse(cli("export",
  writeProject(scratch(), { clips: [{ name: "bullet", kind: "trajectory", nodes, duration: life, tracks }] })));
exported.clips.push({
  ...exported.clips[0], name: "gun", visible: false, after: "loop", life: -1,
  keys: [0, life].map((t) => ({ t, x: 0, y: 0, angle: 0 })),
  spawns: Array.from({ length: life * shotsEachMs }, (_, shot) => (
    { t: Math.floor(shot / shotsEachMs), clip: "bullet", aim: "target", turn: turnOf(shot), bend: 1, x: 0, y: 0 })),
});

const count = (life + 1) * shotsEachMs, ours = new Float64Array(8 * count), theirs = new Float64Array(8 * count);
const pose = new Pose();

function store(poses, bullet) {
  const i = 8 * bullet;
  poses[i] = pose.x, poses[i + 1] = pose.y, poses[i + 2] = pose.angle, poses[i + 3] = pose.size;
  poses[i + 4] = pose.alpha, poses[i + 5] = pose.r, poses[i + 6] = pose.g, poses[i + 7] = pose.b;
}

const shot = load(exported).launch("gun", { caster, target });

function stepOurs() {
  shot.step(frameTime);
  let bullet = 0;
  for (const body of shot.bodies) {
    body.sample(pose);
    store(ours, bullet++);
  }
}

const path = new Path(0, 0), point = new Vector2(), tangent = new Vector2(), bullets = [];
nodes.slice(1).forEach((to, i) => {
  const from = nodes[i];
  path.cubicBezierTo(to.x, to.y, from.x + from.out[0], from.y + from.out[1], to.x + to.in[0], to.y + to.in[1]);
});
let time = 0, fired = 0;

function stepTheirs() {
  time += frameTime;
  for (; Math.floor(fired / shotsEachMs) <= time; fired++) {
    const turn = turnOf(fired);
    const matrix = new TransformMatrix().applyITRS(caster.x, caster.y, turn * Math.PI / 180, scale, scale);
    bullets.push({ start: Math.floor(fired / shotsEachMs), turn, matrix });
  }
  bullets.splice(0, bullets.findIndex(({ start }) => time - start <= life));
  let bullet = 0;
  for (const { start, turn, matrix } of bullets) {
    const along = (time - start) / life;
    path.getPoint(along, point);
    matrix.transformPoint(point.x, point.y, pose);
    pose.angle = path.getTangent(along, tangent).angle() * 180 / Math.PI + turn;
    pose.size = linear(0.5, 2, along), pose.alpha = linear(1, 0, along);
    pose.r = linear(1, 0, along), pose.g = linear(1, 0, along), pose.b = linear(0, 1, along);
    store(theirs, bullet++);
  }
}

/** Processor time, over enough frames to include the collecting of their garbage. */
function nanosecondsABullet(step) {
  const frames = 10, start = process.cpuUsage();
  for (let frame = 0; frame < frames; frame++) step();
  const { user, system } = process.cpuUsage(start);
  return (user + system) * 1000 / frames / count;
}

// The jobs take turns. The first rounds fill the stage and let V8 compile, and are not counted.
const jobs = { "Shot, stepped and sampled": stepOurs, "Phaser's Path and TransformMatrix": stepTheirs };
const rounds = Array.from({ length: 30 + 41 }, () => Object.values(jobs).map(nanosecondsABullet)).slice(30);

assert.equal(shot.bodies.length, count);
const tolerances = [1, 1, 5, 0.01, 0.01, 0.01, 0.01, 0.01]; // Phaser measures a curve's length only roughly
ours.forEach((value, i) => {
  const difference = Math.abs(value - theirs[i]);
  assert.ok((i % 8 === 2 ? Math.abs((difference + 180) % 360 - 180) : difference) < tolerances[i % 8], `number ${i}`);
});

console.log(`${count} aimed bullets with looks, in processor time:`);
const medians = Object.keys(jobs).map((name, job) => {
  const median = rounds.map((round) => round[job]).sort((a, b) => a - b)[rounds.length >> 1];
  console.log(`${name.padEnd(34)} ${median.toFixed(1).padStart(6)} ns a bullet`);
  return median;
});
console.log(`ratio: ${(medians[1] / medians[0]).toFixed(2)}`);
