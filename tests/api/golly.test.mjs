// Golly as the outside reference: it must read what we write, and then reach the same cells.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { findBgolly } from "../../scripts/golly.mjs";
import { Life } from "./package.mjs";

const bgolly = findBgolly();
const skip = !bgolly && "Golly is not installed";
const folder = mkdtempSync(join(tmpdir(), "lampglider-"));
after(() => rmSync(folder, { recursive: true }));

let seed = 1970;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** Off centre, so that a wrong position shows on a bounded grid. */
function soup(rule) {
  const row = () => Array.from({ length: 13 }, () => (random() < 0.4 ? "o" : "b")).join("");
  return Life.open(
    `#CXRLE Pos=-8,-3\nx = 13, y = 9, rule = ${rule}\n${Array.from({ length: 9 }, row).join("$")}!`,
  );
}

function throughGolly(life, format, generation, output = "rle") {
  const [from, to] = [join(folder, `in.${format}`), join(folder, `out.${output}`)];
  writeFileSync(from, life.save(format));
  execFileSync(bgolly, ["-a", "HashLife", "-q", "-q", "-m", `${generation}`, "-o", to, from], {
    stdio: "pipe",
  });
  return readFileSync(to, "utf8");
}

const cells = (life) => life.save("rle").replace(/^#.*\n/gm, "");

function assertSameFuture(rule, generations, format = "rle") {
  const life = soup(rule);
  const theirs = Life.open(throughGolly(life, format, generations));
  life.advance(generations);
  assert.equal(cells(life), cells(theirs), `${rule} as ${format}`);
}

test("every one of Hensel's letters means what it does in Golly", { skip }, () => {
  const letters = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"];
  for (const [count, list] of letters.entries()) {
    for (const letter of list)
      assertSameFuture(`B2${count === 2 ? "" : `-a${count}`}${letter}3/S${count}-${letter}68`, 12);
  }
});

test("other neighbourhoods, MAP rules and Wolfram's rules", { skip }, () => {
  for (const rule of ["B245/S3H", "B13/S012V", "W110", "MAPARYXfhZofugWaH7oaIDogA", "MAPFuifgQ"])
    assertSameFuture(rule, 20);
});

test("every bounded grid, in RLE and macrocell", { skip }, () => {
  const grids = [
    "P17,13",
    "P0,13",
    "T17,0",
    "T18,13",
    "T17+5,14",
    "T17,14-3",
    "K18*,13",
    "K17,14*",
    "K18*+1,13",
    "K17,14*+1",
    "K17*+1,13",
    "C17,14",
    "S17",
  ];
  for (const grid of grids) {
    for (const format of ["rle", "mc"]) assertSameFuture(`B34/S23:${grid}`, 40, format);
  }
});

test("plaintext, and macrocell with its position and generation", { skip }, () => {
  assertSameFuture("B3/S23", 50, "cells");
  const life = soup("B36/S23");
  life.advance(1000n);
  const copies = ["rle", "mc"].map((format) => Life.open(throughGolly(life, format, 5000, "mc")));
  life.goTo(5000n);
  for (const copy of copies) assert.equal(copy.save("rle"), life.save("rle"));
});
