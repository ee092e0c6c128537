// One job, timed in each program. Each run is a process of its own, with the same memory cap.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { bgolly } from "../scripts/golly.mjs";
import { installedByApt, onPath } from "../scripts/programs.mjs";
import { fail, root } from "../scripts/run.mjs";

const MEMORY_MB = 1024;
export const ROUNDS = Number(process.env.ROUNDS ?? 3);

export function output(command, args, input) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  return status === 0 ? stdout + stderr : fail(`${command} ${args.join(" ")}\n${stdout}${stderr}`);
}

/** Given `patienceMs`, it is undefined if Golly takes longer than that, or gives up. */
export function golly(engine, { file, generations, population }, patienceMs = 0) {
  const gnuTime = onPath("time") ?? installedByApt("time", "time") ?? fail("This needs GNU time.");
  const limit = ["timeout", `${patienceMs / 1000}`];
  // On a bounded grid it would count the population at every generation, so it counts only if it must.
  const options = [
    "-a",
    engine,
    "-M",
    `${MEMORY_MB}`,
    "-b",
    "-m",
    generations,
    ...(population ? ["-q"] : []),
  ];
  const { status, stdout, stderr } = spawnSync(
    gnuTime,
    ["-f", "peak %M", ...limit, bgolly(), ...options, file],
    { encoding: "utf8", maxBuffer: 1e9 },
  );
  if (status !== 0 && patienceMs) return undefined;
  if (status !== 0) fail(stdout + stderr);
  // Each report is a line with the generation, then one with the population.
  const reports = [...(stdout + stderr).matchAll(/^(\d\S*) [\d,]+\n(?:\S+ pop ([\d,]+))?/gm)];
  const [first, last] = [reports[0], reports.at(-1)];
  return {
    openMs: first[1] * 1000,
    ms: (last[1] - first[1]) * 1000,
    population: last[2]?.replaceAll(",", ""),
    bytes: stderr.match(/peak (\d+)/)[1] * 1024,
  };
}

const ours =
  (command, ...args) =>
  ({ file, generations, stepwise }) =>
    JSON.parse(output(command, [...args, file, generations, stepwise ? "1" : generations]));

export const wasm = ours(process.execPath, join(root, "bench/time-life.mjs"));
export const native = ours(join(root, "target/release/examples/time_life"));

/** Runs the contestants in turn, several times over, and keeps the best of each. */
export function bestOf(rounds, contestants, measure = "ms") {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contestants)) {
      const result = run();
      if (!best[name] || result[measure] < best[name][measure]) best[name] = result;
    }
  }
  return best;
}
