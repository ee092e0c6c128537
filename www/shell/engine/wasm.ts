// Each exhibit has its own wasm. Life's comes in two parts (see scripts/split-wasm.mjs): the first
// is enough to open it and play, and the rest is fetched on the visitor's first gesture.

const urls = import.meta.glob<string>("./*/*.wasm", {
  base: "/target/page",
  query: "?url",
  import: "default",
  eager: true,
});

export interface WasmParts {
  first: WebAssembly.Module;
  /** Its address, if it has not been fetched yet. Undefined if the first part is all there is. */
  rest: WebAssembly.Module | string | undefined;
}

const compiled: Record<string, Promise<WebAssembly.Module>> = {};

/** Once, for every worker. Streaming would depend on the host sending the right MIME type. */
function compile(url: string) {
  compiled[url] ??= fetch(url).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
  return compiled[url];
}

const restUrl = (exhibit: string) => urls[`./${exhibit}/rest.wasm`];

export function wasmRest(exhibit: string) {
  const url = restUrl(exhibit);
  return url ? compile(url) : undefined;
}

export async function wasmParts(exhibit: string): Promise<WasmParts> {
  const [firstUrl, url] = [urls[`./${exhibit}/${exhibit}.wasm`], restUrl(exhibit)];
  if (!firstUrl) throw new Error(`No wasm was built for ${exhibit}`);
  const first = await compile(firstUrl);
  const rest = url && ((await compiled[url]?.catch(() => {})) ?? new URL(url, location.href).href);
  return { first, rest };
}

const gesture = new Promise((resolve) => {
  for (const type of ["pointerdown", "keydown", "dragenter"]) {
    addEventListener(type, resolve, { once: true, capture: true });
  }
});

/** Fetches the rest once there has been a gesture. If that fails, workers try for themselves. */
export function restAfterGesture(exhibit: string, supply: (rest: WebAssembly.Module) => void) {
  gesture.then(() => wasmRest(exhibit)?.then(supply, () => {}));
}
