// What is particular to the JavaScript player: it uses its records again, under the objects that a game keeps.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cli, scratch, writeProject } from "./support.js";
import { worldProject } from "./world_project.js";

const folder = scratch();
cli("player", "js", "-o", folder);
const { Pose, Quads, load } = await import(pathToFileURL(join(folder, "arcsketch.mjs")));
const exported = JSON.parse(cli("export", writeProject(folder, worldProject))), library = load(exported);

test("a body and a shot that are long over stay as they were, and touch no other", () => {
  const world = library.world(), shot = world.launch("pellet");
  world.step(500);
  const [body] = world.hits(100, 0, 4);
  body.hit();
  for (let i = 0; i < 5; i++) {
    world.step(10);
    world.launch("pellet");
  }
  world.step(10);
  for (const call of [() => body.kill(), () => body.hit(), () => shot.kill(), () => shot.clear()]) call();
  shot.moveCaster(900, 900);
  assert.deepEqual([body.alive, body.wasHit, body.id, body.data.damage, shot.done], [false, true, 1, 2.5, true]);
  assert.ok(Math.abs(body.sample(new Pose()).x - 90) < 0.001 && Math.abs(body.age - 225) < 0.001);
  assert.deepEqual(world.bodies.map((each) => each.alive && Math.round(each.sample(new Pose()).x)), [20, 16, 12, 8, 4]);
});

test("a step with no time counts as 0", () => {
  const shot = library.launch("turret");
  shot.step(undefined);
  assert.deepEqual([shot.world.time, shot.bodies.length], [0, 2]);
});

test("a place of the wrong kind is refused by name, and changes nothing", () => {
  const world = library.world(), shot = world.launch("chaser"), point = { x: 100, y: 0 };
  world.step(100);
  const before = world.save();
  for (const call of ["moveTarget", "retarget", "moveCaster"])
    assert.throws(() => shot[call](point), new TypeError(`${call} takes a place as two numbers: x, y`));
  assert.throws(() => world.hits(point, 3), /hits takes a place as two numbers/);
  assert.throws(() => world.hits(100, 0, { team: 1 }), /hits takes a radius/);
  assert.throws(() => world.hits(100, 0, 3, { from: [90, 0] }), /from must be a point/);
  assert.throws(() => world.launch("pellet", point), /caster must be a point/);
  assert.throws(() => world.launch("pellet", { caster: point, target: [0, 0] }), /target must be a point/);
  assert.deepEqual(world.save(), before);
});

test("a chain that keeps its speed, fired at 0.02 px, stops at the limit on bodies", () => {
  const world = library.world({ bodyLimit: 1000 });
  world.launch("smoker", { caster: { x: 0, y: 0 }, target: { x: 0.02, y: 0 } });
  world.step(300);
  assert.ok(world.bodyCount === 1000 && world.dropped > 100_000);
});

test("a saved world goes on in another, and one that does not fit changes nothing", () => {
  const first = library.world(), second = load(exported).world();
  const drawn = (world) => {
    world.step(250);
    const { vertices, quadCount } = new Quads().fill(world);
    return vertices.slice(0, 32 * quadCount);
  };
  first.launch("level");
  first.step(400);
  const state = first.save();
  assert.deepEqual(JSON.parse(JSON.stringify(state)), state);
  second.restore(state);
  assert.throws(() => second.restore({ ...state, names: ["nothing"] }), /there is no clip "nothing"/);
  for (const bad of [undefined, {}, { ...state, numbers: state.numbers.slice(1) }])
    assert.throws(() => second.restore(bad), /damaged/);
  const expected = drawn(first);
  assert.ok(expected.length > 32 * 10);
  assert.deepEqual(drawn(second), expected);
});
