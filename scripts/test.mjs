// Every check, with its own set-up. `npm test -- lint page` runs only the steps named.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findChromedriver, findChromium, QUIET_FLAGS } from "./browser.mjs";
import { findBgolly } from "./golly.mjs";
import { installPackages, runPackage } from "./packages.mjs";
import { isRoot } from "./programs.mjs";
import { fail, root, run } from "./run.mjs";
import { toolchain, WASM_TARGET } from "./toolchain.mjs";

const cargo = (args, settings) => run("cargo", args, { ...toolchain(), ...settings });

async function webDriverSettings() {
  const binary = await findChromium();
  const args = [...QUIET_FLAGS, "--disable-gpu", ...(isRoot ? ["--no-sandbox"] : [])];
  const capabilities = join(root, "target/webdriver.json");
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": { binary, args } }));
  return {
    CHROMEDRIVER: findChromedriver(binary),
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    WASM_BINDGEN_TEST_TIMEOUT: "120",
  };
}

const steps = {
  lint() {
    cargo(["fmt", "--check"]);
    cargo(["fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
    runPackage("@biomejs/biome", ["ci", "--error-on-warnings"]);
    for (const target of [[], ["--target", WASM_TARGET]]) {
      cargo(["clippy", "--locked", "--all-targets", ...target, "--", "-D", "warnings"]);
    }
  },
  native: () => cargo(["test", "--locked"]),
  async wasm() {
    cargo(
      ["test", "--locked", "--target", WASM_TARGET, "--test", "web"],
      await webDriverSettings(),
    );
  },
  build: () => run(process.execPath, ["scripts/build.mjs"]),
  // After the build, which generates the wasm package's types.
  types: () => runPackage("typescript", []),
  api() {
    // Node 20 takes a folder and later versions take a glob, but all take a list.
    const files = readdirSync(join(root, "tests/api")).filter((name) => name.includes(".test."));
    run(process.execPath, ["--test", ...files.map((name) => `tests/api/${name}`)]);
  },
  patterns() {
    if (findBgolly()) run(process.execPath, ["scripts/check-patterns.mjs"]);
    else console.log("Skipped: Golly is not installed.");
  },
  elsewhere: () => run(process.execPath, ["scripts/elsewhere.mjs"]),
  async page() {
    runPackage("@playwright/test", ["test"], { ...process.env, CHROMIUM: await findChromium() });
  },
};

const all = Object.keys(steps);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) fail(`There is no step called ${unknown}. The steps are: ${all.join(", ")}.`);

installPackages();
for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  await steps[name]();
}
console.log(`\nPassed: ${chosen.join(", ")}.`);
