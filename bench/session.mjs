// The session that the page's worker drives, in Node: how long it ever keeps the worker waiting.

import { readFileSync } from "node:fs";
import { initSync, LifeSession } from "../crate/pkg/lampglider.js";
import { patternFile } from "./patterns.mjs";
import { megabytes, ms, table } from "./table.mjs";

const wasm = readFileSync(new URL("../crate/pkg/lampglider_bg.wasm", import.meta.url));
const { memory } = initSync({ module: wasm });

export function timed(job) {
  const began = performance.now();
  job();
  return performance.now() - began;
}

export function opened(file, cap = 2 ** 30) {
  const session = new LifeSession(cap);
  session.apply({ type: "viewport", width: 1920, height: 1080, pixelRatio: 1 });
  session.apply({ type: "open", text: readFileSync(file, "utf8") });
  return session;
}

/** Memory never shrinks, so the smaller caps go first. */
function caps(wanted) {
  const spiral = "Life/Signal-Circuitry/single-channel-spiral-growth.rle.gz";
  const jobs = [
    ["Seeds soup, 10^6", patternFile("soup 64", "B2/S"), "1e6", 16],
    ["spiral growth, 2^22", patternFile(spiral), "2^22", 256],
    ["spiral growth, 2^22", patternFile(spiral), "2^22", 1024],
  ];
  const row = table("job", "cap", "outcome", "time", "longest wait for Cancel", "wasm memory");
  for (const [name, file, goal, cap] of jobs.filter(([name]) => wanted(name))) {
    const session = opened(file, cap * 2 ** 20);
    const slices = [];
    let outcome = "arrives";
    session.goTo(goal);
    try {
      for (let done = false; !done; ) slices.push(timed(() => (done = session.work(8))));
    } catch (error) {
      outcome = `${error.code} at ${session.status().generation}`;
    }
    const [total, longest] = [
      slices.reduce((a, b) => a + b),
      slices.reduce((a, b) => Math.max(a, b)),
    ];
    row(name, `${cap} MB`, outcome, ms(total), ms(longest), megabytes(memory.buffer.byteLength));
    session.free();
  }
}

export const suites = { caps };
