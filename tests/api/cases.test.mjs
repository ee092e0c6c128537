// Small inputs as people save and paste them. The page's own tests open the gzipped ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { patternText, readTable } from "../../scripts/pattern-text.mjs";
import { Life } from "./package.mjs";

const path = (file) => fileURLToPath(new URL(`../life-cases/${file}`, import.meta.url));
const open = (file, options) => Life.open(patternText(path(file)), options);

const REFUSALS = {
  20: /Generations rules are not supported/,
  38: /the MCell format is not supported/,
  39: /run count too large on line 2/,
  40: /truncated: it ends inside a run count on line 2/,
  41: /unsupported rule SomeTableRule/,
  42: /invalid rule B39\/S23/,
  43: /the pattern does not fit its 10x5 grid/,
  44: /cell state 2 on line 2/,
  45: /undefined node 7 on line 4/,
  46: /unexpected end of file/,
  47: /not a pattern file/,
  48: /empty input/,
  49: /Larger than Life/,
  50: /unexpected character … on line 2/,
  55: /LifeHistory boundary cells \(state 6\) are not supported/,
};

for (const { file, outcome, rule, pop0, width, height, pop30 } of readTable(path("expected.tsv"))) {
  test(file, () => {
    if (outcome === "error") return assert.throws(() => open(file), REFUSALS[file.slice(0, 2)]);
    const life = open(file);
    const found = [life.rule, life.population, life.bounds.width, life.bounds.height];
    life.advance(30n);
    assert.deepEqual([...found, life.population].map(String), [rule, pop0, width, height, pop30]);
  });
}

test("position, generation, name and comments are kept", () => {
  const placed = open("08-cxrle-pos-gen.rle");
  assert.deepEqual(
    [placed.bounds.x, placed.bounds.y, placed.generation],
    [-70n, 19n, 12345678901n],
  );
  assert.deepEqual([open("30-life106.lif").bounds.x, open("30-life106.lif").bounds.y], [-2n, -9n]);
  assert.equal(open("09-hash-P-R-offsets.rle").bounds.x, -4n);
  assert.equal(open("31-macrocell.mc").generation, 40n);
  const { name, comments } = open("53-comments-but-no-header.rle").about;
  assert.deepEqual([name, comments], ["seed", ["[[ ZOOM 8 ]]"]]);
});

test("a remedy answers a question", () => {
  const remedied = (file, remedy) => {
    const life = open(file, { remedies: [remedy] });
    return [life.rule, life.population];
  };
  assert.deepEqual(remedied("43-larger-than-grid.rle", "grow"), ["B3/S23:T12,6", 21n]);
  assert.deepEqual(remedied("43-larger-than-grid.rle", "plane"), ["B3/S23", 21n]);
  assert.deepEqual(remedied("55-lifehistory-boundary.rle", "drop-boundary"), ["B3/S23", 10n]);
});
