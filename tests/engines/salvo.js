// The salvo that the Phaser and LÖVE demos fire.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { root, sample } from "./support.js";

export const salvoProject = join(root, "resources/demos/shots.arcsketch");

/**
 * 700 ms after a click at 680,200, there must be fire where `sample` puts a body, and nowhere else left of `right`.
 * The project's salvo must have `count` shots.
 */
export function checkFire(file, project, count, right) {
  const { width, data } = PNG.sync.read(readFileSync(file));
  const bodies = sample(project, [700], "--from", "100,250", "--to", "680,200");
  const burns = (x, y) => data[4 * (Math.round(y) * width + Math.round(x))] > 150;
  assert.equal(bodies.length, count);
  for (const { x, y } of bodies) assert.ok(burns(x, y), `nothing at ${x},${y} in ${file}`);
  for (let y = 40; y < 500; y++) { // clear of the caption and the caster
    for (let x = 120; x < right; x++)
      assert.ok(!burns(x, y) || bodies.some((body) => Math.hypot(body.x - x, body.y - y) < 60), `fire at ${x},${y}`);
  }
}
