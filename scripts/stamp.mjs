// Remembers what a build was made from, so that it is not made again.
//
// Cargo cannot tell: every set of features writes the same .wasm, so each build evicts the last.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { root } from "./run.mjs";

const stampIn = (folder) => join(folder, ".stamp.json");

function digest(files, settings) {
  const hash = createHash("sha256").update(settings);
  for (const file of files) {
    const path = resolve(root, file);
    hash.update(`\0${file}\0`).update(existsSync(path) ? readFileSync(path) : "missing");
  }
  return hash.digest("hex");
}

export function isFresh(folder, settings) {
  if (!existsSync(stampIn(folder))) return false;
  const { files, hash } = JSON.parse(readFileSync(stampIn(folder), "utf8"));
  return hash === digest(files, settings);
}

/** Leaves no stamp if a source was edited after the build `began`, which may have missed that. */
export function stamp(folder, settings, sources, began) {
  const paths = sources.map((source) => resolve(root, source));
  if (paths.some((path) => !existsSync(path) || statSync(path).mtimeMs > began)) return;
  const files = paths.map((path) => relative(root, path));
  writeFileSync(stampIn(folder), JSON.stringify({ files, hash: digest(files, settings) }));
}

/** The files in a Makefile rule that Cargo wrote. */
export function sourcesIn(depInfo) {
  const [, ...sources] = readFileSync(depInfo, "utf8").match(/(\\ |\S)+/g);
  return sources.map((source) => source.replaceAll("\\ ", " "));
}
