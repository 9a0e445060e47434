// The C# player beyond the conformance set, the snippets of its page, and its Unity components through stand-ins.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { PNG } from "pngjs";
import { checkPictures, pictureCases } from "./pictures.js";
import { compile, scriptSources } from "./players/csharp.js";
import { runCommandsOf, snippetsOf } from "./snippets.js";
import { cli, drivers, run, scratch, writeProject } from "./support.js";
import { paintMesh } from "./unity_raster.js";
import { worldProject } from "./world_project.js";

const PAGE = "engines/csharp.md", [gameSnippet, wandSnippet] = snippetsOf(PAGE, "csharp");
const CROSSING = [692, 158]; // the top left of where the loop of pictures_project.js crosses itself
const line = [{ x: 100, y: 100 }, { x: 500, y: 100 }];
const project = {
  version: 2,
  sprites: [{ name: "arrow", source: "builtin:arrow", flip: true }],
  clips: [
    { name: "bolt", kind: "trajectory", nodes: line, duration: 1000, fit: "turn", sprite: "arrow",
      events: [{ at: 0.5, name: "halfway" }], trail: { length: 100 } },
    { name: "lob", kind: "trajectory", nodes: [{ ...line[0], out: [90, -90] }, line[1]], duration: 1000, homing: true,
      sprite: "arrow", events: [{ at: 0, name: "thrown" }], data: { damage: 7 } },
    { name: "gun", kind: "volley", clip: "bolt", count: 1, aim: "root", after: "loop", waveInterval: 300 },
    { name: "wave", kind: "encounter", actors: [{ clip: "gun" }] },
  ],
};

const folder = scratch(), player = join(folder, "Assets/ArcSketch");
writeProject(folder, project);
runCommandsOf(PAGE, "player csharp", folder);
cpSync(join(player, "Resources"), join(folder, "Resources"), { recursive: true });
const sources = readdirSync(player).filter((file) => file.endsWith(".cs")).map((file) => join(player, file));
const inDrivers = (...files) => files.map((file) => join(drivers, file));
const inUnity = [...sources, ...inDrivers("unity/Objects.cs", "unity/Graphics.cs", "unity/JsonUtility.cs"),
  "-d:UNITY_5_3_OR_NEWER,UNITY_2020_1_OR_NEWER"];
const mono = (...args) => run("mono", args, { cwd: folder });

/** A test for each check in a driver, but the snippet's. */
function testChecks(program, driver) {
  for (const [, name] of readFileSync(join(drivers, driver), "utf8").matchAll(/public static void (\w+)/g))
    if (name !== "PlayTheSnippet") test(name, () => void mono(program, name));
}

describe("C# without Unity", () => {
  cli("export", writeProject(scratch(), worldProject), "-o", join(folder, "world.json"));
  compile(folder, "player.exe", ...sources, ...scriptSources, ...inDrivers("Checks.cs", "PlayerChecks.cs"),
    "-r:System.Runtime.Serialization");
  testChecks("player.exe", "PlayerChecks.cs");

  test("the page's game builds with every file of the player, draws its shot and is hit once", () => {
    writeFileSync(join(folder, "Game.cs"), gameSnippet);
    compile(folder, "game.exe", "Game.cs", ...sources, "-r:System.Runtime.Serialization");
    const lines = run("mono", [join(folder, "game.exe")], { cwd: join(folder, "Assets/Shots") }).trim().split("\n");
    assert.equal(lines.pop(), "7 damage");
    assert.deepEqual([...new Set(lines)], ["1 of shots.arrow.png"]);
  });
});

describe("the Unity components, through stand-ins", () => {
  const inputSystems = ["ENABLE_INPUT_SYSTEM", "ENABLE_LEGACY_INPUT_MANAGER"];
  writeFileSync(join(folder, "Wand.cs"), wandSnippet);
  for (const system of inputSystems) {
    compile(folder, `${system}.exe`, ...inUnity, "Wand.cs", ...inDrivers("Checks.cs", "unity/UnityChecks.cs"),
      `-d:UNITY_EDITOR,${system}`);
    test(`the page's wand fires and hits with only ${system}`, () => {
      assert.equal(mono(`${system}.exe`, "PlayTheSnippet"), "thrown at 0, 0\nEnemy takes 7\n");
    });
  }
  testChecks(`${inputSystems[0]}.exe`, "unity/UnityChecks.cs");

  test("they compile with no UnityEditor, in a game whose own classes have the names of all the player's", () => {
    const declared = sources.flatMap((file) => [...readFileSync(file, "utf8")
      .matchAll(/^(?:\[Serializable\] )?(?:\w+ )*(?:class|struct|enum) (\w+)/gm)].map((match) => match[1]));
    assert.ok(declared.includes("Spawner") && declared.includes("World"));
    writeFileSync(join(folder, "Own.cs"), declared.map((name) => `public class ${name} {}\n`).join(""));
    compile(folder, "built.dll", "-t:library", "Own.cs", ...inUnity);
  });

  test("the mesh, painted in software, agrees with `render` but where a ribbon crosses itself", (t) => {
    const cases = pictureCases(folder);
    compile(folder, "pictures.exe", ...inUnity, ...inDrivers("unity/Pictures.cs"), "-d:UNITY_EDITOR");
    mono("pictures.exe");
    const worst = checkPictures("unity-mesh", cases, (picture) => {
      const painted = paintMesh(folder, picture);
      if (picture.clip === "ribbons") // the page names this difference
        PNG.bitblt(PNG.sync.read(readFileSync(picture.reference)), painted, ...CROSSING, 36, 36, ...CROSSING);
      return PNG.sync.write(painted, { filterType: 0, deflateLevel: 1 });
    });
    t.diagnostic(`${cases.length} pictures, at worst ${worst.toFixed(2)} of the tolerance`);
  });
});
