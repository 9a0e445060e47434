import { dart } from "../../arcsketch.mjs";
import { DART_SVG } from "../canvas/dart.mjs";
import { Painter } from "./painter.mjs";
/** @import Phaser from "phaser" */
/** @import { Library, SpriteData, World } from "../../arcsketch.mjs" */
/** @import { Picture } from "./painter.mjs" */
/** @import { Matrix } from "./strip_layer.mjs" */

const DART_KEY = "arcsketch dart";

/** One serves all the views of a game. @type {WeakMap<WebGLRenderingContext, Painter>} */
const painters = new WeakMap();

/** @param {WebGLRenderingContext} gl */
function painterFor(gl) {
  let painter = painters.get(gl);
  if (!painter) {
    painters.set(gl, painter = new Painter(gl));
    gl.canvas.addEventListener("webglcontextrestored", () => painters.delete(gl), { once: true });
  }
  return painter;
}

/** @param {Phaser.Scene} scene @param {Library} library @param {string} folder */
function loadSheets({ load }, library, folder = "") {
  load.image(DART_KEY, `data:image/svg+xml;base64,${btoa(DART_SVG.trim())}`);
  for (const { image } of library.sprites.values())
    if (image) load.image(image, folder + encodeURIComponent(image));
}

/** @param {Phaser.Scene} scene @param {World} world */
function addWorld(scene, world) {
  const { textures, renderer } = scene;
  if (!("gl" in renderer)) throw new Error("ArcSketch needs Phaser's WebGL renderer: set `type` to Phaser.WEBGL");
  if (!textures.exists(DART_KEY)) throw new Error("Call loadSheets in a scene's preload before addWorld");

  /** @param {SpriteData} sprite */
  const pictureOf = (sprite) => {
    const key = sprite === dart ? DART_KEY : sprite.image;
    return textures.exists(key) ? /** @type {Picture} */ (textures.get(key).getSourceImage()) : null;
  };
  const view = Object.assign(scene.add.extern(), { world });
  /**
   * Phaser 3 gives the camera, and Phaser 4 a drawing context.
   * @param {unknown} _renderer @param {{alpha: number} | {beginDraw(): void}} context
   * @param {Matrix} matrix
   */
  const render = (_renderer, context, matrix) => {
    if ("beginDraw" in context) context.beginDraw();
    const alpha = view.alpha * ("beginDraw" in context ? 1 : context.alpha);
    painterFor(renderer.gl).paint(view.world, matrix, alpha, pictureOf);
  };
  return Object.assign(view, { render });
}

export { addWorld, loadSheets };
