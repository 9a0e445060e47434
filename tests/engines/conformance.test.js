// Each player, as `arcsketch-cli player` writes it, plays a real export in its real runtime.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plainScript, project, script } from "./conformance_set.js";
import { build, cli, drivers, run, runGodot, scratch, writeProject } from "./support.js";

const folder = scratch();
const inFolder = (program, ...args) => run(program, args, { cwd: folder });
const rowsOf = (text) => text.trim().split("\n").map((line) => line.trim().split(" "));

function runCpp(name, flag) {
  inFolder("cmake", "-G", "Ninja", "-S", join(drivers, "cpp"), "-B", name, flag);
  inFolder("cmake", "--build", name);
  return inFolder(join(folder, name, "driver"));
}

/** Words must be equal, and numbers within what `tolerance` gives for the expected row. */
function compare(actual, expected, tolerance = () => 0.001) {
  let launch = "";
  expected.forEach((row, line) => {
    if (row[0] === "launch") launch = row.join(" ");
    const close = (word, i) => word === actual[line][i] || Math.abs(word - actual[line][i]) <= tolerance(row, line);
    if (actual[line]?.length !== row.length || !row.every(close))
      assert.fail(`After "${launch}", line ${line + 1} is\n${actual[line]?.join(" ")}\nnot\n${row.join(" ")}`);
  });
  assert.equal(actual.length, expected.length);
}

const source = writeProject(folder, project);
for (const [format, file] of [["json", "shots.json"], ["lua", "shots.lua"], ["c", "shots.h"]])
  cli("export", source, "--format", format, "-o", join(folder, file));
for (const language of ["cpp", "js", "lua", "gdscript", "csharp", "c"]) cli("player", language, "-o", folder);
writeFileSync(join(folder, "script.txt"), script.join("\n") + "\n");
writeFileSync(join(folder, "plain.txt"), plainScript.join("\n") + "\n");

inFolder("cmake", "--install", build, "--component", "playback", "--prefix", "installed");
const expected = rowsOf(runCpp("package", `-DCMAKE_PREFIX_PATH=${join(folder, "installed")}`));

test("the installed C++ package plays the whole set", (t) => {
  const count = (kind) => expected.filter((row) => row[0] === kind).length;
  t.diagnostic(["launch", "body", "event", "pose", "spawn"].map((kind) => `${count(kind)} ${kind}`).join(", "));
  assert.ok(count("body") > 4000 && count("event") > 2000 && count("pose") > 400 && count("spawn") > 10);
  assert.ok(!expected.flat().some((word) => /^-?(nan|inf)$/.test(word)));
});

test("C++ from its sources", () => compare(rowsOf(runCpp("sources", `-DPLAYER_FOLDER=${folder}`)), expected));

test("JavaScript", () => compare(rowsOf(inFolder(process.execPath, join(drivers, "driver.js"))), expected));

for (const lua of ["lua5.1", "lua5.4", "luajit"])
  test(`Lua in ${lua}`, () => compare(rowsOf(inFolder(lua, join(drivers, "driver.lua"))), expected));

test("GDScript in Godot 3", () => compare(rowsOf(runGodot(folder, "driver.gd")), expected));

test("C# in Mono", () => {
  inFolder("mcs", "-warn:4", "-warnaserror", "-r:System.Web.Extensions", "-out:driver.exe", "ArcSketch.cs",
    join(drivers, "Driver.cs"));
  compare(rowsOf(inFolder("mono", "driver.exe")), expected);
});

test("players of version 1 refuse version 2 by name", () => {
  const later = scratch();
  const steering = writeProject(later, { clips: [{ ...project.clips[0], seek: {} }] });
  for (const file of ["shots.json", "shots.lua"]) cli("export", steering, "-o", join(later, file));
  for (const language of ["js", "lua", "gdscript"]) cli("player", language, "-o", later);
  writeFileSync(join(later, "script.txt"), "");
  const refusal = (player) => new RegExp(`export is version 2, and the ${player} player plays only version 1`);
  assert.throws(() => run(process.execPath, [join(drivers, "driver.js")], { cwd: later }), refusal("JavaScript"));
  assert.throws(() => run("lua5.4", [join(drivers, "driver.lua")], { cwd: later }), refusal("Lua"));
  assert.throws(() => runGodot(later, "driver.gd"), refusal("GDScript"));
  assert.throws(() => run("mono", [join(folder, "driver.exe")], { cwd: later }), refusal("C#"));
});

test("C, within 1/256 and as much again for each pass of a chain or second of flying on", () => {
  const clips = JSON.parse(readFileSync(join(folder, "shots.json"), "utf8")).clips;
  const firstAimed = expected.findIndex(([kind, name]) => kind === "launch" && !plainScript.includes(`launch ${name}`));
  const plain = expected.slice(0, firstAimed).filter(([kind]) => kind !== "step");
  const tolerance = ([, name], line) => {
    const { after, duration, loopStart } = clips.find((clip) => clip.name === name);
    const beyond = Math.max(0, plain[line][10] - duration);
    return (1 + Math.ceil({ chain: beyond / (duration - loopStart), continue: beyond / 1000 }[after] ?? 0)) / 256;
  };
  inFolder("gcc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror", "-O2", "-I.",
    "-fsanitize=address,undefined", "-fno-sanitize-recover", "-o", "c-driver", join(drivers, "driver.c"));
  compare(rowsOf(inFolder("./c-driver")), plain.map((row) => row.slice(0, row[0] === "body" ? 10 : 2)), tolerance);
});

test("C takes under 1 KB of code on a Cortex-M0, with no library", (t) => {
  inFolder("arm-none-eabi-gcc", "-std=c99", "-mcpu=cortex-m0", "-mthumb", "-Os", "-ffreestanding", "-nostdlib", "-I.",
    "-Wl,-e,sample", "-o", "m0.elf", join(drivers, "footprint.c"));
  const [code, data, zeroed] = inFolder("arm-none-eabi-size", "m0.elf").split("\n")[1].trim().split(/\s+/).map(Number);
  t.diagnostic(`${code} bytes`);
  assert.ok(code < 1000 && data + zeroed === 0, `${code} bytes of code, ${data + zeroed} of data`);
});
