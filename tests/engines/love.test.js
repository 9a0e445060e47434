// The LÖVE drawer, link client, snippets and demo, really run. Screenshots are left in BUILD/screenshots.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { checkPictures, pictureCases } from "./pictures.js";
import { checkFire, salvoProject as project } from "./salvo.js";
import { runCommandsOf, snippetsOf } from "./snippets.js";
import { cli, drivers, listen, scratch, screenshots, writeProject } from "./support.js";

const PAGE = "engines/lua.md";

/** Runs a driver as the folder's main.lua, and returns the lines that it printed. */
async function runLove(folder, driver, { args = [], onLine = () => {}, wrapper = ["xvfb-run", "-a"] } = {}) {
  copyFileSync(join(drivers, "love", driver), join(folder, "main.lua"));
  copyFileSync(join(drivers, "love/capture.lua"), join(folder, "capture.lua"));
  const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder, ALSOFT_DRIVERS: "null" };
  const [program, ...words] = [...wrapper, "timeout", "300", "love", ".", ...args], lines = [];
  const love = spawn(program, words, { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  createInterface(love.stdout).on("line", (line) => lines.push(line) && onLine(line));
  const [status] = await once(love, "close");
  assert.equal(status, 0, lines.join("\n"));
  return lines;
}

/** The demo's project with a change. */
function edited(change) {
  const content = JSON.parse(readFileSync(project, "utf8"));
  change(content.clips);
  return writeProject(scratch(), content);
}

const clipsLine = (source) => `clips ${cli("export", source).replaceAll("\n", "")}\n`;

test("the LÖVE drawer agrees with `render`, in few calls", async (t) => {
  const folder = scratch(), plain = pictureCases(folder);
  const turned = plain.filter(({ clip }) => clip === "ribbons")
    .map((picture) => ({ ...picture, name: `${picture.name}-turned`, how: "turned" }));
  const cases = [...plain, ...turned];
  cli("player", "lua", "-o", folder);
  writeFileSync(join(folder, "cases.txt"), cases
    .map(({ name, file, clip, time, zoom, how = "window" }) => [name, file, clip, time, zoom, how].join("\t"))
    .join("\n"));
  const calls = Object.fromEntries((await runLove(folder, "pictures.lua")).map((line) => line.split("\t")));
  t.diagnostic(`draw calls: ${JSON.stringify(calls)}`);
  const worst = checkPictures("love", cases, ({ name }) => readFileSync(join(folder, `${name}.png`)));
  t.diagnostic(`${cases.length} pictures; the worst is at ${worst.toFixed(2)} of the tolerance`);
  for (const { name, file } of cases) if (file === "spiral-curtain") assert.ok(calls[name] <= 2, name);
});

test("the drawer names a missing sheet, and follows edits that lack or change one", async () => {
  const folder = scratch(), picture = (name) => readFileSync(join(folder, `${name}.png`));
  mkdirSync(join(folder, "art"));
  cli("player", "lua", "-o", folder);
  cli("export", project, "-o", join(folder, "art/shots.lua"));
  const [refusal] = await runLove(folder, "sheets.lua");
  assert.match(refusal, /^false\tthe sprite "(\w+)" has no sheet at "elsewhere\/shots\.\1\.png"$/);
  assert.ok(picture("unnamed").equals(picture("plain")) && picture("new").equals(picture("dart")));
  for (const name of ["dart", "changed"]) assert.ok(!picture(name).equals(picture("plain")), name);
});

test("the link waits for the editor, reads lines however they are cut, and comes back", async (t) => {
  const folder = scratch(), name = "a \"quoted\" \\ \u0001\u0085<\u2028火球]}", heard = [];
  cli("player", "lua", "-o", join(folder, "lib"));
  cli("export", project, "-o", join(folder, "shots.lua"));
  writeFileSync(join(folder, "conf.lua"), "function love.conf(t) t.modules.window, t.modules.graphics = nil end");
  const line = clipsLine(edited((clips) => (clips[1].events[0].name = name)));
  const talk = async (game) => {
    if (heard.length > 0) return game.write(clipsLine(project));
    createInterface(game).on("line", (text) => heard.push(text) === 2 && game.end("clips {\"cut off"));
    for (const piece of [line.slice(0, 3), line.slice(3, 900), `${line.slice(900)}error no such clip\n`,
      "clips {\"a\": [1,\nnews\n", "clips {\"format\": \"arcsketch\", \"version\": 3}\n",
      "animate a:b\nanimate a:b:1.5,2:3,-4\n"]) {
      game.write(piece);
      await sleep(20);
    }
  };
  // The port stays ours throughout, so the editor is "away" by hanging up.
  let isAway = true;
  const port = await listen(createServer((game) => (isAway ? game.end(() => (isAway = false)) : talk(game))), t);
  const lines = await runLove(folder, "link.lua", { args: [port], wrapper: [] });
  assert.deepEqual(lines.map((text) => text.split("\t")), [
    ["away", "false", "false"], ["library", "true", name], ["error", "no such clip"],
    ["error", "the export is not JSON at byte 10"],
    ["error", "this ArcSketch export is version 3, and the player plays up to 2"],
    ["animate", "a:b", "nil", "nil"], ["animate", "a:b", "1.5", "-4"], ["sent", "false", "true", "true"],
    ["library", "true", "hit"], ["closed", "false"],
  ]);
  assert.deepEqual(heard, ["animate a: b", "animate salvo:0.5,-2:3,4"]);
});

/** Fires the folder's game before and after an edit. Returns its two captions, and what it told the editor. */
async function playAndEdit(t, folder, label) {
  const wider = edited(([salvo]) => Object.assign(salvo, { count: 9, interval: 20, bendFrom: -0.5, bendTo: 0.5 }));
  const games = [], heard = [];
  const editor = createServer((game) => {
    games.push(game.on("error", () => {})); // it may quit before it has read all
    game.write(clipsLine(project));
    createInterface(game).on("line", (line) => heard.push(line));
  });
  renameSync(join(folder, "main.lua"), join(folder, "played.lua"));
  const onLine = () => games.pop()?.write(clipsLine(wider));
  const captions = await runLove(folder, "game.lua", { args: [await listen(editor, t)], onLine });
  for (const [name, source, count] of [["before", project, 5], ["after", wider, 9]]) {
    copyFileSync(join(folder, `${name}.png`), join(screenshots, `love-${label}-${name}.png`));
    checkFire(join(screenshots, `love-${label}-${name}.png`), source, count, 655); // clear of the enemy
  }
  return { captions, heard };
}

test("the page's first game hurts its enemy, and takes an edit with the link's snippet", async (t) => {
  const folder = join(runCommandsOf(PAGE, "-o game"), "game");
  writeFileSync(join(folder, "main.lua"), snippetsOf(PAGE, "lua").filter((code) => code.includes("love.")).join(""));
  assert.deepEqual((await playAndEdit(t, folder, "page")).captions, ["Health: 50", "Health: -40"]);
});

test("the LÖVE demo fires at a click, takes an edit, and tells the editor", async (t) => {
  const folder = join(runCommandsOf(PAGE, "demos/love"), "resources/demos/love");
  const { captions, heard } = await playAndEdit(t, folder, "demo");
  assert.deepEqual(captions, [5, 14].map((hits) => `Click to fire. Hits: ${hits}. Live link: on`));
  assert.equal(heard[0], "animate salvo:100,250:680,200");
});
