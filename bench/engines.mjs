// Life's engines beside native Golly's.

import { statSync } from "node:fs";
import { basename } from "node:path";
import { fail } from "../scripts/run.mjs";
import { bestOf, golly, native, ROUNDS, wasm } from "./contestants.mjs";
import { patternFile, workloads } from "./patterns.mjs";
import { geometricMean, megabytes, ms, number, percent, table, times } from "./table.mjs";

const withFile = (job) => ({ ...job, file: patternFile(job.pattern, job.rule) });

function checkPopulations(job, results) {
  const found = [job.population, ...Object.values(results).map((result) => result.population)];
  if (new Set(found.filter(Boolean)).size > 1) fail(`${job.pattern}: populations ${found}`);
}

function torus(wanted) {
  const row = table(
    "job",
    "Golly",
    "wasm",
    "ratio",
    "first call",
    "Rust",
    "ratio to Golly's plane",
  );
  for (const job of workloads("torus")
    .filter((job) => wanted(job.pattern))
    .map(withFile)) {
    const onPlane = withFile({ ...job, rule: job.rule.split(":")[0] });
    const { plane, ...best } = bestOf(ROUNDS, {
      golly: () => golly("QuickLife", job),
      wasm: () => wasm(job),
      plane: () => golly("QuickLife", onPlane),
      native: () => native(job),
    });
    checkPopulations(job, best);
    const name = `${job.pattern}, ${job.rule.split(":")[0]}, ${job.generations}`;
    const ours = best.wasm.ms;
    row(
      name,
      ms(best.golly.ms),
      ms(ours),
      times(best.golly.ms / ours),
      ms(best.wasm.coldMs),
      ms(best.native.ms),
      times(plane.ms / ours),
    );
  }
}

/** Other sizes, edges and rules, against the rate of Life on a 1024² torus. */
function shapes(wanted) {
  const rules = [
    "B3/S23:T1024,1024",
    "B3/S23:T1000,777",
    "B3/S23:P1024,1024",
    "B3/S23:P1000,777",
    "B3/S23:T1025,1031",
    "B3/S23:T333,3001",
    "B3/S23:T8192,2048",
    "B36/S23:T1024,1024",
    "B2/S:T1024,1024",
    "B0135678/S0248:T1024,1024",
    "B3/S23:K1024*,1024",
    "B37/S2-i34q:T1024,1024",
  ];
  const jobs = rules
    .filter((rule, index) => index === 0 || wanted(rule))
    .map((rule) => {
      const [width, height] = rule.split(":")[1].match(/\d+/g);
      const generations = Math.round(1e9 / (width * height));
      const job = { pattern: `soup ${width}x${height}`, rule, generations: String(generations) };
      return { ...withFile(job), cells: width * height * generations };
    });
  const best = bestOf(ROUNDS, Object.fromEntries(jobs.map((job) => [job.rule, () => wasm(job)])));
  const rate = (job) => job.cells / best[job.rule].ms / 1e6;
  const row = table("rule and grid", "billion cells a second", "share");
  for (const job of jobs) row(job.rule, number(rate(job)), percent(rate(job) / rate(jobs[0])));
}

/** Golly's faster engine. The other gets only as long as the first took. */
function fasterGolly(job) {
  let best;
  for (const engine of job.stepwise ? ["QuickLife"] : ["HashLife", "QuickLife"]) {
    const result = golly(engine, job, best && best.openMs + best.ms + 100);
    if (result && !(best?.ms < result.ms)) best = { ...result, engine };
  }
  return best;
}

function race(jobs) {
  const row = table(
    "job",
    "Golly",
    "wasm",
    "ratio",
    "first call",
    "Rust",
    "Golly's peak",
    "wasm memory",
  );
  const ratios = jobs.map(withFile).map((job) => {
    const { engine } = fasterGolly(job);
    const best = bestOf(ROUNDS, {
      golly: () => golly(engine, job),
      wasm: () => wasm(job),
      native: () => native(job),
    });
    checkPopulations(job, best);
    const ratio = best.golly.ms / best.wasm.ms;
    const name = `${basename(job.pattern).replace(/\..*/, "")}, ${BigInt(job.generations).toLocaleString("en")}`;
    row(
      name,
      `${ms(best.golly.ms)} ${engine[0]}`,
      ms(best.wasm.ms),
      times(ratio),
      ms(best.wasm.coldMs),
      ms(best.native.ms),
      megabytes(best.golly.bytes),
      megabytes(best.wasm.bytes),
    );
    return ratio;
  });
  row("geometric mean", "", "", times(geometricMean(ratios)), "", "", "", "");
}

const races = ["step", "jump", "instant", "isotropic", "untuned"].map((kind) => [
  kind,
  (wanted) => race(workloads(kind).filter((job) => wanted(job.pattern))),
]);

function opening(wanted) {
  const row = table("file", "size", "Golly", "wasm", "ratio", "first call", "Rust");
  for (const job of workloads("open")
    .filter((job) => wanted(job.pattern))
    .map(withFile)) {
    const { hashing, quick, ...best } = bestOf(
      ROUNDS,
      {
        hashing: () => golly("HashLife", job),
        quick: () => golly(job.file.endsWith(".mc") ? "HashLife" : "QuickLife", job),
        wasm: () => wasm(job),
        native: () => native(job),
      },
      "openMs",
    );
    checkPopulations(job, { hashing, ...best });
    const [peer, ours] = [Math.min(hashing.openMs, quick.openMs), best.wasm.openMs];
    const size = `${number(statSync(job.file).size / 1e3)} kB`;
    row(
      basename(job.pattern),
      size,
      ms(peer),
      ms(ours),
      times(peer / ours),
      ms(best.wasm.coldOpenMs),
      ms(best.native.openMs),
    );
  }
}

export const suites = { torus, shapes, ...Object.fromEntries(races), opening };
