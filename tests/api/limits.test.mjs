// Each case of `limits.mjs` runs in a process of its own, where a runaway fails and harms no other.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { limits } from "./limits.mjs";

const WASM_PAGES_IN_A_GIGABYTE = 2 ** 14;
const CAPS = [`--wasm-max-mem-pages=${WASM_PAGES_IN_A_GIGABYTE}`, "--max-old-space-size=768"];
const GIVE_UP_MS = 120_000;
const CASES = JSON.stringify(new URL("limits.mjs", import.meta.url));

for (const name of Object.keys(limits)) {
  test(name, () => {
    const script = `(await import(${CASES})).limits[process.argv[1]]()`;
    const args = [...CAPS, "--input-type=module", "--eval", script, name];
    const child = spawnSync(process.execPath, args, { timeout: GIVE_UP_MS, encoding: "utf8" });
    assert.equal(child.status, 0, child.error?.message ?? child.stderr);
  });
}
