// Holds a drawer to the pictures of `arcsketch-cli render`.
//
//     const cases = pictureCases(folder);   // writes the exports, their sheets and cases.json into the folder
//     ...the engine draws each case...
//     checkPictures("love", cases, ({ name }) => readFileSync(join(folder, `${name}.png`)));
//
// For a case, load `${file}.json` or `${file}.lua`, launch `clip` with no aim into a new world, and step once by
// `time`. Draw that over BACKGROUND, on `width` by `height` pixels, magnified by `zoom` about the top left corner.
// BUILD/screenshots/ENGINE gets each screenshot, and for one that fails, the reference and their difference.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PNG } from "pngjs";
import { picturesProject } from "./pictures_project.js";
import { cli, root, scratch, screenshots } from "./support.js";

/** Red, green and blue. It is lighter than the stage, so that shadows show, and adding differs from covering. */
export const BACKGROUND = [64, 72, 88];

/**
 * Two pictures agree if, in every square of `side` pixels, each channel's means are within `tolerance` levels of 255.
 * A mean forgives another way of smoothing edges, and an empty rest of the picture cannot dilute it. The small squares
 * are for bodies and lines, and the large ones for faint glows.
 */
const SQUARES = [{ side: 6, tolerance: 14 }, { side: 24, tolerance: 5 }];

const WIDTH = 1280, HEIGHT = 720;

/** In ms, by the example's name. */
const MOMENTS = {
  "three-speeds": [1310], "grenade": [910, 2290], "crossbow": [710], "magic-missiles": [1110, 1710],
  "homing-rocket": [1410], "comet": [1410], "spiral-curtain": [3010], "boss": [4210], "portraits": [2010],
  "blend": [910], "blossom": [3110], "steering-rockets": [1310], "life-drain": [1510], "lightning": [410],
  "laser": [1610], "grenade-from-above": [810, 2190], "stage": [9010, 42_010],
};

/** Writes the project beside the picture, with a plain backdrop and no figures. Returns the picture's path. */
export function renderOnBackground(content, clip, time, path, ...flags) {
  const backdrop = join(dirname(path), "background.png"), project = `${path}.arcsketch`;
  if (!existsSync(backdrop)) {
    const data = Buffer.alloc(4 * WIDTH * HEIGHT, Buffer.from([...BACKGROUND, 255]));
    writeFileSync(backdrop, PNG.sync.write({ width: WIDTH, height: HEIGHT, data }, { filterType: 0 }));
  }
  writeFileSync(project, JSON.stringify({ ...content, stage: { width: WIDTH, height: HEIGHT, backdrop } }));
  cli("render", project, "--clip", clip, "--at", time, "-o", path, ...flags);
  return path;
}

/** Each has a `file`, the project's `content`, and its `shots` as [clip, time]. */
function subjects(artFolder) {
  const folder = join(root, "resources/examples"), own = picturesProject(artFolder);
  const examples = readdirSync(folder).filter((file) => file.endsWith(".arcsketch")).map((file) => {
    const name = basename(file, ".arcsketch").replace(/^\d+-/, "");
    const content = JSON.parse(readFileSync(join(folder, file), "utf8"));
    assert.ok(MOMENTS[name], `give ${file} a moment in pictures.js`);
    return { file: name, content, shots: MOMENTS[name].map((time) => [content.clips[0].name, time]) };
  });
  return [
    ...examples,
    { file: "extras", content: own, shots: [["art", 310], ["ribbons", 710]] },
    { file: "scaled", content: { ...own, scale: 0.25 }, shots: [["art", 320], ["ribbons", 720]] },
  ];
}

/**
 * Returns the cases: `name`, `file`, `clip`, `time`, `width`, `height`, `zoom`, and the path of the `reference`.
 * `only` is a regular expression that picks files. It is $ARCSKETCH_PICTURES unless given.
 */
export function pictureCases(folder, only = new RegExp(process.env.ARCSKETCH_PICTURES ?? "")) {
  const work = scratch();
  const cases = subjects(work).filter(({ file }) => only.test(file)).flatMap(({ file, content, shots }) => {
    const project = join(work, `${file}.arcsketch`);
    writeFileSync(project, JSON.stringify(content));
    for (const format of ["json", "lua"]) cli("export", project, "-o", join(folder, `${file}.${format}`));
    return shots.map(([clip, time]) => {
      const name = `${file}-${time}`, reference = renderOnBackground(content, clip, time, join(work, `${name}.png`));
      return { name, file, clip, time, width: WIDTH, height: HEIGHT, zoom: 1 / (content.scale ?? 1), reference };
    });
  });
  writeFileSync(join(folder, "cases.json"), JSON.stringify(cases));
  return cases;
}

/** Where two decoded pictures differ most: `x`, `y`, `side`, `levels`, and those over the tolerance as `ratio`. */
export function worstSquare(one, other) {
  const { width, height } = one, stride = width + 1, sums = new Int32Array(stride * (height + 1));
  assert.deepEqual([other.width, other.height], [width, height], "the pictures' sizes");
  let worst = { ratio: 0 };
  for (let channel = 0; channel < 3; channel++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0, row = 0; x < width; x++) {
        const pixel = 4 * (y * width + x) + channel, above = y * stride + x + 1;
        row += one.data[pixel] - other.data[pixel];
        sums[above + stride] = sums[above] + row; // of all that is above and to the left
      }
    }
    for (const { side, tolerance } of SQUARES) {
      for (let y = 0; y + side <= height; y++) {
        for (let x = 0; x + side <= width; x++) {
          const top = y * stride + x, bottom = top + side * stride;
          const levels = Math.abs(sums[bottom + side] - sums[bottom] - sums[top + side] + sums[top]) / (side * side);
          if (levels > worst.ratio * tolerance) worst = { ratio: levels / tolerance, levels, side, x, y };
        }
      }
    }
  }
  return worst;
}

/** Mid grey where they agree. */
function differencePicture(one, other) {
  const shade = (value, i) => (i % 4 === 3 ? 255 : Math.min(Math.max(128 + 4 * (value - other.data[i]), 0), 255));
  return PNG.sync.write({ width: one.width, height: one.height, data: one.data.map(shade) });
}

/**
 * `screenshotOf` gives a case's screenshot, as the bytes of a PNG file. Throws with every case that differs, and
 * otherwise returns the largest difference, as a share of the tolerance.
 */
export function checkPictures(engine, cases, screenshotOf) {
  const folder = join(screenshots, engine), faults = [];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const differences = cases.map((picture) => {
    const bytes = screenshotOf(picture), referenceBytes = readFileSync(picture.reference);
    const shot = PNG.sync.read(bytes), reference = PNG.sync.read(referenceBytes);
    const { ratio, levels, side, x, y } = worstSquare(shot, reference), path = join(folder, picture.name);
    writeFileSync(`${path}.png`, bytes);
    if (ratio > 1) {
      writeFileSync(`${path}.reference.png`, referenceBytes);
      writeFileSync(`${path}.difference.png`, differencePicture(shot, reference));
      faults.push(`${path}.png is ${levels.toFixed(1)} levels off, over ${side} px from ${x},${y}`);
    }
    return ratio;
  });
  assert.ok(cases.length > 0, "no case was picked");
  assert.ok(faults.length === 0, `unlike the reference:\n${faults.join("\n")}`);
  return Math.max(...differences);
}
