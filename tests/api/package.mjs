// The built wasm package, started as a script in Node would start it.

import { readFileSync } from "node:fs";
import { initSync } from "../../crate/pkg/lampglider.js";

export const { memory } = initSync({
  module: readFileSync(new URL("../../crate/pkg/lampglider_bg.wasm", import.meta.url)),
});

export * from "../../crate/pkg/lampglider.js";
