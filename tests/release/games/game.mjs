// A game written against ArcSketch 0.1.0. It must print game.mjs.txt without being edited.
import { readFileSync } from "node:fs";
import { Animator, Pose, frameAt, load } from "./arcsketch.mjs";

const print = (...words) => console.log(words.map((word) => (typeof word === "number" ? +word.toFixed(3) : word))
  .map(String).join(" "));
const numbersOf = ({ x, y, angle, size, alpha, r, g, b }) => [x, y, angle, size, alpha, r, g, b];

const text = readFileSync("shots.json", "utf8");
const library = load(JSON.parse(text));
const pose = new Pose();
print("pose", ...numbersOf(pose));
print("from text", ...load(text).clips.keys());

for (const [name, sprite] of library.sprites) {
  const { x, y, w, h, time } = sprite.frames[1];
  print("sprite", name, sprite.image, sprite.pivotX, x, y, w, h, time, frameAt(sprite, 130, 5));
}
for (const [name, clip] of library.clips) {
  print("clip", name, clip === library.clip(name), clip.name, clip.duration, clip.life, clip.data.fit,
    clip.sprite === null ? "none" : clip.sprite.name, ...numbersOf(clip.sample(pose, 900)));
}

let displayObjects = 0;

function step(shot, dt) {
  shot.step(dt);
  print("step", shot.done);
  for (const body of shot.spawned) {
    body.user = ++displayObjects;
    print("spawned", body.clip.name, body.alive);
  }
  for (const { name, time, x, y, body } of shot.events) print("event", name, time, x, y, body.clip.name, body.user);
  for (const body of shot.bodies) {
    print("body", body.clip.name, body.user, ...numbersOf(body.sample(pose)), body.age, body.side, body.number,
      body.frame());
  }
}

const asDrawn = library.launch("lob");
print("unstepped", asDrawn.bodies.length, asDrawn.done);
for (const dt of [0, 400, 700, 400]) step(asDrawn, dt);

library.launch("fan");
const fan = library.launch("fan", { caster: { x: 700, y: 500 }, target: { x: 100, y: 300 }, bend: 0.5 });
step(fan, 70);
print("ahead", ...numbersOf(fan.bodies[0].sample(pose, 600)));
for (const dt of [980, 2000]) step(fan, dt);

const chaser = library.launch("rocket", { caster: { x: 50, y: 50 }, target: { x: 550, y: 250 } });
for (let frame = 1; !chaser.done; frame++) {
  chaser.moveTarget(550 - 40 * frame, 250 + 9 * frame * frame);
  step(chaser, 300);
}

const stopped = library.launch("rocket");
step(stopped, 250);
const rocket = stopped.bodies[0], smoke = stopped.bodies.at(-1);
rocket.remove();
print("removed", rocket.alive);
step(stopped, 300);
print("kept", smoke.alive, ...numbersOf(smoke.sample(pose)));
step(stopped, 300);
print("long dead", rocket.alive, rocket.user, smoke.alive);

const patrol = library.launch("patrol");
for (const dt of [650, 1000]) step(patrol, dt);

const animator = new Animator(library);

function advance(dt) {
  print("animator", animator.advance(dt), animator.finished, ...numbersOf(animator.sample(pose)));
  for (const name of animator.events) print("event", name);
  for (const spawn of animator.spawns) print("spawn", spawn.clip, spawn.aim, spawn.turn);
}

animator.play("patrol");
advance(700);
animator.play("patrol");
advance(100);
animator.play("patrol", { restart: true });
advance(100);
animator.play("lob", { speed: 2, fade: 300 });
advance(150);
advance(400);
animator.playBlend([{ clip: "lob", weight: 3 }, { clip: "rocket", weight: 1 }], { fade: 100 });
advance(250);
animator.setWeight("rocket", 9);
advance(400);

for (const mistake of [() => load({ format: "other" }), () => library.clip("nothing"), () => library.launch("nothing"),
  () => animator.play("nothing"), () => animator.setWeight("blast", 1)]) {
  try {
    mistake();
    print("accepted");
  } catch (error) {
    print("refused", error instanceof Error);
  }
}
