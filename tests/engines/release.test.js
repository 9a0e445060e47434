// What ArcSketch 0.1.0 did must stay true: its games run on today's players, and its player plays today's exports.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseArgs } from "node:util";
import { Pose, load } from "../release/player/arcsketch.mjs";
import { cli, root, run, scratch } from "./support.js";

const release = join(root, "tests/release");
const linesOf = (text) => text.trim().split(/\r?\n/);

/** Words must be equal, and numbers may round the other way in their third decimal. */
function assertAgree(actual, expected, place) {
  const [found, wanted] = [actual ?? "", expected].map((line) => line.split(/[ ,]/));
  const same = wanted.every((word, i) => word === found[i] || Math.abs(word - found[i]) < 0.0015);
  assert.ok(same && found.length === wanted.length, `${place} is\n${actual}\nnot\n${expected}`);
}

const games = scratch();
cpSync(join(release, "games"), games, { recursive: true });
for (const language of ["js", "lua"]) cli("player", language, "-o", games);

for (const [runtime, game] of [["node", "game.mjs"], ...["lua5.1", "lua5.4", "luajit"].map((lua) => [lua, "game.lua"])])
  test(`${game} prints the same in ${runtime}`, () => {
    const actual = linesOf(run(runtime, [game], { cwd: games }));
    const expected = linesOf(readFileSync(join(games, `${game}.txt`), "utf8"));
    expected.forEach((line, i) => assertAgree(actual[i], line, `Line ${i + 1}`));
    assert.equal(actual.length, expected.length);
  });

/** The lines that `arcsketch-cli sample` or `events` prints for these options, from the released player. */
function play(exported, command, options) {
  const point = (text, x, y) => (text ? { x: +text.split(",")[0], y: +text.split(",")[1] } : { x, y });
  const clip = exported.clips.find(({ name }) => !options.clip || name === options.clip);
  const caster = point(options.from, clip.fromX, clip.fromY), target = point(options.to, clip.toX, clip.toY);
  const velocity = point(options["target-velocity"], 0, 0);
  const shot = load(exported).launch(clip.name, { caster, target, bend: +(options.bend ?? 1) });
  const lines = [command === "sample" ? "t,clip,x,y,angle,size,alpha" : "t,clip,name"];
  options.at.split(",").map(Number).forEach((time, i, times) => {
    shot.moveTarget(target.x + velocity.x * time / 1000, target.y + velocity.y * time / 1000);
    shot.step(time - (times[i - 1] ?? 0));
    for (const body of command === "sample" ? shot.bodies : []) {
      const { x, y, angle, size, alpha } = body.sample(new Pose());
      lines.push([time, body.clip.name, x, y, angle, size, alpha].join());
    }
    for (const event of command === "events" ? shot.events : [])
      lines.push([event.time, event.body.clip.name, event.name].join());
  });
  return lines;
}

// A recording is "$ ARGUMENTS", "N lines", and some of those lines, each after its number and a space.
const recordings = readFileSync(join(release, "examples/recorded.txt"), "utf8").split(/^\$ /m).slice(1).map((text) => {
  const [title, count, ...lines] = linesOf(text);
  const args = title.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  const options = Object.fromEntries(["at", "clip", "from", "to", "bend", "target-velocity"]
    .map((name) => [name, { type: "string" }]));
  const { values, positionals: [command, project] } = parseArgs({ args, options, strict: false });
  return { title, command, project, options: values, count: parseInt(count), lines };
});

for (const project of new Set(recordings.map((recording) => recording.project)))
  test(`a fresh export of ${project} is version 1, and plays the same in the released player`, () => {
    const exported = JSON.parse(cli("export", join(release, "examples", project)));
    assert.equal(exported.version, 1);
    for (const { title, command, options, count, lines } of recordings.filter((each) => each.project === project)) {
      const actual = play(exported, command, options);
      assert.equal(actual.length, count, title);
      for (const [, number, expected] of lines.map((line) => line.match(/(\d+) (.*)/)))
        assertAgree(actual[number - 1], expected, `${title}: line ${number}`);
    }
  });
