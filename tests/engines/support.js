// What the engine tests share: running programs, the real command line, scratch folders and ports.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const here = fileURLToPath(new URL(".", import.meta.url));
export const root = resolve(here, "../..");
export const build = resolve(root, process.env.ARCSKETCH_BUILD ?? "build");
export const drivers = join(here, "drivers");
export const screenshots = join(build, "screenshots");
mkdirSync(screenshots, { recursive: true });

/** Returns what the program printed, and throws all that it said if it fails. */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, timeout: 600_000, ...options });
  if (result.status !== 0)
    throw new Error([program, ...args, result.error, "\n", result.stdout?.slice(-3000), result.stderr].join(" "));
  return result.stdout;
}

export const cli = (...args) => run(join(build, "bin/arcsketch-cli"), args);

export const rowsOf = (text) => text.trim().split("\n").map((line) => line.trim().split(" "));

/**
 * One for each file in players/. A function takes a folder that holds the player, the exports and the scripts, and
 * returns what its driver printed, or a promise of that.
 *
 *   language   as `arcsketch-cli player` names it
 *   runtimes   each has a `name`, `shots` for conformance_set.js, and `world` for world_script.js if it plays version 2
 *   bench      if there is a driver for bench.js: a `name`, the `bullets` (125 times a whole number), and `run`
 */
export function players() {
  const folder = join(here, "players");
  return Promise.all(readdirSync(folder)
    .map(async (file) => (await import(pathToFileURL(join(folder, file)))).default));
}

/** An empty folder, removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "arcsketch-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts a server on a free loopback port, which closes when the test ends. Returns the port. */
export async function listen(server, t) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return server.address().port;
}

/** Returns the file's path. */
export function writeProject(folder, content) {
  const path = join(folder, "shots.arcsketch");
  writeFileSync(path, JSON.stringify({ format: "arcsketch-project", version: 1, ...content }));
  return path;
}

/** The rows of `arcsketch-cli sample`. */
export function sample(project, times, ...flags) {
  return cli("sample", project, "--at", times.join(","), ...flags).trim().split(/\r?\n/).slice(1).map((row) => {
    const [t, , x, y, angle, size, alpha] = row.split(",").map(Number);
    return { t, x, y, angle, size, alpha };
  });
}

/** Godot exits with 0 whatever went wrong, so a driver writes its results to a file, as its last act. */
export function runGodot(folder, driver) {
  writeFileSync(join(folder, "project.godot"), "config_version=4\n");
  const env = { ...process.env, HOME: folder, LANG: "en_US.UTF-8" };
  const { stderr } = spawnSync("godot3-server", ["--path", folder, "-s", join(drivers, driver)],
    { env, encoding: "utf8", timeout: 120_000 });
  if (/ERROR|WARNING/.test(stderr)) throw new Error(stderr.slice(0, 3000));
  return readFileSync(join(folder, "godot.txt"), "utf8");
}
