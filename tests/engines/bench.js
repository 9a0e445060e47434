// Position and angle of 10,000 bullets at different phases of one path, against Phaser's own curves.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { Pose, load } from "../../resources/players/js/arcsketch.mjs";
import { cli, scratch, writeProject } from "./support.js";

const require = createRequire(import.meta.url);
const Path = require("./node_modules/phaser/src/curves/path/Path.js");
const Vector2 = require("./node_modules/phaser/src/math/Vector2.js");

const duration = 2000, bullets = 10_000;
const nodes = [0, 1, 2, 3, 4].map((i) => {
  const rise = i % 2 ? 250 : -250;
  return { x: 100 + 250 * i, y: 360, in: [-80, -rise], out: [80, rise] };
});
const project = writeProject(scratch(), { clips: [{ name: "wave", kind: "trajectory", nodes, duration }] });
const library = load(cli("export", project));
const clip = library.clip("wave");
const shot = library.launch("wave", { caster: { x: 900, y: 100 }, target: { x: 50, y: 600 } });
shot.step(0);

const path = new Path(nodes[0].x, nodes[0].y);
nodes.slice(1).forEach((to, i) => {
  const from = nodes[i];
  path.cubicBezierTo(to.x, to.y, from.x + from.out[0], from.y + from.out[1], to.x + to.in[0], to.y + to.in[1]);
});

const times = Float64Array.from({ length: bullets }, (_, i) => (i * 7919) % bullets * duration / bullets);
const [ours, aimed, theirs] = [0, 1, 2].map(() => new Float64Array(3 * bullets));
const pose = new Pose(), point = new Vector2(), tangent = new Vector2();
const jobs = {
  "clip.sample"(count) {
    for (let i = 0; i < count; i++) {
      clip.sample(pose, times[i]);
      ours[3 * i] = pose.x, ours[3 * i + 1] = pose.y, ours[3 * i + 2] = pose.angle;
    }
  },
  "body.sample, aimed"(count) {
    const [body] = shot.bodies;
    for (let i = 0; i < count; i++) {
      body.sample(pose, times[i]);
      aimed[3 * i] = pose.x, aimed[3 * i + 1] = pose.y, aimed[3 * i + 2] = pose.angle;
    }
  },
  "Phaser getPoint and getTangent"(count) {
    for (let i = 0; i < count; i++) {
      path.getPoint(times[i] / duration, point);
      path.getTangent(times[i] / duration, tangent);
      theirs[3 * i] = point.x, theirs[3 * i + 1] = point.y, theirs[3 * i + 2] = tangent.angle();
    }
  },
};

// Many short calls first, as in a game that has run a while. Otherwise V8 may compile a job's loop but never the job.
for (const job of Object.values(jobs)) for (let call = 0; call < 5000; call++) job(100);

// The jobs take turns, so that a busy machine slows them alike.
const rounds = Array.from({ length: 101 }, () => Object.values(jobs).map((job) => {
  const start = performance.now();
  job(bullets);
  return (performance.now() - start) * 1e6 / bullets;
}));
for (let i = 0; i < ours.length; i += 3) assert.ok(Math.hypot(ours[i] - theirs[i], ours[i + 1] - theirs[i + 1]) < 1);
const medians = Object.keys(jobs).map((name, job) => {
  const median = rounds.map((round) => round[job]).sort((a, b) => a - b)[50];
  console.log(`${name.padEnd(31)} ${median.toFixed(1).padStart(7)} ns a bullet`);
  return median;
});
console.log(`ratio: ${(medians[2] / medians[0]).toFixed(2)}`);
