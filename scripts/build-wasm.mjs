// Builds the wasm package in crate/pkg/, and the page's two parts of it in target/page/.
// `--names` builds only the package, with function names, for profiling.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.mjs";
import { optimised, splitWasm } from "./split-wasm.mjs";
import { toolchain, WASM_TARGET } from "./toolchain.mjs";

const env = toolchain();
const pkg = join(root, "crate/pkg");
const wasm = join(pkg, "lampglider_bg.wasm");
const keepNames = process.argv.includes("--names");

run("cargo", ["build", "--release", "--locked", "--lib", "--target", WASM_TARGET], env);
const built = join(env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "release/lampglider.wasm");
run("wasm-bindgen", [built, "--target", "web", "--out-dir", pkg], env);
if (!keepNames) {
  await splitWasm(pkg, join(root, "target/page"));
  writeFileSync(wasm, optimised(readFileSync(wasm)));
}

const { version, license } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const manifest = {
  name: "lampglider",
  description: "Lampglider's engines, compiled to WebAssembly",
  version,
  license,
  type: "module",
  main: "lampglider.js",
  types: "lampglider.d.ts",
};
writeFileSync(join(pkg, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
copyFileSync(join(root, "LICENSE"), join(pkg, "LICENSE"));
