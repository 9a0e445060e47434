// The Godot 4 add-on and its shooter, in the real engine. The drivers are in drivers/addon.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { exportPack, importProject, runInWindow, runScript } from "./godot4.js";
import {
  UNWATCHED, addonProject, keep, newFolder, notesIn, pixelsOf, shotsProject, writeSnippets,
} from "./godot_addon_support.js";
import { BACKGROUND, checkPictures, pictureCases } from "./pictures.js";
import { cli, listen, root } from "./support.js";

const demo = join(root, "resources/demos/godot");
const isWhite = (colour) => colour.every((level) => level > 200);
const exportShots = (folder) => cli("export", shotsProject(), "-o", join(folder, "shots.json"));

/** An emitter at 100,100 that fires "bolt" at 500,100, under a root with this script. */
function writeScene(folder, script) {
  writeFileSync(join(folder, "scene.tscn"), `[gd_scene format=3]
[ext_resource type="Script" path="res://${script}" id="1"]
[ext_resource type="Script" path="res://addons/arcsketch/emitter.gd" id="2"]
[ext_resource type="JSON" path="res://shots.json" id="3"]
[node name="Game" type="Node2D"]
script = ExtResource("1")
[node name="Target" type="Node2D" parent="."]
position = Vector2(500, 100)
[node name="ArcSketchEmitter" type="Node2D" parent="." node_paths=PackedStringArray("target")]
position = Vector2(100, 100)
script = ExtResource("2")
export_file = ExtResource("3")
clip = "bolt"
target = NodePath("../Target")
`);
}

test("it draws every example as `render` does", async (t) => {
  const folder = addonProject(), cases = pictureCases(folder);
  await importProject(folder);
  await runInWindow(folder, { flags: ["--script", "pictures.gd"], args: BACKGROUND.map(String) });
  const worst = checkPictures("godot", cases, ({ name }) => readFileSync(join(folder, `${name}.png`)));
  t.diagnostic(`${cases.length} pictures, off by at most ${worst.toFixed(2)} of the tolerance`);
});

describe("the node", () => {
  const half = ["half", [200, 0], "bolt"], hit = ["hit", 7, false], touch = ["hit", 7, true];
  let folder, notes;

  before(async () => {
    folder = addonProject();
    exportShots(folder);
    writeSnippets(folder);
    await importProject(folder);
    notes = notesIn(await runScript(folder, "node.gd", { flags: UNWATCHED }));
  });

  test("signals an event, a hit and the end of a shot, and can repeat", () => {
    assert.deepEqual(notes.signals, [["half", [100, 250], "bolt"], hit, ["finished", 1]]);
    assert.deepEqual(notes.repeats, [half, hit, ["finished", 1], half, hit, ["finished", 2], half]);
  });

  test("reports hits of its own team, of a target on the move, and of a missile once", () => {
    assert.deepEqual(notes.touches, [half, half, touch, touch]);
    assert.deepEqual(notes.swept, [hit]);
    assert.deepEqual(notes.steered, [hit, ["finished", 1]]);
  });

  test("leaves an enemy that is rammed, and reports it twice a second", () => {
    assert.deepEqual([notes.rammed.length, notes.enemies_left], [2, 1]);
  });

  test("lets a first body that launches others go on, whatever its fit, unless it has a clip for a hit", () => {
    assert.deepEqual(notes.after_touching, [["bolt"], ["flash"]]);
  });

  test("follows its target, takes another with no jump, and outlives it", () => {
    assert.deepEqual([notes.homing, notes.retargeted, notes.landed], [[[200, 100]], [[200, 100]], [[400, -600]]]);
  });

  test("fires later shots from where it has moved, and restarts", () => {
    assert.deepEqual(notes.moved, [[120, 0], [40, 80]]);
    assert.deepEqual(notes.restarted, [[40, 80]]);
  });

  test("fires the way it is turned if it has no target", () => assert.deepEqual(notes.turned, [[10, 120]]));

  test("takes a stage of the game's own", () => assert.deepEqual(notes.on_stage, [[], [[5800, 50]]]));

  test("steps with the frames, with the physics, or not at all", () => {
    notes.times.forEach((time, mode) => assert.ok(Math.abs(time - [500, 500, 0][mode]) < 10, `${notes.times}`));
  });

  test("does what the page's snippets say", () => assert.deepEqual([notes.health, notes.damage], [100 - 2 * 7, 7]));

  test("lends its shots its modulate, visibility and order, but not its movement", async () => {
    await runInWindow(folder, { flags: ["--script", "looks.gd", ...UNWATCHED] });
    const [plain, faded, hidden, covered] = ["plain", "faded", "hidden", "covered"].map((name) =>
      [[300, 100], [250, 200]].flatMap((place) => pixelsOf(join(folder, `${name}.png`))(...place)));
    assert.ok(isWhite(plain), `${plain}`);
    plain.forEach((level, i) => assert.ok(Math.abs(faded[i] - level * [0.5, 0.25, 0][i % 3]) < 3, `${faded}`));
    assert.deepEqual([hidden, covered], [[0, 0, 0, 0, 0, 0], [0, 0, 255, 0, 0, 255]]);
  });

  test("names an unknown clip, a file that is no export, and a missing sheet", async () => {
    const shots = JSON.parse(readFileSync(join(folder, "shots.json"), "utf8"));
    const bare = { ...shots, sprites: [{ ...shots.sprites[0], image: "gone.png" }] };
    writeFileSync(join(folder, "bare.json"), JSON.stringify(bare));
    writeFileSync(join(folder, "list.json"), "[1]");
    writeFileSync(join(folder, "faults.gd"), `extends "story.gd"\nfunc play():
      add_emitter({"name": "Wand"}).fire("blot")
      add_emitter({"export_file": load("res://list.json"), "autofire": true}).step(1)
      add_emitter({"export_file": load("res://bare.json"), "autofire": true}).step(1)`);
    await assert.rejects(runScript(folder, "faults.gd"), ({ message }) => {
      for (const fault of [/Wand: .* no clip "blot"/, /not an ArcSketch export/i, /"res:\/\/gone.png" is missing/])
        assert.match(message, fault);
      return !message.includes("SCRIPT ERROR");
    });
  });

  test("takes live edits, and so does the plain player", async (t) => {
    const edits = [800, 200, 1200].map((speed) => Buffer.from(`clips ${JSON.stringify(JSON.parse(
      cli("export", shotsProject(speed, ["火"]))))}\n`));
    let heard = "", visits = 0;
    const server = createServer(async (game) => {
      const visit = visits++, cut = edits[visit].indexOf("火") + 1; // within a character
      game.on("error", () => game.destroy()).on("data", (line) => {
        heard += line;
        game.write("error too slow\n");
      });
      game.write(Buffer.concat([Buffer.from("animate bolt\n"), edits[visit].subarray(0, cut)]));
      await setTimeout(200);
      game[visit === 0 ? "end" : "write"](edits[visit].subarray(cut));
    });
    const args = [String(await listen(server, t))];
    assert.deepEqual(notesIn(await runInWindow(folder, { flags: ["--script", "live_edits.gd"], args })), {
      edited: [[[100, 0], [200, 0]], [[200, 0]]], reconnected: [[50, 0]], plain: [[300, 0.5]], error: "too slow",
    });
    assert.equal(heard, "animate bolt:0.000,0.500:400.000,0.500\n");
    assert.ok(isWhite(pixelsOf(join(folder, "edited.png"))(200, 0)), "an edit that names no sheet keeps the file's");
  });
});

test("it plays in Godot's editor, lists the clips there, and follows a new export", async () => {
  const folder = addonProject('[editor_plugins]\nenabled=PackedStringArray("res://addons/watch/plugin.cfg")\n');
  exportShots(folder);
  writeSnippets(folder);
  writeScene(folder, "snippet0.gd");
  writeFileSync(join(folder, "later.json"), cli("export", shotsProject(400, ["new"]), "--clip", "new"));
  mkdirSync(join(folder, "addons/watch"));
  cpSync(join(folder, "editor_plugin.gd"), join(folder, "addons/watch/watch.gd"));
  writeFileSync(join(folder, "addons/watch/plugin.cfg"),
    '[plugin]\nname="watch"\ndescription=""\nauthor=""\nversion=""\nscript="watch.gd"\n');
  const flags = ["--editor", ...UNWATCHED];
  const { place, ...notes } = notesIn(await runInWindow(folder, { flags }));
  keep(join(folder, "editor.png"), "godot-editor.png");
  assert.deepEqual(notes, {
    clips: "bolt,homer,seeker,stray,burst,ambush,gunner,shell,flash", warnings: ['The export has no clip "new".'],
    later_clips: ["new"],
  });
  assert.deepEqual(["shown", "hidden"].map((name) => isWhite(pixelsOf(join(folder, `${name}.png`))(...place))),
    [true, false]);
});

test("an exported game has the export, its sheets and the dart", async () => {
  const folder = addonProject('[application]\nrun/main_scene="res://scene.tscn"\n');
  exportShots(folder);
  writeScene(folder, "packed.gd");
  const presets = { all_resources: "", scenes: "shots.*.png, addons/arcsketch/*" };
  writeFileSync(join(folder, "export_presets.cfg"), Object.entries(presets).map(([name, filter], index) => `
[preset.${index}]
name="${name}"
platform="Linux"
runnable=false
export_filter="${name}"
export_files=PackedStringArray("res://scene.tscn")
include_filter="${filter}"
exclude_filter=""
[preset.${index}.options]
binary_format/architecture="x86_64"
`).join(""));
  for (const name of Object.keys(presets)) {
    const elsewhere = newFolder(), pack = join(elsewhere, "game.pck"), picture = join(elsewhere, "game.png");
    await exportPack(folder, name, pack);
    await runInWindow(elsewhere, { flags: ["--main-pack", pack], args: [picture] });
    const pixelAt = pixelsOf(picture), [red, , blue] = pixelAt(300, 202);
    assert.ok(isWhite(pixelAt(200, 100)) && red > 200 && blue < 120, `${name}: ${pixelAt(200, 100)}, ${red}, ${blue}`);
  }
});

test("it is typed, has no warnings, and leaves ordinary names to the game", async () => {
  const folder = addonProject(`[debug]
gdscript/warnings/directory_rules={}
gdscript/warnings/untyped_declaration=1
[autoload]
Clock="*res://clock.gd"
`);
  const ordinary = ["Body", "Drawer", "Emitter", "Library", "Link", "Player", "Shot", "Source", "World"];
  for (const name of ordinary) writeFileSync(join(folder, `${name}.gd`), `class_name ${name}\nextends Node\n`);
  writeFileSync(join(folder, "clock.gd"), "extends Node\n");
  cpSync(join(demo, "game.gd"), join(folder, "game.gd"));
  // The player also runs in Godot 3, which cannot type all of it.
  const player = join(folder, "addons/arcsketch/player.gd");
  const excuse = '@warning_ignore_start("untyped_declaration")';
  writeFileSync(player, readFileSync(player, "utf8").replace("@tool", `@tool\n${excuse}`));
  const scripts = readdirSync(join(folder, "addons/arcsketch")).filter((file) => file.endsWith(".gd"));
  writeFileSync(join(folder, "check.gd"), `extends SceneTree\nfunc _initialize() -> void:
    for file: String in OS.get_cmdline_user_args():
      print(load(file).can_instantiate())
    print(ProjectSettings.get_global_class_list().size())
    quit()`);
  await importProject(folder);
  const args = ["game.gd", ...scripts.map((file) => `addons/arcsketch/${file}`)];
  assert.deepEqual((await runScript(folder, "check.gd", { flags: ["-d"], args })).trim().split("\n"),
    [...args.map(() => "true"), String(ordinary.length + 1)]);
});

test("the shooter is short, and can be played by its keys", async () => {
  assert.ok(readFileSync(join(demo, "game.gd"), "utf8").trimEnd().split("\n").length < 80);
  const folder = addonProject(), stage = join(root, "resources/examples/17-stage.arcsketch");
  for (const file of ["project.godot", "game.tscn", "game.gd"]) cpSync(join(demo, file), join(folder, file));
  cli("export", stage, "-o", join(folder, "shots.json"));
  await importProject(folder);
  const flags = ["--script", "shooter.gd", ...UNWATCHED];
  const { start, fired, before_bomb: danger, after_bomb: calm, end, again, boss, won, ...notes } =
    notesIn(await runInWindow(folder, { flags }));
  for (const name of ["fired", "before_bomb", "after_bomb", "end", "boss", "won"])
    keep(join(folder, `${name}.png`), `godot-shooter-${name}.png`);
  const { clips } = JSON.parse(readFileSync(stage, "utf8"));
  const dataOf = (clip) => clips.find(({ name }) => name === clip).data, { health } = dataOf("gunship");
  assert.deepEqual([start.hero, fired.hero], [[640, 612], [336, 532]]);
  assert.equal(notes.shots_to_kill, health / dataOf("hero-shot").damage);
  assert.deepEqual([fired.kills, fired.enemies], [1, [["gunship", health]]]);
  assert.deepEqual([danger.bombs, calm.bombs, calm.bullets, calm.enemies], [3, 2, 0, [["gunship", health - 10]]]);
  assert.equal(notes.wounds[0], dataOf("pellet").damage);
  assert.match(end.status, /^Health 0 /);
  assert.deepEqual([start.banner, end.banner], [null, "Game over"]);
  assert.deepEqual([start.ship, fired.ship], [[start.hero], [fired.hero]]);
  assert.deepEqual(again, start);
  assert.deepEqual([boss.enemies.map(([name]) => name), won.enemies, won.banner], [["boss-sways"], [], "Stage clear"]);
  assert.ok(notes.won_at < 48_000, `${notes.won_at} is not before the last phase would begin`);
});
