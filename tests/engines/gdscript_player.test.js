// What is particular to the GDScript player: counted references, Godot's global names and warnings, and its page.
import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { importProject, runInWindow, runScript } from "./godot4.js";
import { inGodot3, inGodot4 } from "./players/gdscript.js";
import { runCommandsOf, snippetsOf } from "./snippets.js";
import { cli, drivers, run, runGodot, scratch, screenshots, writeProject } from "./support.js";
import { worldProject } from "./world_project.js";

const PAGE = "engines/gdscript.md", [godot4Snippet, godot3Snippet] = snippetsOf(PAGE, "gdscript");
const WARNINGS = ["--debug", "--ignore-error-breaks"];
const rounded = (_, value) => (typeof value === "number" ? Math.round(value * 100) / 100 : value);
const withPlayer = scratch();
cli("player", "gdscript", "-o", withPlayer);
cli("export", writeProject(scratch(), worldProject), "-o", join(withPlayer, "world.json"));

for (const [name, inGodot] of [["Godot 3", inGodot3], ["Godot 4", inGodot4]]) {
  const notes = JSON.parse(await inGodot("checks.gd")(withPlayer), rounded);

  test(`${name}: a body and a shot that are long over stay as they were, and touch no other`, () => {
    assert.deepEqual(notes.kept, [[false, true, true, 90, 225], [20, 16, 12, 8, 4].map((x) => [x, 400, true])]);
  });

  test(`${name}: a world that is dropped leaves no object behind, and ends what the game holds`, () => {
    assert.deepEqual(notes.freed, [0, false, 100, true]);
  });

  test(`${name}: a chain that keeps its speed, fired at 0.02 px, stops at the limit on bodies`, () => {
    assert.ok(notes.limit[0] === 300 && notes.limit[1] > 100_000, `${notes.limit}`);
  });

  test(`${name}: a saved world goes on in another, and one that does not fit changes nothing`, () => {
    const [answers, points, same] = notes.moved_state;
    assert.deepEqual(answers, ["", 'There is no clip "nothing"', ...Array(3).fill("The state is damaged")]);
    assert.ok(points > 40 && same);
  });

  test(`${name}: the released classes serve as types`, () => {
    assert.deepEqual(notes.typed, ["pellet", 100, false, true, false]);
  });

  test(`${name}: a homing body is found in each step, by its own team's question only`, () => {
    assert.deepEqual(notes.homing_hits, [0, 0, 1, 0, 0, 1, 0, 0, 1]);
  });
}

/** A main.gd that flies a pellet for 250 ms, and prints its x. */
const flight = `extends SceneTree
const Player = preload("player.gd")
func _initialize():
\tquit()
\tvar data = ${readFileSync(join(withPlayer, "world.json"), "utf8")}
\tvar shot = Player.new_library(data).launch("pellet")
\tshot.step(250)
\tvar x = shot.bodies[0].sample(Player.new_pose()).x
\tprint("x ", x)
`;

/** A game that has a global class of each name, and an autoload `Clock`. */
function gameWith(player, names, version) {
  const folder = scratch(), classes = names.filter((name) => name !== "Clock");
  for (const name of classes) writeFileSync(join(folder, `own_${name}.gd`), `extends Node\nclass_name ${name}\n`);
  const listed = classes
    .map((name) => ({ base: "Node", class: name, language: "GDScript", path: `res://own_${name}.gd` }));
  const head = version === 4 ? "config_version=5"
    : `config_version=4\n_global_script_classes=${JSON.stringify(listed)}`;
  writeFileSync(join(folder, "project.godot"), `${head}\n[autoload]\nClock="*res://clock.gd"\n`);
  writeFileSync(join(folder, "clock.gd"), "extends Node\n");
  writeFileSync(join(folder, "player.gd"), player);
  writeFileSync(join(folder, "main.gd"), flight);
  return folder;
}

cli("player", "godot", "-o", withPlayer);
const plain = readFileSync(join(withPlayer, "arcsketch.gd"), "utf8");
const prefixed = readFileSync(join(withPlayer, "addons/arcsketch/player.gd"), "utf8");
const released = ["Library", "Clip", "Pose", "Shot", "Body", "Animator"];
const bareNames = [...prefixed.matchAll(/^class (?:_|ArcSketch)?(\w+)/gm)].map(([, name]) => name);
const ordinary = [...bareNames.filter((name) => name !== "World"), "Axis", "Cursor"]; // Godot 3 has a World

for (const [title, player, names] of [
  ["the add-on's player clashes with no ordinary name", prefixed, ordinary],
  ["the plain player clashes with none but the released six", plain, ordinary.filter((n) => !released.includes(n))],
]) {
  test(`Godot 4: ${title}, and has no warnings`, async () => {
    const folder = gameWith(player, [...names, "World"], 4);
    await importProject(folder);
    assert.match(await runScript(folder, "main.gd", { flags: WARNINGS }), /^x 100\.0$/m);
  });

  test(`Godot 3: ${title}`, () => {
    const folder = gameWith(player.replace(/^@tool\n/, ""), names, 3);
    const options = { env: { ...process.env, HOME: folder }, timeout: 60_000 };
    assert.match(run("godot3-server", ["--path", folder, "-s", "main.gd"], options), /^x 100$/m);
  });
}

test("Godot 4 would report a warning in the player", async () => {
  const folder = gameWith(`${plain}\nfunc careless(unused):\n\tpass\n`, [], 4);
  await assert.rejects(runScript(folder, "main.gd", { flags: WARNINGS }), /"unused" is never used/);
});

test("the page's first game draws its salvo in Godot 4, and counts five hits", async () => {
  const game = join(runCommandsOf(PAGE, "player gdscript"), "game");
  writeFileSync(join(game, "snippet.gd"), godot4Snippet);
  copyFileSync(join(drivers, "gdscript/snippet4.gd"), join(game, "main.gd"));
  await importProject(game);
  const printed = await runInWindow(game, { flags: ["--script", "main.gd", ...WARNINGS] });
  const { places, health } = JSON.parse(printed.match(/^{.*/m)[0]);
  cpSync(join(game, "window.png"), join(screenshots, "gdscript-snippet.png"));
  const { width, data } = PNG.sync.read(readFileSync(join(game, "window.png")));
  const red = (x, y) => data[4 * (Math.round(y) * width + Math.round(x))];
  assert.deepEqual([health, ...places.map(([x, y]) => red(x, y) > 200)], [50, ...Array(5).fill(true)]);
  assert.ok(places.every(([x, y]) => red(x + 60, y) === 0), "a whole sheet is drawn in place of a frame");
});

test("the page's game for Godot 3 draws its salvo", () => {
  const game = join(runCommandsOf(PAGE, "player gdscript"), "game");
  writeFileSync(join(game, "snippet.gd"), godot3Snippet);
  assert.deepEqual(JSON.parse(runGodot(game, "gdscript/snippet3.gd")), { quads: 5, sheets: 2 });
});
