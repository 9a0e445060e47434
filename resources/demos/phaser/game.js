// Click to fire the export's first clip at the pointer. docs/engines.md says how to run this.
import { Pose, load } from "./arcsketch.mjs";

const library = load(await (await fetch("shots.json")).json());
const caster = { x: 100, y: 250 };
const pose = new Pose();

/** Shows a body with the Phaser image that it carries. */
function show(body) {
  const { x, y, angle, size, alpha, r, g, b } = body.sample(pose);
  const { flip, forward } = body.clip.sprite;
  const mirror = flip ? body.side : 1;
  body.user.setFrame(body.frame()).setPosition(x, y).setAngle(angle - forward * mirror).setScale(size, size * mirror);
  body.user.setAlpha(alpha).setTint(Phaser.Display.Color.GetColor(r * 255, g * 255, b * 255));
}

class Range extends Phaser.Scene {
  shots = [];
  shown = [];
  hits = 0;

  preload() {
    for (const { name, image } of library.sprites.values()) this.load.image(name, image);
  }

  create() {
    for (const { name, frames } of library.sprites.values())
      frames.forEach(({ x, y, w, h }, i) => this.textures.get(name).add(i, 0, x, y, w, h));
    this.add.circle(caster.x, caster.y, 10, 0x5aa9ff);
    this.label = this.add.text(12, 12, "");
    const [first] = library.clips.keys();
    this.input.on("pointerdown", ({ x, y }) => this.shots.push(library.launch(first, { caster, target: { x, y } })));
  }

  update(_time, dt) {
    for (const shot of this.shots) {
      shot.moveTarget(this.input.activePointer.x, this.input.activePointer.y);
      shot.step(dt);
      this.hits += shot.events.filter(({ name }) => name === "hit").length;
      for (const body of shot.spawned.filter(({ clip }) => clip.sprite)) {
        const { name, pivotX, pivotY, additive } = body.clip.sprite;
        body.user = this.add.image(0, 0, name, 0).setOrigin(pivotX, pivotY).setBlendMode(additive ? "ADD" : "NORMAL");
        this.shown.push(body);
      }
    }
    for (const body of this.shown) {
      if (body.alive) show(body);
      else body.user.destroy();
    }
    this.shown = this.shown.filter((body) => body.alive);
    this.shots = this.shots.filter((shot) => !shot.done);
    this.label.setText(`Click to fire. Hits: ${this.hits}`);
  }
}

export const game = new Phaser.Game({ width: 800, height: 500, backgroundColor: "#14161f", scene: Range });
