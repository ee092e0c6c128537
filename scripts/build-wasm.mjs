// Builds the whole wasm package in crate/pkg/, and each exhibit's own in target/page/<id>/.
// Arguments choose among them: `pkg`, or an exhibit's id.
// `--names` builds only the package, with function names, for profiling.

import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fail, outputOf, root, run } from "./run.mjs";
import { isFresh, sourcesIn, stamp } from "./stamp.mjs";
import { toolchain, WASM_TARGET } from "./toolchain.mjs";

/** What shapes a build, besides the sources that Cargo lists. */
const RECIPE = [
  ".cargo/config.toml",
  "Cargo.lock",
  "Cargo.toml",
  "LICENSE",
  "crate/Cargo.toml",
  "package-lock.json",
  "scripts/build-wasm.mjs",
  "scripts/first-visit.mjs",
  "scripts/split-wasm.mjs",
  "www/life/welcome.rle",
];

// Binaryen takes seconds to load, which a build that is skipped should not pay.
const binaryenSteps = () => import("./split-wasm.mjs");

async function finishPackage(folder, wasm, keepNames) {
  if (!keepNames) writeFileSync(wasm, (await binaryenSteps()).optimised(readFileSync(wasm)));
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
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  copyFileSync(join(root, "LICENSE"), join(folder, "LICENSE"));
}

async function finishExhibit(folder, wasm, id) {
  const { optimised, splitWasm } = await binaryenSteps();
  const bytes = readFileSync(wasm);
  const { first, rest } =
    id === "life"
      ? await splitWasm(bytes, join(folder, "lampglider.js"))
      : { first: optimised(bytes) };
  writeFileSync(join(folder, `${id}.wasm`), first);
  if (rest) writeFileSync(join(folder, "rest.wasm"), rest);
  rmSync(wasm);
  rmSync(`${wasm}.d.ts`);
}

/** Panic messages name their source files, and a dependency's is in the builder's home folder. */
function withoutHomeFolder(env) {
  const sources = join(env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const registries = existsSync(sources) ? readdirSync(sources) : [];
  const flags = registries.map((name) => `--remap-path-prefix=${join(sources, name)}=`);
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

async function build(name, env, keepNames) {
  const whole = name === "pkg";
  const folder = join(root, whole ? "crate/pkg" : `target/page/${name}`);
  const settings = [outputOf("rustc", ["--version"], env), env.RUSTFLAGS, keepNames].join();
  if (isFresh(folder, settings)) return console.log(`The wasm for ${name} is up to date.`);

  const began = Date.now();
  run("cargo", ["fetch", "--locked", "--quiet", "--target", WASM_TARGET], env);
  const features = whole ? [] : ["--no-default-features", "--features", name];
  const options = ["--release", "--locked", "--lib", "--target", WASM_TARGET, ...features];
  run("cargo", ["build", ...options, ...withoutHomeFolder(env)], env);
  const built = resolve(root, env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "release/lampglider");
  rmSync(folder, { recursive: true, force: true });
  run("wasm-bindgen", [`${built}.wasm`, "--target", "web", "--out-dir", folder], env);
  const sources = [...RECIPE, ...sourcesIn(`${built}.d`)];
  const wasm = join(folder, "lampglider_bg.wasm");
  await (whole ? finishPackage(folder, wasm, keepNames) : finishExhibit(folder, wasm, name));
  stamp(folder, settings, sources, began);
}

/** Builds everything, unless `chosen` names some. */
export async function buildWasm(chosen = [], keepNames = false) {
  const env = toolchain();
  const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"], env);
  if (!metadata) fail("Cargo cannot read its manifests. `cargo check` says why.");
  const all = [...JSON.parse(metadata).packages[0].features.default, "pkg"];
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) fail(`There is no build called ${unknown}. The builds are: ${all.join(", ")}.`);
  for (const name of chosen.length > 0 ? chosen : all) await build(name, env, keepNames);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const names = process.argv.slice(2);
  await (names.includes("--names") ? buildWasm(["pkg"], true) : buildWasm(names));
}
