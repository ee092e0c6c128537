// Cuts Life's wasm in two for the page, so that the first load holds only the code it runs.
//
// The first part has the memory and the functions that first-visit.mjs runs. Each other function
// becomes a stub that asks for `rest.wasm` and calls through a table, which that part fills. So a
// poor cut costs a wait, and never a wrong result. Binaryen's own wasm-split works this way, but
// its npm package does not ship it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import binaryen from "binaryen";
import { firstVisit } from "./first-visit.mjs";

const LAZY_TABLE = "lazy";
const range = (count, item) => Array.from({ length: count }, (_, index) => item(index));

function read(bytes) {
  const module = binaryen.readBinary(bytes, FEATURES);
  const functions = range(module.getNumFunctions(), (at) => module.getFunctionByIndex(at)).map(
    (reference) => ({ reference, ...binaryen.getFunctionInfo(reference) }),
  );
  return { module, functions };
}

/** What Rust's wasm target enables, with SIMD. Every supported browser has these. */
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SIMD128",
  "SignExt",
].reduce((all, name) => all | binaryen.Features[name], 0);

function emit(module) {
  // Inlining every function that has one caller makes the file smaller but its gzip larger.
  binaryen.setOneCallerInlineMaxSize(0);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(0);
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("Splitting made an invalid wasm module.");
  return module.emitBinary();
}

export const optimised = (bytes) => emit(read(bytes).module);

/** The indices of the functions that a first visit runs, and the memory that it leaves. */
async function profile(bytes, glue) {
  const { module, functions } = read(bytes);
  for (const [index, { reference, body }] of functions.entries()) {
    if (!body) continue;
    module.addGlobal(`ran${index}`, binaryen.i32, true, module.i32.const(0));
    module.addGlobalExport(`ran${index}`, `ran${index}`);
    const mark = module.global.set(`ran${index}`, module.i32.const(1));
    binaryen.Function.setBody(reference, module.block(null, [mark, body], binaryen.auto));
  }
  const api = await import(pathToFileURL(glue));
  const exports = api.initSync({ module: module.emitBinary() });
  firstVisit(api);
  const ran = functions.map((_, index) => index).filter((at) => exports[`ran${at}`]?.value);
  return { ran: new Set(ran), memory: exports.memory };
}

/** Calls `share` with the kind and name of all that the parts have in common. */
function forEachShared({ module, functions }, share) {
  share("Memory", "0", "memory");
  for (const at of range(module.getNumTables(), Number)) {
    share("Table", binaryen.getTableInfo(module.getTableByIndex(at)).name, `t${at}`);
  }
  for (const at of range(module.getNumGlobals(), Number)) {
    const { name, type, mutable } = binaryen.getGlobalInfo(module.getGlobalByIndex(at));
    if (mutable) share("Global", name, `g${at}`, type, mutable);
  }
  for (const [at, { name, body, params, results }] of functions.entries()) {
    if (!body) share("Function", name, `f${at}`, params, results);
  }
}

/** Also returns the indices of the stubs that anything can reach, in the order of their table. */
function firstPart(bytes, ran) {
  const part = read(bytes);
  const { module, functions } = part;
  const request = binaryen.getExportInfo(module.getExport("request_rest")).value;
  const cold = [...functions.entries()].filter(
    ([index, { name, body }]) => body && !ran.has(index) && name !== request,
  );
  for (const [, { reference }] of cold) binaryen.Function.setBody(reference, module.unreachable());
  forEachShared(
    part,
    (kind, name, as) => module.getExport(as) || module[`add${kind}Export`](name, as),
  );
  module.runPasses(["remove-unused-module-elements"]);

  const stubs = cold.filter(([, { name }]) => module.getFunction(name));
  module.addTable(LAZY_TABLE, stubs.length, stubs.length);
  module.addTableExport(LAZY_TABLE, LAZY_TABLE);
  for (const [slot, [, { reference, params, results }]] of stubs.entries()) {
    const args = binaryen.expandType(params).map((type, at) => module.local.get(at, type));
    const call = module.call_indirect(LAZY_TABLE, module.i32.const(slot), args, params, results);
    binaryen.Function.setBody(
      reference,
      module.block(null, [module.call("need", [], binaryen.none), call], results),
    );
  }
  const missing = module.ref.is_null(
    module.table.get(LAZY_TABLE, module.i32.const(0), binaryen.funcref),
  );
  module.addFunction(
    "need",
    binaryen.none,
    binaryen.none,
    [],
    module.if(missing, module.call(request, [], binaryen.none)),
  );
  return { first: emit(module), stubs: stubs.map(([index]) => index) };
}

function restPart(bytes, stubs, library) {
  const part = read(bytes);
  const { module, functions } = part;
  const names = (count, info) => range(count, (at) => info(at).name);
  for (const name of names(module.getNumExports(), (at) =>
    binaryen.getExportInfo(module.getExportByIndex(at)),
  )) {
    module.removeExport(name);
  }
  for (const name of names(module.getNumElementSegments(), (at) =>
    binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(at)),
  )) {
    module.removeElementSegment(name);
  }
  module.runPasses(["remove-memory-init"]);
  const segment = {
    name: "library",
    data: library.bytes,
    offset: module.i32.const(library.address),
    passive: false,
  };
  module.setMemory(module.getMemoryInfo().initial, -1, null, [segment], false, false, "0");
  forEachShared(part, (kind, name, as, ...type) =>
    module[`add${kind}Import`](name, "first", as, ...type),
  );

  module.addTable(LAZY_TABLE, stubs.length, stubs.length);
  module.addTableImport(LAZY_TABLE, "first", LAZY_TABLE);
  module.addActiveElementSegment(
    LAZY_TABLE,
    "stubs",
    stubs.map((index) => functions[index].name),
    module.i32.const(0),
  );
  return emit(module);
}

/** Takes the module before it is optimised, and the path of its JavaScript glue. */
export async function splitWasm(bytes, glue) {
  const { ran, memory } = await profile(bytes, glue);
  // The pattern library is the one large piece of data. It arrives with the only code that reads it.
  const library = readFileSync(new URL("../crate/src/life/library/patterns.tsv", import.meta.url));
  const [address, place] = [Buffer.from(memory.buffer).indexOf(library), bytes.indexOf(library)];
  const { first, stubs } = firstPart(
    Buffer.from(bytes).fill(0, place, place + library.length),
    ran,
  );
  return { first, rest: restPart(bytes, stubs, { address, bytes: library }) };
}
