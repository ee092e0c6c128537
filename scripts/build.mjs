// Builds everything: crate/pkg/, the site in dist/, and dist/lampglider.html.

import { installPackages, runPackage } from "./packages.mjs";

installPackages();
await import("./build-wasm.mjs");
runPackage("vite", ["build"]);
runPackage("vite", ["build", "--mode", "single"]);
