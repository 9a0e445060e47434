// Paints the mesh that drivers/unity/Pictures.cs wrote, by the formulas of ArcSketch.shader. It stands in for Unity's
// renderer, so it tests the mesh and its materials, and not the shader.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { BACKGROUND } from "./pictures.js";

const PIXELS_PER_UNIT = 100;
const SUBPIXELS = 256; // corners are snapped, as a GPU's are, so that a shared edge is painted once
const COLOUR = 3, SHAPE = 7; // where they start in a vertex
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Premultiplied, so that clear texels lend no colour: Unity's "Alpha Is Transparency" has that effect. */
function sample({ width, height, data }, crisp, u, v) {
  const x = u * width - 0.5, y = (1 - v) * height - 0.5, ink = [0, 0, 0, 0];
  const [left, top] = [x, y].map(crisp ? Math.round : Math.floor), [right, down] = crisp ? [0, 0] : [x - left, y - top];
  for (let corner = 0; corner < 4; corner++) {
    const dx = corner & 1, dy = corner >> 1;
    const texel = 4 * (clamp(top + dy, 0, height - 1) * width + clamp(left + dx, 0, width - 1));
    const alpha = (dx ? right : 1 - right) * (dy ? down : 1 - down) * data[texel + 3] / 255;
    for (let channel = 0; channel < 3; channel++) ink[channel] += alpha * data[texel + channel] / 255;
    ink[3] += alpha;
  }
  return ink;
}

function softEdge(x, y, radius, thinnest) {
  const drawn = Math.max(radius, thinnest), inside = Math.max(1 - (x * x + y * y) / (drawn * drawn), 0);
  return Array(4).fill(inside * inside * (3 - 2 * inside) * radius / drawn);
}

/** Calls `paint` for each pixel whose centre is in the triangle, with a function that gives a vertex's number there. */
function fill(triangle, { width, height, zoom }, paint) {
  const scale = PIXELS_PER_UNIT * zoom * SUBPIXELS;
  const xs = triangle.map(([x]) => Math.round(x * scale)), ys = triangle.map(([, y]) => Math.round(-y * scale));
  const edge = (i, j, x, y) => (xs[i] - x) * (ys[j] - y) - (xs[j] - x) * (ys[i] - y);
  const area = edge(1, 2, xs[0], ys[0]);
  const range = (values, size) => [Math.min, Math.max]
    .map((pick) => clamp(Math.floor(pick(...values) / SUBPIXELS), 0, size - 1));
  const [left, right] = range(xs, width), [top, bottom] = range(ys, height);
  for (let row = top; area !== 0 && row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const x = (column + 0.5) * SUBPIXELS + 0.01, y = (row + 0.5) * SUBPIXELS + 0.0037; // so that none is on an edge
      const a = edge(1, 2, x, y) / area, b = edge(2, 0, x, y) / area, c = edge(0, 1, x, y) / area;
      if (a > 0 && b > 0 && c > 0)
        paint(4 * (row * width + column), (i) => a * triangle[0][i] + b * triangle[1][i] + c * triangle[2][i]);
    }
  }
}

/** Returns the picture's `width`, `height` and `data`. */
export function paintMesh(folder, picture) {
  const { width, height, name } = picture, textures = {};
  const data = Buffer.alloc(4 * width * height, Buffer.from([...BACKGROUND, 255]));
  const submeshes = JSON.parse(readFileSync(join(folder, `${name}.mesh.json`), "utf8"));
  for (const { soft, additive, texture, crisp, corners } of submeshes) {
    const sheet = soft ? null : (textures[texture] ??= PNG.sync.read(readFileSync(join(folder, texture))));
    const paint = (pixel, at) => {
      const ink = soft ? softEdge(at(SHAPE), at(SHAPE + 1), at(SHAPE + 2), at(SHAPE + 3))
        : sample(sheet, crisp, at(SHAPE), at(SHAPE + 1));
      const alpha = clamp(at(COLOUR + 3), 0, 1), kept = 1 - ink[3] * alpha * (1 - additive);
      for (let channel = 0; channel < 3; channel++) {
        const light = 255 * ink[channel] * clamp(at(COLOUR + channel), 0, 1) * alpha;
        data[pixel + channel] = Math.min(Math.round(light + data[pixel + channel] * kept), 255);
      }
    };
    for (let i = 0; i < corners.length; i += 3) fill(corners.slice(i, i + 3), picture, paint);
  }
  return { width, height, data };
}
