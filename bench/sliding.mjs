// The sliding puzzle's solvers. KORF100 in the environment may name a file of Korf's 100 instances,
// each a line of 16 tiles and its optimal length. Without it, 100 seeded boards stand in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.mjs";
import { Sliding } from "../tests/api/package.mjs";
import { bestOf, output, ROUNDS } from "./contestants.mjs";
import { slidy } from "./sliding-peer.mjs";
import { megabytes, ms, number, table, times } from "./table.mjs";

const wasm = (positions) =>
  JSON.parse(
    output(process.execPath, [join(root, "bench/time-sliding.mjs")], positions.join("\n")),
  );

const seeded = (width, height, count) =>
  Array.from({ length: count }, (_, seed) => Sliding.shuffled(width, height, seed).text);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function hundred() {
  if (!process.env.KORF100) return { name: "100 seeded", positions: seeded(4, 4, 100) };
  const lines = readFileSync(process.env.KORF100, "utf8")
    .match(/^\d.*/gm)
    .map((line) => line.trim().split(/\s+/));
  const positions = lines.map((tiles) => Sliding.open(tiles.slice(0, 16).join(" ")).text);
  return { name: "Korf's 100", positions, lengths: lines.map((line) => Number(line[16])) };
}

function againstPeer() {
  const { name, positions, lengths } = hundred();
  const totalled = (solve) => () => {
    const result = solve(positions);
    return { ...result, ms: sum(result.times) };
  };
  const { peer, ours } = bestOf(ROUNDS, { peer: totalled(slidy()), ours: totalled(wasm) });
  assert.deepEqual(ours.lengths, lengths ?? peer.lengths);
  assert.equal(ours.proved, positions.length);
  const row = table(name, "tables", "all", "worst", "ratio", "memory");
  const cells = (result) => [result.tablesMs, result.ms, Math.max(...result.times)].map(ms);
  row("slidy 0.4.1, native", ...cells(peer), "", "");
  row("wasm", ...cells(ours), times(peer.ms / ours.ms), megabytes(ours.bytes));
}

function bySize(wanted) {
  const row = table("seeded boards", "proved", "mean length", "tables", "median", "worst");
  const jobs = [
    [4, 4, 1000],
    [3, 3, 100],
    [5, 3, 100],
    [2, 8, 20],
    [5, 5, 20],
    [10, 10, 20],
  ];
  for (const [width, height, count] of jobs) {
    const name = `${number(count)} of ${width}×${height}`;
    if (!wanted(name)) continue;
    const { tablesMs, times, lengths, proved } = wasm(seeded(width, height, count));
    const tables = tablesMs ? ms(tablesMs) : "none";
    row(
      name,
      number(proved),
      number(sum(lengths) / count),
      tables,
      ms(median(times)),
      ms(Math.max(...times)),
    );
  }
}

export const suites = { "sliding-peer": againstPeer, "sliding-sizes": bySize };
