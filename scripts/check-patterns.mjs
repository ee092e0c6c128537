// Opens every file that a table lists and compares its population at generations 0 and 100:
//
//     node scripts/check-patterns.mjs FOLDER TABLE
//
// The table is tab-separated, with the columns file, family, pop0 and pop100. A file of a family
// that Lampglider does not run must be refused. Without arguments it checks Golly's collection.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, Life } from "../crate/pkg/lampglider.js";
import { gollyPatterns } from "./golly.mjs";
import { patternText, readTable } from "./pattern-text.mjs";
import { root } from "./run.mjs";

const SUPPORTED = ["life", "totalistic", "isotropic", "b0", "lifehistory", "wolfram"];
/** Refusals that the page turns into a question, with a way on. */
const QUESTIONS = ["does-not-fit", "boundary-cells"];

const [folder = gollyPatterns(), table = join(root, "tests/golly-populations.tsv")] =
  process.argv.slice(2);
initSync({ module: readFileSync(join(root, "crate/pkg/lampglider_bg.wasm")) });

/** What is wrong with the result, if anything. */
function check({ file, family, pop0, pop100 }) {
  let life;
  try {
    life = Life.open(patternText(join(folder, file)));
    if (!SUPPORTED.includes(family)) return `opened as ${life.rule}, but is ${family}`;
    const start = life.population;
    life.advance(100n);
    const found = `${start} then ${life.population}`;
    return found === `${pop0} then ${pop100}` ? undefined : `${found}, not ${pop0} then ${pop100}`;
  } catch (error) {
    if (QUESTIONS.includes(error.code) && SUPPORTED.includes(family)) {
      return void console.log(`${file} gets a question: ${error.message}`);
    }
    const refused = /^(rule-|file-unsupported)/.test(error.code) && !SUPPORTED.includes(family);
    return refused ? undefined : error.message;
  } finally {
    life?.free();
  }
}

const rows = readTable(table);
const faults = rows.map((row) => [row.file, check(row)]).filter(([, fault]) => fault);
for (const [file, fault] of faults) console.log(`${file}: ${fault}`);
console.log(`${rows.length - faults.length} passed, ${faults.length} failed`);
process.exitCode = faults.length > 0 ? 1 : 0;
