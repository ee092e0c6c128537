// The wasm comes in two parts (see scripts/split-wasm.mjs). The first is enough to open Life and
// play. The rest is fetched on the visitor's first gesture, or at once for another exhibit.

import firstUrl from "../../../target/page/first.wasm?url";
import restUrl from "../../../target/page/rest.wasm?url";

export interface WasmParts {
  first: WebAssembly.Module;
  /** Its address, if it has not been fetched yet. */
  rest: WebAssembly.Module | string;
}

/** Streaming would depend on the host sending the right MIME type. */
const compile = async (url: string) => WebAssembly.compile(await (await fetch(url)).arrayBuffer());

let first: Promise<WebAssembly.Module> | undefined;
let rest: Promise<WebAssembly.Module> | undefined;

export function wasmRest() {
  rest ??= compile(restUrl);
  return rest;
}

/** Compiled once, for every worker. */
export async function wasmParts(): Promise<WasmParts> {
  first ??= compile(firstUrl);
  const address = new URL(restUrl, location.href).href;
  return { first: await first, rest: (await rest?.catch(() => address)) ?? address };
}

/** Resolves once the rest has arrived after a gesture. If it cannot, workers try for themselves. */
export const restAfterGesture = new Promise<WebAssembly.Module>((resolve) => {
  const fetchRest = () => wasmRest().then(resolve, () => {});
  for (const type of ["pointerdown", "keydown", "dragenter"]) {
    addEventListener(type, fetchRest, { once: true, capture: true });
  }
});
