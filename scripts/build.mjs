// Builds everything: crate/pkg/, the site in dist/ with dist/lampglider.html, and its archive.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { buildWasm } from "./build-wasm.mjs";
import { installPackages, runPackage } from "./packages.mjs";
import { root } from "./run.mjs";

installPackages();
await buildWasm();
runPackage("vite", ["build"]);
runPackage("vite", ["build", "--mode", "single"]);

// Imported late, because a fresh clone has no packages until the first step.
const { zipSync } = await import("fflate");
const dist = join(root, "dist");
const files = readdirSync(dist, { recursive: true }).filter((name) =>
  statSync(join(dist, name)).isFile(),
);
const entries = files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(dist, name))]);
writeFileSync(join(root, "target/lampglider-site.zip"), zipSync(Object.fromEntries(entries)));
