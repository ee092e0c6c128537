// The worker's side of an exhibit's wasm, which may come in two parts.

import type { WasmParts } from "./wasm";

export type InitSync = (options: { module: WebAssembly.Module }) => object;

/** Rust is in the middle of a call and cannot wait for a promise, but a worker may block. */
function compileNow(url: string) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  return new WebAssembly.Module(request.response);
}

/** `parts.rest` is read when its code is first needed, so it may be replaced until then. */
export function startWasm(initSync: InitSync, parts: WasmParts) {
  const first = initSync({ module: parts.first }) as WebAssembly.ModuleImports;
  Object.assign(globalThis, {
    loadRestOfWasm() {
      const { rest } = parts;
      if (!rest) throw new Error("This wasm has no second part");
      new WebAssembly.Instance(typeof rest === "string" ? compileNow(rest) : rest, { first });
    },
  });
}
