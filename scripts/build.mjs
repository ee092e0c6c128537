// Builds everything: crate/pkg/, the site in dist/, and dist/lampglider.html.

import { buildWasm } from "./build-wasm.mjs";
import { installPackages, runPackage } from "./packages.mjs";

installPackages();
await buildWasm();
runPackage("vite", ["build"]);
runPackage("vite", ["build", "--mode", "single"]);
