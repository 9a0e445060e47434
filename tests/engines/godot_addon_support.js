// Godot projects that hold the add-on, for its tests.
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { snippetsOf } from "./snippets.js";
import { cli, drivers, scratch, screenshots, writeProject } from "./support.js";

/** Frames of 1/60 s, as fast as they go, and drawn only for a screenshot. */
export const UNWATCHED = ["--fixed-fps", "60", "--disable-render-loop"];

const home = scratch();
export const newFolder = () => mkdtempSync(join(home, "project-"));

/** With the add-on and the drivers. `settings` go on the end of project.godot. */
export function addonProject(settings = "") {
  const folder = newFolder();
  cli("player", "godot", "-o", folder);
  cpSync(join(drivers, "addon"), folder, { recursive: true });
  writeFileSync(join(folder, "project.godot"), `config_version=5
[display]
window/size/viewport_width=1280
window/size/viewport_height=720
[rendering]
environment/defaults/default_clear_color=Color(0, 0, 0, 1)
${settings}`);
  return folder;
}

/** The scripts of the add-on's page become snippet0.gd and so on. */
export function writeSnippets(folder) {
  snippetsOf("engines/godot.md", "gdscript").forEach((code, index) =>
    writeFileSync(join(folder, `snippet${index}.gd`), code));
  cli("player", "gdscript", "-o", folder);
  cpSync(join(folder, "addons/arcsketch/link.gd"), join(folder, "link.gd"));
}

/** A project whose clips all go 400 px to the right at `speed`. */
export function shotsProject(speed = 400, more = []) {
  const line = { kind: "trajectory", speed, nodes: [{ x: 0, y: 0 }, { x: 400, y: 0 }], data: { damage: 7 } };
  const trail = { length: 400, width: 12, endWidth: 12, color: "#ffffffff", endColor: "#ffffffff" };
  return writeProject(newFolder(), {
    version: 2,
    sprites: [{ name: "ball", source: "builtin:pellet" }],
    clips: [
      { ...line, name: "bolt", sprite: "ball", events: [{ at: 0.5, name: "half" }] },
      { ...line, name: "homer", homing: true, trail },
      { ...line, name: "seeker", seek: {}, after: "continue" },
      { ...line, name: "stray", after: "continue", life: "stage" },
      { name: "burst", kind: "volley", clip: "stray", count: 2, spread: 0, interval: 200, aim: "drawn" },
      { name: "ambush", kind: "encounter", actors: [{ clip: "bolt", rate: 0.01 }] },
      { ...line, name: "gunner", spawns: [{ at: 1, clip: "bolt", aim: "heading", y: 100 }] },
      { ...line, name: "shell", spawns: [{ at: 1, clip: "bolt", aim: "heading", y: 100 }], onHit: "flash" },
      { name: "flash", kind: "trajectory", duration: 1000 },
      ...more.map((name) => ({ ...line, name })),
    ],
  });
}

/** What a driver noted. */
export const notesIn = (printed) => JSON.parse(printed.match(/^notes (.*)$/m)[1]);

/** Returns the red, green and blue at a place in the picture. */
export function pixelsOf(path) {
  const { width, data } = PNG.sync.read(readFileSync(path));
  return (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}

/** Leaves a screenshot in BUILD/screenshots. */
export const keep = (path, name) => cpSync(path, join(screenshots, name));
