// The pages of docs/engines/phaser.md, set up as it says and really run. Their screenshots go in BUILD/screenshots.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchChromium, openPage, serve } from "./browser.js";
import { PHASERS, addPhaser } from "./phasers.js";
import { checkPictures, renderOnBackground } from "./pictures.js";
import { checkFire, salvoProject } from "./salvo.js";
import { runCommandsOf, snippetsOf } from "./snippets.js";
import { root, screenshots } from "./support.js";

const PAGE = "engines/phaser.md";

/** Opens the folder's page, stops the game that `expression` gives, clicks at 680,200 and lets 700 ms pass. */
async function clickIn(folder, expression, viewport, t) {
  const address = `${await serve(folder, t)}/index.html`;
  const { page, errors } = await openPage(await launchChromium(t), address, { viewport });
  const game = await page.waitForFunction(expression);
  await page.waitForFunction((running) => running.scene.scenes[0]?.children?.length, game);
  await game.evaluate((running) => void running.loop.stop());
  await page.mouse.click(680, 200);
  await game.evaluate((running) => running.step(0, 700));
  return { page, errors, game };
}

for (const phaser of PHASERS) {
  test(`the first game of the docs fires at a click in Phaser ${phaser.major}`, async (t) => {
    const folder = join(runCommandsOf(PAGE, "spells.json"), "game");
    addPhaser(folder, phaser);
    writeFileSync(join(folder, "index.html"), snippetsOf(PAGE, "html")[0]);
    const { page, errors } = await clickIn(folder, "window.game", { width: 1280, height: 720 }, t);
    const screenshot = await page.screenshot();
    const example = JSON.parse(readFileSync(join(root, "resources/examples/04-magic-missiles.arcsketch"), "utf8"));
    const reference =
      renderOnBackground(example, "salvo", 700, join(folder, "salvo.png"), "--from", "200,360", "--to", "680,200");
    checkPictures(`phaser${phaser.major}-docs`, [{ name: "salvo", reference }], () => screenshot);
    assert.deepEqual(errors, []);
  });

  test(`the demo fires at a click, and counts its hits, in Phaser ${phaser.major}`, async (t) => {
    const folder = join(runCommandsOf(PAGE, "shots.json"), "resources/demos/phaser");
    addPhaser(folder, phaser);
    const { page, errors, game } =
      await clickIn(folder, "import('./game.js').then((module) => module.game)", { width: 800, height: 500 }, t);
    const path = join(screenshots, `phaser${phaser.major}-demo.png`);
    await page.screenshot({ path });
    checkFire(path, salvoProject, 5, 800);
    await game.evaluate((running) => running.step(0, 2000));
    assert.equal(await game.evaluate((running) => running.scene.scenes[0].hits), 5);
    assert.deepEqual(errors, []);
  });
}
