// A shooter on the example stage. docs/engines/web.md says how to run it.
import { Pose, load } from "./arcsketch.mjs";
import { CanvasDrawer } from "./arcsketch-canvas.mjs";

const ENEMIES = 0, HERO = 1; // teams
const SPEED = 0.3, RELOAD = 110, MERCY = 800, BOMB_DAMAGE = 20; // px/ms, ms, ms, health

const library = load(await (await fetch("stage.json")).text());
const drawer = await new CanvasDrawer().load(library);
const { stageWidth: width, stageHeight: height } = library;
const context = Object.assign(document.querySelector("canvas"), { width, height }).getContext("2d");

const world = library.world(), pose = new Pose(), keys = new Set();
const stage = world.launch("stage", null, { team: ENEMIES }), ship = world.launch("hero", null, { team: HERO });
const hero = { x: library.targetX, y: library.targetY, health: 100, bombs: 3, kills: 0, firesAt: 0, safeUntil: 0 };
const launchAt = (clip, { x, y }) => world.launch(clip, { caster: { x, y }, target: { x, y } }, { team: HERO });
const enemies = () => world.bodies.filter((body) => body.alive && body.data.health);

function hurt(enemy, damage) {
  enemy.user = (enemy.user ?? enemy.data.health) - damage;
  if (enemy.user > 0 || !enemy.alive) return;
  hero.kills++;
  const isBoss = enemy.clip.name.startsWith("boss");
  launchAt(isBoss ? "boss-explodes" : "blast", enemy.sample(pose));
  (isBoss ? stage : enemy).kill(); // the stage ends with its boss, or the next phase would bring the boss back
}

function bomb() {
  hero.bombs--;
  for (const body of world.bodies) if (body.shot.team === ENEMIES && !body.data.health) body.remove();
  for (const enemy of enemies()) hurt(enemy, BOMB_DAMAGE);
  context.canvas.animate({ backgroundColor: ["#a8f4ff", "#14171d"] }, 400);
}

function play(dt) {
  const from = { x: hero.x, y: hero.y };
  const dx = keys.has("ArrowRight") - keys.has("ArrowLeft"), dy = keys.has("ArrowDown") - keys.has("ArrowUp");
  const stride = SPEED * dt / (Math.hypot(dx, dy) || 1);
  hero.x = Math.min(Math.max(hero.x + dx * stride, 0), width);
  hero.y = Math.min(Math.max(hero.y + dy * stride, 0), height);
  ship.moveCaster(hero.x, hero.y);
  stage.moveTarget(hero.x, hero.y);
  if (keys.has("KeyZ") && world.time >= hero.firesAt) {
    for (const side of [-14, 14]) launchAt("hero-shot", { x: hero.x + side, y: hero.y - 20 });
    hero.firesAt = world.time + RELOAD;
  }
  world.step(dt);
  for (const enemy of enemies()) {
    const { x, y } = enemy.sample(pose);
    for (const shot of world.hits(x, y, enemy.radius, { team: HERO })) {
      shot.hit();
      hurt(enemy, shot.data.damage);
    }
  }
  for (const body of world.hits(hero.x, hero.y, library.targetRadius, { from, team: ENEMIES })) {
    if (!body.data.health) body.hit();
    if (world.time < hero.safeUntil) continue;
    hero.health = Math.max(hero.health - body.data.damage, 0);
    hero.safeUntil = world.time + MERCY;
    context.canvas.animate({ backgroundColor: ["#5a1c24", "#14171d"] }, MERCY);
  }
}

const ending = () => (hero.health === 0 ? "Game over. " : stage.done ? "Stage clear! " : "");
addEventListener("keydown", ({ code, repeat }) => {
  keys.add(code);
  if (code === "KeyX" && !repeat && hero.bombs > 0 && !ending()) bomb();
  if (code === "KeyR") location.reload();
});
addEventListener("keyup", ({ code }) => keys.delete(code));
addEventListener("blur", () => keys.clear());

for (let last = await new Promise(requestAnimationFrame), now; hero.health > 0; last = now) {
  now = await new Promise(requestAnimationFrame);
  play(Math.min(now - last, 50));
  context.clearRect(0, 0, width, height);
  drawer.draw(context, world);
  document.querySelector("output").value = `${ending()}Health ${hero.health}, bombs ${hero.bombs}, kills ${hero.kills}`;
}
