// The search for every magic square of order 4. Its first call is timed too, cold as a visitor's is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { initSync, magicSquares } from "#wasm/magic";
import { ms, table } from "./table.mjs";

function search() {
  const began = performance.now();
  assert.equal(magicSquares(4).length, 7040 * 16);
  return performance.now() - began;
}

export const suites = {
  magic() {
    initSync({ module: readFileSync(new URL("../target/page/magic/magic.wasm", import.meta.url)) });
    const row = table("All 7,040 squares", "Time");
    row("First call", ms(search()));
    row("Best of ten more", ms(Math.min(...Array.from({ length: 10 }, search))));
  },
};
