// The canvas drawer, the snippets of docs/engines/web.md and the shooter, in Chromium.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { launchChromium, openPage, serve } from "./browser.js";
import { BACKGROUND, checkPictures, pictureCases } from "./pictures.js";
import { runCommandsOf, snippetsOf } from "./snippets.js";
import { cli, run, sample, scratch, screenshots, writeProject } from "./support.js";
import { PAGE, openStill } from "./web_support.js";

/** `start` plays a clip of an export in the folder, on a canvas that fills the window. */
const BLANK = `<!DOCTYPE html><body style="margin: 0"><canvas width="1280" height="720"></canvas><script type="module">
  import { load } from "./arcsketch.mjs";
  import { CanvasDrawer } from "./arcsketch-canvas.mjs";
  window.context = document.querySelector("canvas").getContext("2d");
  window.start = async (file, clip, time) => {
    const library = load(await (await fetch(file)).text()), world = library.world();
    const drawer = await new CanvasDrawer().load(library, file);
    world.launch(clip);
    world.step(time);
    context.reset();
    context.fillStyle = "rgb(${BACKGROUND})";
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    return () => drawer.draw(context, world);
  };</script>`;

test("in Chromium", async (t) => {
  const browser = await launchChromium(t), folder = scratch();
  cli("player", "js", "-o", folder);
  writeFileSync(join(folder, "blank.html"), BLANK);
  const cases = pictureCases(folder);
  const blank = await openPage(browser, `${await serve(folder, t)}/blank.html`);

  await t.test("the canvas drawer agrees with render", async (step) => {
    const shots = new Map();
    for (const picture of cases) {
      await blank.page.evaluate(async ({ file, clip, time, zoom }) => {
        const draw = await globalThis.start(`${file}.json`, clip, time);
        globalThis.context.scale(zoom, zoom);
        draw();
      }, picture);
      shots.set(picture, await blank.page.screenshot());
    }
    const worst = checkPictures("canvas", cases, (picture) => shots.get(picture));
    step.diagnostic(`${worst.toFixed(2)} of the tolerance`);
    assert.deepEqual(blank.errors, []);
  });

  await t.test("a ribbon follows the camera on a large canvas, and is even across its join", async () => {
    const trail = { length: 2000, width: 20, endWidth: 20, color: "#ff000080", endColor: "#ff000080", head: false };
    const nodes = [{ x: 100, y: 100 }, { x: 300, y: 100 }, { x: 300, y: 300 }];
    const clips = [{ name: "bend", kind: "trajectory", duration: 1000, nodes, trail }];
    cli("export", writeProject(folder, { clips }), "-o", join(folder, "bend.json"));
    const { reds, state } = await blank.page.evaluate(async () => {
      const { context, start } = globalThis;
      Object.assign(context.canvas, { width: 2560, height: 1440 });
      const draw = await start("bend.json", "bend", 990);
      context.setTransform(0, 3, -3, 0, 2000, 100);
      draw();
      return {
        reds: [[200, 100], [300, 100], [300, 200], [200, 105], [200, 112]]
          .map(([x, y]) => context.getImageData(2000 - 3 * y, 100 + 3 * x, 1, 1).data[0]),
        state: [context.getTransform().e, context.globalCompositeOperation],
      };
    });
    const halfWayOut = 0.75 ** 2 * (3 - 2 * 0.75);
    [1, 1, 1, halfWayOut, 0].forEach((share, i) =>
      assert.ok(Math.abs(reds[i] - BACKGROUND[0] - 128 * share) <= 4, `${reds} at ${i}`));
    assert.deepEqual(state, [2000, "source-over"]);
  });

  await t.test("a sheet is found beside its export under any name, and a lost one is named", async () => {
    const project = writeProject(folder, {
      sprites: [{ name: "fire", source: "builtin:star" }],
      clips: [{ name: "a", kind: "trajectory", sprite: "fire", nodes: [{ x: 9, y: 9 }] }],
    });
    const start = (file) => blank.page.evaluate((name) => globalThis.start(name, "a", 0).then(() => "ready"), file);
    cli("player", "js", "-o", join(folder, "art"));
    cli("export", project, "-o", join(folder, "art/#1 50%.json"));
    assert.equal(await start(`art/${encodeURIComponent("#1 50%.json")}`), "ready");
    cpSync(join(folder, "art/#1 50%.json"), join(folder, "alone.json"));
    await assert.rejects(start("alone.json"), /sprite "fire" cannot be loaded from .*fire\.png/);
  });

  await t.test("the first page fires at a click", async () => {
    const game = join(runCommandsOf(PAGE, "-o game"), "game");
    writeFileSync(join(game, "index.html"), snippetsOf(PAGE, "html")[0]);
    const { page, play, errors } = await openStill(browser, `${await serve(game, t)}/index.html`);
    await page.mouse.click(8 + 900, 8 + 500); // the body's margin
    await play(600);
    const { width, data } = PNG.sync.read(await page.screenshot());
    const isLit = (x, y) => data[4 * (Math.round(y + 8) * width + Math.round(x + 8)) + 1] > 150;
    const bodies = sample(join(game, "stage.json"), [600], "--clip", "rings", "--from", "640,150", "--to", "900,500");
    assert.equal(bodies.filter(({ x, y }) => isLit(x, y)).length, 18);
    assert.ok(!isLit(640, 150));
    assert.deepEqual(errors, []);

    writeFileSync(join(game, "rollback.mjs"), snippetsOf(PAGE, "js")[0]);
    assert.equal(run(process.execPath, ["rollback.mjs"], { cwd: game }), "10 0\n");
  });

  await t.test("the shooter", async (shooter) => {
    const demo = "resources/demos/shooter", game = join(runCommandsOf(PAGE, demo), demo);
    const address = `${await serve(game, t)}/index.html`;
    const newGame = async (each) => {
      const opened = await openStill(browser, address);
      each.after(() => assert.deepEqual(opened.errors, []));
      return { ...opened, keys: opened.page.keyboard, status: () => opened.page.textContent("output") };
    };
    assert.ok(readFileSync(join(game, "game.js"), "utf8").trimEnd().split("\n").length < 80);

    // The first enemy fires at 1.8 s, and its needles reach the hero at about 3 s.
    await shooter.test("hurts a hero who stands still by the needle's damage, until the game is over", async (each) => {
      const { play, status } = await newGame(each);
      await play(3400);
      assert.equal(await status(), "Health 90, bombs 3, kills 0");
      await play(30_000);
      assert.equal(await status(), "Game over. Health 0, bombs 3, kills 0");
    });

    await shooter.test("lets the hero step aside", async (each) => {
      const { play, status, keys } = await newGame(each);
      await play(2600);
      await keys.down("ArrowRight");
      await play(800);
      assert.equal(await status(), "Health 100, bombs 3, kills 0");
    });

    await shooter.test("has enemies that die before they fire", async (each) => {
      const ambush = async (...held) => {
        const { page, play, status, keys } = await newGame(each);
        for (const key of [...held, "ArrowLeft"]) await keys.down(key);
        await play(1200);
        await keys.up("ArrowLeft");
        await play(1300);
        await page.screenshot({ path: join(screenshots, "shooter.png") });
        await play(2500);
        return status();
      };
      assert.equal(await ambush(), "Health 80, bombs 3, kills 0"); // needles for 1.6 s, with mercy between
      assert.equal(await ambush("z"), "Health 90, bombs 3, kills 4"); // the first of five is past already
    });

    await shooter.test("has three bombs, which clear bullets and enemies", async (each) => {
      const { play, status, keys } = await newGame(each);
      await play(2600);
      await keys.press("x");
      await play(1400);
      assert.equal(await status(), "Health 100, bombs 2, kills 5");
      for (let i = 0; i < 3; i++) await keys.press("x");
      await play(50);
      assert.match(await status(), /bombs 0,/);
    });

    // The boss's first phase runs from 26 s to 37 s, and three bombs take all its health.
    await shooter.test("is won when the boss dies", async (each) => {
      const stage = JSON.parse(readFileSync(join(game, "stage.json"), "utf8"));
      for (const value of stage.clips.flatMap(({ data }) => data ?? []))
        if (value.name === "damage") value.number = 0; // so that the hero lasts until then
      writeFileSync(join(game, "stage.json"), JSON.stringify(stage));
      const { page, play, status, keys } = await newGame(each);
      await play(28_000);
      for (let i = 0; i < 3; i++) await keys.press("x");
      await play(250);
      await page.screenshot({ path: join(screenshots, "shooter-won.png") });
      await play(1000);
      assert.equal(await status(), "Stage clear! Health 100, bombs 0, kills 1");
    });
  });
});
