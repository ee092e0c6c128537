import url from "../../../crate/pkg/lampglider_bg.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once, for every worker. Streaming would depend on the host sending the right MIME type. */
export function wasmModule(): Promise<WebAssembly.Module> {
  compiled ??= fetch(url)
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile);
  return compiled;
}
