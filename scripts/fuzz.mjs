// Fuzzes the parsers, one at a time. `npm run fuzz -- 600 rule` gives the seconds and the targets.

import { mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fail, outputOf, root, run } from "./run.mjs";
import { cache, withPath } from "./toolchain.mjs";

const all = readdirSync(join(root, "fuzz/targets")).map((name) => basename(name, ".rs"));
const words = process.argv.slice(2);
const seconds = /^[1-9]\d*$/.test(words[0]) ? words.shift() : 25;
const unknown = words.find((name) => !all.includes(name));
if (unknown) fail(`There is no target called ${unknown}. The targets are: ${all.join(", ")}.`);

const prefix = join(cache, "cargo-fuzz");
const env = {
  ...withPath(process.env, join(prefix, "bin")),
  // Lets a stable compiler take cargo-fuzz's nightly flags.
  RUSTC_BOOTSTRAP: "1",
  CARGO_TARGET_DIR: join(root, "target/fuzz"),
};
if (outputOf("cargo", ["fuzz", "--version"], env) === undefined) {
  run("cargo", ["install", "cargo-fuzz", "--locked", "--debug", "--root", prefix], env);
}

const limits = [`-max_total_time=${seconds}`, "-timeout=10", "-rss_limit_mb=2048"];
for (const target of words.length > 0 ? words : all) {
  console.log(`\n== ${target} ==`);
  // libFuzzer adds to the first folder only.
  const folders = [`target/fuzz/corpus/${target}`, `fuzz/seeds/${target}`];
  mkdirSync(join(root, folders[0]), { recursive: true });
  const options = [...limits, "-dict=fuzz/words.dict", "-verbosity=0", "-print_final_stats=1"];
  run("cargo", ["fuzz", "run", "--dev", "-s", "none", target, ...folders, "--", ...options], env);
}
