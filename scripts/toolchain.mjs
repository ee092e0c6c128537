// Finds or installs a Rust that targets wasm, and the wasm-bindgen that matches Cargo.lock.
// `node scripts/toolchain.mjs cargo …` runs a command with both on its PATH.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fail, outputOf, root, run } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export const cache =
  process.env.LAMPGLIDER_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "lampglider");

export const withPath = (env, folder) => ({ ...env, PATH: `${folder}${delimiter}${env.PATH}` });

function targetsWasm(env) {
  const folder = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env);
  return folder !== undefined && existsSync(folder);
}

function rustEnvironment() {
  if (targetsWasm(process.env)) return process.env;
  const prefix = join(cache, `rust-${CONDA_RUST}`);
  const conda = withPath(process.env, join(prefix, "bin"));
  if (targetsWasm(conda)) return conda;

  console.log("Installing Rust's WebAssembly target…");
  outputOf("rustup", ["target", "add", WASM_TARGET]);
  if (targetsWasm(process.env)) return process.env;
  if (outputOf("micromamba", ["--version"]) === undefined) {
    fail(
      "Lampglider needs Rust with the WebAssembly target. Install rustup (https://rustup.rs) or micromamba, then try again.",
    );
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  return conda;
}

/** The environment in which `cargo` and `wasm-bindgen` are the right ones. */
export function toolchain() {
  const rust = rustEnvironment();
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const prefix = join(cache, `wasm-bindgen-${version}`);
  const env = withPath(rust, join(prefix, "bin"));
  if (outputOf("wasm-bindgen", ["--version"], env) !== `wasm-bindgen ${version}`) {
    console.log("Building wasm-bindgen. This takes a few minutes, once.");
    const pinned = ["--version", version, "--locked", "--debug", "--root", prefix];
    run("cargo", ["install", "wasm-bindgen-cli", ...pinned], env);
  }
  return env;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  run(process.argv[2], process.argv.slice(3), toolchain());
}
