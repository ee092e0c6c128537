// Times positions of one size, a line each on the standard input, through the JavaScript API.
// It has a process to itself, so that the first call is cold and the memory is this job's alone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { memory, Sliding } from "../tests/api/package.mjs";

function time(text) {
  const began = performance.now();
  const puzzle = Sliding.open(text);
  const { moves, length, optimal } = puzzle.solve();
  const ms = performance.now() - began;
  puzzle.play(moves);
  assert.ok(puzzle.solved);
  return { ms, length, optimal };
}

const positions = readFileSync(0, "utf8").split("\n");
// A board one move from sorted costs nothing but the tables.
const { width, height } = Sliding.open(positions[0]);
const nearly = Array.from({ length: height }, (_, y) =>
  Array.from({ length: width }, (_, x) => y * width + x + 1),
);
nearly[height - 1].push(...nearly[height - 1].splice(-2).reverse());
const tablesMs = width * height <= 16 ? time(nearly.map((row) => row.join(" ")).join("/")).ms : 0;

const results = positions.map(time);
console.log(
  JSON.stringify({
    tablesMs,
    times: results.map(({ ms }) => ms),
    lengths: results.map(({ length }) => length),
    proved: results.filter(({ optimal }) => optimal).length,
    bytes: memory.buffer.byteLength,
  }),
);
