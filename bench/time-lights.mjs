// Times one Lights Out job, read as JSON from the standard input, through the JavaScript API.
// It has a process to itself, so that the first call is cold and the memory is this job's alone.

import { readFileSync } from "node:fs";
import { LightsOut, memory } from "../tests/api/package.mjs";

const { board, budget, packed, side } = JSON.parse(readFileSync(0, "utf8"));
const { rows = [], ...options } = board ?? {};
const [text, lamps] = [rows.join("\n"), Buffer.from(packed ?? "", "base64")];

function solve() {
  if (packed) return LightsOut.solvePacked(side, side, lamps);
  const lights = LightsOut.open(text, options);
  const answer = lights.solve({ budget });
  lights.free();
  return answer;
}

function time() {
  const began = performance.now();
  const answer = solve();
  return { ms: performance.now() - began, answer };
}

const first = time();
const bytes = memory.buffer.byteLength;
// V8 needs several runs of a short job to optimise it. No result carries over between them.
let { ms } = time();
for (let run = 0; run < 20 && run * ms < 200; run++) ms = Math.min(ms, time().ms);
const answer = packed
  ? { packed: Buffer.from(first.answer).toString("base64") }
  : { ...first.answer, solutions: String(first.answer.solutions) };
console.log(JSON.stringify({ ...answer, ms, coldMs: first.ms, bytes }));
