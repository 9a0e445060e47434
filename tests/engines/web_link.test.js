// The real editor, under Xvfb, linked to real pages in Chromium. The page's code is that of docs/live-link.md.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launchChromium, openPage, serve } from "./browser.js";
import { PHASERS, addPhaser } from "./phasers.js";
import { runCommandsOf, snippetsOf } from "./snippets.js";
import { build, cli, listen, run, sample, scratch, writeProject } from "./support.js";

const folder = scratch(), project = writeProject(folder, {
  sprites: [{ name: "fire", source: "builtin:fireball" }],
  clips: [{
    name: "lob", kind: "trajectory", sprite: "fire", duration: 1000,
    nodes: [{ x: 200, y: 400, out: [100, -200] }, { x: 900, y: 400, in: [-100, -200] }],
  }],
});
cli("player", "js", "-o", folder);
cli("export", project, "-o", join(folder, "shots.json"));
writeFileSync(join(folder, "game.js"), snippetsOf("live-link.md", "js")[0]);
writeFileSync(join(folder, "index.html"), '<script type="module" src="game.js"></script>');
writeFileSync(join(folder, "blank.html"), "<!DOCTYPE html>");

async function until(what, condition) {
  for (const deadline = Date.now() + 120_000; !await condition(); await pause(50))
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
}

/** Returns the process, with a `stop` that waits for its end. */
function start(t, program, args, options) {
  const child = spawn(program, args, options), closed = once(child, "close");
  const stop = () => (child.kill(), closed);
  t.after(stop);
  return Object.assign(child, { stop });
}

/** Returns the environment for programs on a new display. */
async function startDisplay(t) {
  const server = start(t, "Xvfb", ["-displayfd", "1", "-noreset"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data"), home = scratch();
  const folders = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map((name) => [name, home]);
  return { PATH: process.env.PATH, DISPLAY: `:${parseInt(number)}`, ...Object.fromEntries(folders) };
}

/** Resolves once its window shows the project, by when it is listening. */
async function startEditor(t, env, port) {
  const editor = start(t, join(build, "bin/arcsketch"), [project, "--listen-web", port], { env, stdio: "ignore" });
  const window = run("xdotool", ["search", "--sync", "--onlyvisible", "--name", "shots"], { env, timeout: 120_000 });
  const press = (keys) => run("xdotool", ["windowfocus", "--sync", window.trim(), "key", keys], { env });
  return { stop: editor.stop, press };
}

async function freePort(t) {
  const server = createServer(), port = await listen(server, t);
  await once(server.close(), "close");
  return port;
}

/** Opens the page of the docs, with the default port led to `port`. `said` gathers its console and its errors. */
async function openGame(browser, address, port) {
  const page = await browser.newPage(), said = [];
  page.on("console", (message) => said.push(message.text()));
  page.on("pageerror", (error) => said.push(`Uncaught ${error}`));
  await page.addInitScript((editorPort) => {
    globalThis.WebSocket = class extends globalThis.WebSocket {
      constructor(url) { super(url.replace(/:7708$/, `:${editorPort}`)); }
    };
  }, port);
  await page.goto(`${address}/index.html`);
  const count = (pattern) => said.filter((text) => pattern.test(text)).length;
  return { page, said, count, game: await page.evaluateHandle("import('./game.js')") };
}

/** Halfway through a new launch, as drawn. */
const placeOfLob = (game) => game.evaluate(({ world }) => {
  world.clear();
  world.launch("lob");
  world.step(500);
  return world.bodies[0].sample({}).y;
});

test("the editor and a page", async (t) => {
  const env = await startDisplay(t), port = await freePort(t), address = await serve(folder, t);
  const browser = await launchChromium(t, ["--host-resolver-rules=MAP elsewhere.test 127.0.0.1"]);
  let editor = await startEditor(t, env, port);
  const { page, said, count, game } = await openGame(browser, address, port);
  const isLinked = () => game.evaluate(({ link }) => link.connected);

  await t.test("an edit reaches the world, which keeps its sheets", async () => {
    await until("the clips", () => count(/^Clips: lob$/) > 0);
    const before = await placeOfLob(game), saved = readFileSync(project, "utf8");
    editor.press("shift+v");
    await until("the flip", async () => Math.abs(await placeOfLob(game) - before) > 100);
    editor.press("ctrl+s");
    await until("the save", () => readFileSync(project, "utf8") !== saved);
    assert.ok(Math.abs(await placeOfLob(game) - sample(project, [500])[0].y) < 0.01);
    assert.equal(await game.evaluate(({ world }) => world.library.clip("lob").sprite.image), "shots.fire.png");
  });

  await t.test("the editor takes `animate`, and its objection is shown", async () => {
    const other = await browser.newPage(), heard = [];
    await other.exposeFunction("hear", (line) => heard.push(line));
    await other.goto(`${address.replace("127.0.0.1", "localhost")}/blank.html`);
    await other.evaluate(`new WebSocket("ws://127.0.0.1:${port}").onmessage = ({ data }) => hear(data)`);
    await until("another game", () => heard.length > 0);
    await page.mouse.click(640, 200);
    await game.evaluate(({ link }) => link.animate("lob") && link.animate("nothing"));
    await until("the lines", () => heard.length === 3 && count(/^ArcSketch: .*nothing/) === 1);
    assert.deepEqual(heard.slice(1), ["animate lob:100,500:640,200", "animate lob"]);
    await other.close();
  });

  await t.test("the Phaser demo links to the port that it is given", async () => {
    const demo = join(runCommandsOf("engines/phaser.md", "shots.json"), "resources/demos/phaser");
    addPhaser(demo, PHASERS[0]);
    const opened = await openPage(browser, `${await serve(demo, t)}/index.html?link=${port}`);
    const label = "import('./game.js').then(({ game }) => game.scene.scenes[0]?.label?.text ?? '')";
    await until("the label", async () => (await opened.page.evaluate(label)).includes("Linked"));
    assert.deepEqual(opened.errors, []);
    await opened.page.close();
  });

  await t.test("a page from another origin is refused", async () => {
    const stranger = await openGame(browser, address.replace("127.0.0.1", "elsewhere.test"), port);
    // The status shows that it was the editor that said no, and not the browser.
    await until("two refusals", () => stranger.count(/WebSocket handshake.*403/) >= 2);
    assert.equal(stranger.count(/^Clips/), 0);
    assert.equal(await stranger.game.evaluate(({ link }) => link.animate("lob")), false);
    await stranger.page.close();
  });

  await t.test("the page finds a restarted editor, until it closes the link", async () => {
    await editor.stop();
    await until("the loss", async () => !await isLinked());
    writeFileSync(project, readFileSync(project, "utf8").replace('"lob"', '"toss"'));
    editor = await startEditor(t, env, port);
    await until("the new clips", () => count(/^Clips: toss$/) > 0);
    await game.evaluate(({ link }) => link.close());
    await pause(1500); // past the next try
    assert.equal(await isLinked(), false);
    assert.deepEqual(said.filter((text) => text.startsWith("Uncaught")), []);
  });
});
