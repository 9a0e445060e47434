import { join } from "node:path";
import { drivers, run } from "../support.js";

/** Builds `program` in `folder`, with warnings as errors. The other arguments are sources and flags. */
export function compile(folder, program, ...rest) {
  const flags = ["-langversion:7", "-warn:4", "-warnaserror", "-optimize", "-r:System.Web.Extensions"];
  run("mcs", [...flags, `-out:${program}`, ...rest], { cwd: folder });
}

/** What a driver needs to use Script.cs, which reads exports as Unity does. */
export const scriptSources = ["Script.cs", "unity/JsonUtility.cs"].map((file) => join(drivers, file));

const inMono = (driver) => (folder) => {
  compile(folder, "driver.exe", "ArcSketch.cs", join(drivers, driver), ...scriptSources);
  return run("mono", ["driver.exe"], { cwd: folder });
};

export default {
  language: "csharp",
  runtimes: [{ name: "C# in Mono", shots: inMono("Driver.cs"), world: inMono("WorldDriver.cs") }],
  bench: { name: "Mono", bullets: 100_000, run: inMono("Bench.cs") },
};
