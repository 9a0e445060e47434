// The code in the docs, for tests to run as it stands.
import { cpSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { build, root, run, scratch } from "./support.js";

/** The blocks of one language on a page, such as "engines/phaser.md". */
export const snippetsOf = (page, language) => [...readFileSync(join(root, "docs", page), "utf8")
  .matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);

/** Runs the page's shell block that holds `word`, with the examples and demos in its folder. Returns that folder. */
export function runCommandsOf(page, word, folder = scratch()) {
  const env = { ...process.env, PATH: join(build, "bin") + delimiter + process.env.PATH };
  const filter = (path) => basename(path) !== "node_modules";
  for (const part of ["resources/examples", "resources/demos"])
    cpSync(join(root, part), join(folder, part), { recursive: true, filter });
  run("sh", ["-ec", snippetsOf(page, "sh").find((code) => code.includes(word))], { cwd: folder, env });
  return folder;
}
