// The files that both programs are given.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { gollyPatterns } from "../scripts/golly.mjs";
import { root } from "../scripts/run.mjs";

export const scratch = join(root, "target/bench");
mkdirSync(scratch, { recursive: true });

const CLASSICS = {
  glider: "bo$2bo$3o!",
  "Gosper gun":
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
};

/** Cells from splitmix64 with seed 1: 64 an output, lowest bit first, row by row. */
function soupRuns(width, height) {
  const wrap = (value) => BigInt.asUintN(64, value);
  const words = [];
  for (let state = 1n; words.length * 64 < width * height; ) {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let z = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = wrap((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    words.push([...(z ^ (z >> 31n)).toString(2).padStart(64, "0")].reverse().join(""));
  }
  const cells = words.join("");
  const run = (digits) =>
    `${digits.length > 1 ? digits.length : ""}${digits[0] === "1" ? "o" : "b"}`;
  const row = (_, y) => cells.slice(y * width, (y + 1) * width).replace(/0+|1+/g, run);
  return `${Array.from({ length: height }, row).join("$")}!`.replace(/.{60}\d*\D/g, "$&\n");
}

function cached(name, text) {
  const path = join(scratch, name.replace(/[^\w.-]/g, "_"));
  if (!existsSync(path)) writeFileSync(path, text());
  return path;
}

/** `pattern` is `soup N`, `soup WxH`, one of the classics above, or a path in Golly's collection. */
export function patternFile(pattern, rule) {
  const [, width, height = width] = pattern.match(/^soup (\d+)(?:x(\d+))?$/) ?? [];
  if (width) {
    const header = `x = ${width}, y = ${height}, rule = ${rule}\n`;
    return cached(`${pattern} ${rule}.rle`, () => header + soupRuns(Number(width), Number(height)));
  }
  if (CLASSICS[pattern]) {
    return cached(
      `${pattern} ${rule}.rle`,
      () => `x = 0, y = 0, rule = ${rule}\n${CLASSICS[pattern]}`,
    );
  }
  const path = join(gollyPatterns(), pattern);
  if (!path.endsWith(".gz")) return path;
  return cached(basename(path, ".gz"), () => gunzipSync(readFileSync(path)));
}

export function workloads(kind) {
  const lines = readFileSync(join(root, "bench/workloads.tsv"), "utf8").trim().split("\n");
  return lines
    .map((line) => line.split("\t"))
    .filter(([found]) => found === kind)
    .map(([, pattern, rule, generations, population]) => ({
      pattern,
      rule,
      generations,
      population,
      stepwise: kind === "step" || kind === "isotropic",
    }));
}
