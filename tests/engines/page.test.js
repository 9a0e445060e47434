// The page of `export --format html`, opened from the disk in Chromium and used by real keys, mouse and touches.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { launchChromium } from "./browser.js";
import { worstSquare } from "./pictures.js";
import { runCommandsOf } from "./snippets.js";
import { cli, root, scratch, screenshots, writeProject } from "./support.js";
import { PAGE, openStill } from "./web_support.js";

const DESKTOP = { viewport: { width: 1280, height: 900 } }; // the stage is at its own size
const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const falling = { kind: "trajectory", nodes: [{ x: 600, y: 100 }, { x: 600, y: 700 }], duration: 1000 };
const ARENA = {
  version: 2, target: { x: 600, y: 500, speed: 200, radius: 4 },
  clips: [
    { name: "drop", ...falling, fit: "turn" },
    { name: "three", kind: "volley", clip: "drop", count: 3, spread: 0, interval: 100, aim: "root",
      folder: "Patterns" },
    { name: "beam", ...falling, duration: 10, after: "continue", life: 1200, hitRadius: 0,
      trail: { beam: true, hits: true, width: 10, endWidth: 10 } },
    { name: "gunner", ...falling, spawns: [{ at: 1, clip: "riser", aim: "drawn" }] },
    { name: "shell", ...falling, spawns: [{ at: 1, clip: "riser", aim: "drawn" }], onHit: "flash" },
    { name: "riser", ...falling, nodes: falling.nodes.toReversed() },
    { name: "flash", kind: "trajectory" },
    { name: "slow", ...falling, duration: 60_000 },
  ],
  variants: [{ name: "hard", changes: [{ clip: "three", field: "count", value: 5 }] }],
};

test("a shared page", async (t) => {
  const browser = await launchChromium(t), folder = scratch();

  async function open(each, file, device) {
    const address = pathToFileURL(file).href, opened = await openStill(browser, address, device), { page } = opened;
    each.after(async () => {
      assert.deepEqual(opened.errors, []);
      assert.deepEqual(opened.requests.filter((url) => !url.startsWith("data:")), [address]);
      await page.close();
    });
    const box = () => page.locator("canvas").boundingBox();
    return {
      ...opened, box,
      text: (id) => page.textContent(`#${id}`),
      pick: (label) => page.selectOption("select", { label }),
      picture: async () => PNG.sync.read(await page.screenshot({ clip: await box() })),
    };
  }

  function share(each, project, device, ...flags) {
    cli("export", project, "-o", join(folder, "page.html"), ...flags);
    return open(each, join(folder, "page.html"), device);
  }

  function assertRendered(picture, project, ...flags) {
    cli("render", project, "-o", join(folder, "rendered.png"), ...flags);
    const worst = worstSquare(picture, PNG.sync.read(readFileSync(join(folder, "rendered.png"))));
    assert.ok(worst.ratio <= 1, JSON.stringify(worst));
  }

  await t.test("shows the backdrop and the figures as render does, and aims where it is dragged", async (each) => {
    const project = join(root, "resources/examples/16-grenade-from-above.arcsketch");
    const { page, play, picture, box, text } = await share(each, project, DESKTOP), { y: top } = await box();
    await play(810, 90);
    assertRendered(await picture(), project, "--at", 810);
    await page.mouse.move(900, top + 400);
    await page.mouse.down();
    await page.mouse.move(100, top + 200, { steps: 3 });
    await page.mouse.up();
    await play(50);
    assert.equal(await text("place"), "Target 100, 200");
    await page.keyboard.press("r");
    await play(810, 90);
    assertRendered(await picture(), project, "--at", 810, "--to", "100,200");
  });

  await t.test("pauses, and repeats a watched clip", async (each) => {
    const { page, play, text } = await share(each, writeProject(folder, ARENA), DESKTOP, "--clip", "drop");
    await play(500);
    await page.keyboard.press("Space");
    await play(300);
    assert.equal(await text("time"), "0.5 s");
    await page.click("#pause");
    await play(1500);
    assert.match(await text("time"), /^0\.[34] s$/);
  });

  await t.test("is played by keys and the mouse at the target's speed", async (each) => {
    const { page, play, text, pick, box } = await share(each, writeProject(folder, ARENA), DESKTOP);
    const hold = async (keys, ms) => {
      for (const key of keys) await page.keyboard.down(key);
      await play(ms);
      for (const key of keys) await page.keyboard.up(key);
      return text("place");
    };
    await page.click("#play");
    await page.focus("select");
    await pick("slow");
    assert.equal(await hold(["ArrowRight"], 500), "Target 700, 500");
    assert.equal(await hold(["KeyW", "KeyD"], 1000), "Target 841, 359");
    assert.equal(await hold(["Shift", "ArrowLeft"], 500), "Target 801, 359");
    assert.equal(await hold(["ArrowDown"], 2500), "Target 801, 720");
    await page.mouse.move(801, (await box()).y + 420);
    await page.mouse.down();
    assert.equal(await hold([], 500), "Target 801, 620");
    assert.equal(await hold([], 1500), "Target 801, 420");
  });

  await t.test("shows and counts hits, in the variant", async (each) => {
    const { page, play, text, pick, picture } =
      await share(each, writeProject(folder, ARENA), DESKTOP, "--variant", "hard", "--clip", "three");
    const reds = async () => (await picture()).data.filter((red, i, all) => i % 4 === 0 && red > 230 && all[i + 1] < 130
      && all[i + 1] === all[i + 2]).length;
    assert.deepEqual(await page.locator("option").allTextContents(), ["drop", "three"]);
    assert.equal(await page.textContent("optgroup[label=Patterns] :checked"), "three");
    assert.equal(await page.title(), "page · hard");
    await page.click("#play");
    await play(600);
    const ring = await reds();
    await play(100);
    assert.equal(await text("hits"), "1 hit");
    assert.ok(await reds() > ring + 100);
    await play(1500);
    assert.equal(await text("verdict"), "5 hits");
    await pick("drop");
    await page.keyboard.down("ArrowLeft");
    await play(2000);
    assert.equal(await text("verdict"), "Not a scratch");
    await page.click("#again");
    await play(50);
    assert.ok(await page.isHidden("#result"));
  });

  await t.test("lets a beam go on, and counts it once in each half second", async (each) => {
    const { page, play, text } = await share(each, writeProject(folder, ARENA), DESKTOP, "--clip", "beam");
    await page.click("#play");
    await play(2000);
    assert.equal(await text("verdict"), "3 hits");
  });

  await t.test("lets a first body that launches others go on, unless it has a clip for a hit", async (each) => {
    const { page, play, text, pick } = await share(each, writeProject(folder, ARENA), DESKTOP);
    await page.click("#play");
    for (const [clip, verdict] of [["gunner", "2 hits"], ["shell", "1 hit"]]) {
      await pick(clip);
      await play(3000);
      assert.equal(await text("verdict"), verdict, clip);
    }
  });

  await t.test("fits a phone, and follows a finger", async (each) => {
    const shared = runCommandsOf(PAGE, "stage.html");
    assert.deepEqual(readdirSync(shared), ["resources", "stage.html"]);
    const { page, play, text, box } = await open(each, join(shared, "stage.html"), PHONE);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const stage = await box();
    await page.touchscreen.tap(90, stage.y + stage.height / 2);
    await play(50);
    assert.match(await text("place"), /^Target 320, 3(5[89]|6[0-2])$/);

    await page.tap("#play");
    await touch("touchStart", { x: 100, y: 560 }); // below the stage
    await play(100);
    assert.equal(await text("place"), "Target 640, 612");
    await touch("touchMove", { x: 190, y: 560 });
    await page.screenshot(); // a move is delivered with the next real frame
    await play(500);
    assert.equal(await text("place"), "Target 760, 612");
    await play(2500);
    assert.equal(await text("place"), "Target 960, 612");
    await touch("touchEnd");

    for (const [width, height] of [[360, 700], [700, 320]]) {
      await page.setViewportSize({ width, height });
      await page.screenshot({ path: join(screenshots, `page-${width}.png`) });
      for (const part of await page.locator("header :is(button, select), canvas, footer span").all()) {
        const { x, y, width: w, height: h } = await part.boundingBox();
        assert.ok(x >= 0 && y >= 0 && x + w <= width + 0.5 && y + h <= height + 0.5, `${part} in ${width}`);
      }
    }
  });

  await t.test("keeps names as text", async (each) => {
    const names = ["</script><b>x</b>", "<!--<script>", `"'\`\${1} &amp; \\`, "a\n@shared\n@include b",
      "__proto__", "火"];
    const project = writeProject(folder, {
      version: 2, stage: { targetSprite: names[1] }, variants: [{ name: names[0], changes: [] }],
      sprites: names.map((name) => ({ name, source: "builtin:star" })),
      clips: names.map((name) => ({ ...falling, name, sprite: name, folder: name, data: { [name]: name } })),
    });
    const { page, play, text, picture } = await share(each, project, DESKTOP, "--variant", names[0]);
    assert.deepEqual(await page.locator("option").allTextContents(), names);
    assert.deepEqual(await page.$$eval("optgroup", (groups) => groups.map(({ label }) => label)), names);
    assert.equal(await text("title"), `page · ${names[0]}`);
    assert.equal(await page.locator("b").count(), 0);
    await page.selectOption("select", { index: 3 });
    await play(500);
    assertRendered(await picture(), project, "--clip", names[3], "--at", 500);
  });
});

test("the page has the editor's colours", () => {
  const [theme, css] = ["app/style/theme.h", "resources/page/page.css"]
    .map((file) => readFileSync(join(root, file), "utf8"));
  const colours = [...css.matchAll(/--(\w+): #(..)(..)(..)/g)];
  assert.ok(colours.length > 5);
  for (const [, name, r, g, b] of colours) assert.ok(theme.includes(`${name}{0x${r}, 0x${g}, 0x${b}}`), name);
});
