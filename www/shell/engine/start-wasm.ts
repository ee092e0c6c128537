// The worker's side of the two-part wasm.

import { initSync } from "../../../crate/pkg/lampglider";
import type { WasmParts } from "./wasm";

/** Rust is in the middle of a call and cannot wait for a promise, but a worker may block. */
function compileNow(url: string) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  return new WebAssembly.Module(request.response);
}

/** `parts.rest` is read when its code is first needed, so it may be replaced until then. */
export function startWasm(parts: WasmParts) {
  const first = initSync({ module: parts.first }) as unknown as WebAssembly.ModuleImports;
  Object.assign(globalThis, {
    loadRestOfWasm() {
      const { rest } = parts;
      new WebAssembly.Instance(typeof rest === "string" ? compileNow(rest) : rest, { first });
    },
  });
}
