// A pattern file as text, in Node. The page does the same with the browser's own calls.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export function patternText(path) {
  const bytes = readFileSync(path);
  return (bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes).toString();
}

/** The rows of a table of tab-separated values, as objects keyed by its first line. */
export function readTable(path) {
  const [keys, ...rows] = readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(keys.map((key, column) => [key, row[column]])));
}
