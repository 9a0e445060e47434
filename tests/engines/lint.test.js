// Each language's usual checks. The compilers' warnings for C, C# and GDScript are errors where their drivers run.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { drivers, here, root, run, scratch } from "./support.js";

const players = join(root, "resources/players");
const tool = (name, args, cwd) => run(join(here, "node_modules/.bin", name), args, { cwd });

test("ESLint", () => {
  tool("eslint", ["-c", join(here, "eslint.config.js"), "--max-warnings", "0", "resources", "tests/engines"], root);
});

test("TypeScript checks the player, and that it is what its declarations say", () => {
  const folder = scratch();
  copyFileSync(join(players, "js/arcsketch.mjs"), join(folder, "source.mjs"));
  copyFileSync(join(players, "js/arcsketch.d.mts"), join(folder, "arcsketch.d.mts"));
  writeFileSync(join(folder, "check.mts"), `import * as source from "./source.mjs";
    import type * as declared from "./arcsketch.mjs";
    export const checked: Omit<typeof declared, "Animator"> = source;
    export const animator: declared.Animator = new source.Animator(source.load(""));`);
  tool("tsc", ["--strict", "--checkJs", "--noEmit", "--target", "es2022", "--module", "node16", "check.mts"], folder);
});

test("luacheck", () => {
  run("luacheck", ["--std", "min", "--read-globals", "math.atan2", "--", join(players, "lua")]);
  run("luacheck", ["--std", "max+love", join(root, "resources/demos"), drivers]);
});

test("the Unity component compiles against stand-ins for Unity's classes", () => {
  const sources = ["ArcSketch.cs", "ArcSketchShooter.cs"].map((file) => join(players, "csharp", file));
  run("mcs", ["-warn:4", "-warnaserror", "-t:library", "-out:unity.dll", ...sources, join(drivers, "UnityStandIns.cs")],
    { cwd: scratch() });
});
