// The exporters' real output, read by the programs that it is meant for.
import Ajv from "ajv/dist/2020.js";
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { project } from "./conformance_set.js";
import { cli, root, run, runGodot, sample, scratch, writeProject } from "./support.js";

const awkward = ["\"a\" 'b' \\", "<b>&amp;", "*/ /* ??/ ]] --", "two\nlines\t1", "=1+2", "火球 🔥", "end", "%s $x"];
const hex = (text) => Buffer.from(text).toString("hex");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Returns a folder with the player, and an export in which clips and events have every awkward name. */
function exportAwkward(format, file) {
  const folder = scratch();
  const clips = awkward.map((name) => ({ name, kind: "trajectory", events: [{ at: 0.5, name }] }));
  cli("export", writeProject(folder, { clips }), "--format", format, "-o", join(folder, file));
  cli("player", format, "-o", folder);
  return folder;
}

const namesTwice = awkward.flatMap((name) => [hex(name), hex(name)]);

for (const lua of ["lua5.1", "lua5.4", "luajit"])
  test(`names stay text in ${lua}`, () => {
    const list = `local function show(s) print((s:gsub(".", function(c) return ("%02x"):format(c:byte()) end))) end
      for _, clip in ipairs(require("shots").clips) do show(clip.name) show(clip.events[1].name) end`;
    assert.deepEqual(run(lua, ["-e", list], { cwd: exportAwkward("lua", "shots.lua") }).trim().split("\n"), namesTwice);
  });

for (const [compiler, standard] of [["gcc", "c99"], ["g++", "c++20"]])
  test(`names stay text in ${standard}`, () => {
    const cwd = exportAwkward("c", "shots.h");
    writeFileSync(join(cwd, "list.c"), `#include "shots.h"
      #include <stdio.h>
      static void show(const char* s) { while (*s) printf("%02x", (unsigned char)*s++); puts(""); }
      int main(void) {
        for (int i = 0; i < ARCSKETCH_CLIP_COUNT; ++i) {
          show(arcsketch_clips[i].name);
          show(arcsketch_clips[i].events[0].name);
        }
      }\n`);
    run(compiler, [`-std=${standard}`, "-Wall", "-Wextra", "-Wpedantic", "-Werror", "list.c"], { cwd });
    assert.deepEqual(run("./a.out", [], { cwd }).trim().split("\n"), namesTwice);
  });

function playInGodot(fields) {
  const folder = scratch();
  const source = writeProject(folder, { clips: [{ ...project.clips[0], ...fields }] });
  cli("export", source, "--format", "godot", "-o", join(folder, "shot.tres"));
  return { source, ...JSON.parse(runGodot(folder, "animation.gd")) };
}

for (const [title, fields] of [["once", { duration: 1600.5, facing: "spin" }], ["in a loop", { after: "loop" }]])
  test(`Godot plays the animation ${title} within 0.1 px of \`sample\``, () => {
    const { source, poses } = playInGodot(fields);
    const expected = sample(source, poses.map(({ t }) => t));
    assert.equal(expected.length, 79);
    expected.forEach((row, i) => {
      for (const [field, within] of Object.entries({ x: 0.07, y: 0.07, angle: 0.1, size: 0.01, alpha: 0.01 }))
        assert.ok(Math.abs(poses[i][field] - row[field]) <= within, JSON.stringify([poses[i], row]));
    });
  });

test("Godot fires the events in order, and names stay text", () => {
  const name = awkward.join(" ");
  const played = playInGodot({ name, events: awkward.map((each, i) => ({ at: Math.floor(i / 2) / 3, name: each })) });
  assert.equal(played.name, name);
  assert.deepEqual(played.events, awkward);
});

test("real projects and their exports fit the schemas, and damaged ones do not", () => {
  const ajv = new Ajv({ strictTypes: false });
  const schema = (name) => ajv.compile(readJson(join(root, `resources/schemas/${name}.schema.json`)));
  const fitsProject = schema("project"), fitsExport = schema("export");
  const projectsIn = (folder) => readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(".arcsketch")).map((file) => join(root, folder, file));
  const folders = ["resources", "tests/core/project_file/fixtures"];
  const check = (fits, path, content) => assert.ok(fits(content), `${path}: ${ajv.errorsText(fits.errors)}`);
  for (const path of [writeProject(scratch(), project), ...folders.flatMap(projectsIn)]) {
    const source = readJson(path), exported = JSON.parse(cli("export", path));
    check(fitsProject, path, source);
    check(fitsExport, path, exported);
    if (exported.clips.length === 0) continue; // a fixture of sprites alone
    source.clips[0].after = "bounce";
    delete exported.clips[0].keys[0].angle;
    assert.ok(!fitsProject(source) && !fitsExport(exported));
  }
  check(fitsExport, "version 1", readJson(join(root, "tests/core/project_file/fixtures/version1.json")));
});
