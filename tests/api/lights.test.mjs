// The `LightsOut` API, as a script in Node uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LightsOut, LightsSession } from "./package.mjs";

const read = (path) => readFileSync(new URL(`../../crate/${path}`, import.meta.url));

const dark = (side) => `${"0".repeat(side)}\n`.repeat(side);

function play(lights, presses) {
  for (const [y, row] of presses.entries()) {
    for (const [x, digit] of [...row].entries()) if (digit === "1") lights.press(x, y);
  }
}

test("a press toggles a lamp and those beside it", () => {
  const lights = LightsOut.open("0000/0000/0000");
  lights.press(3, 1);
  assert.deepEqual(lights.rows, ["0001", "0011", "0001"]);
});

test("the classic board is lit in 15 presses, in four ways", () => {
  const options = { neighbourhood: "plus", wrap: false, colours: 2, goal: "on" };
  const lights = LightsOut.open(dark(5), options);
  const { presses, ...rest } = lights.solve();
  assert.deepEqual(rest, { solvable: true, pressCount: 15, solutions: 4n, minimal: true });
  assert.equal(lights.solved, false);
  play(lights, presses);
  assert.deepEqual(lights.rows, Array(5).fill("11111"));
});

test("the reference boards have their minima", () => {
  const [, ...records] = read("tests/fixtures/lights-boards.tsv").toString().trim().split("\n");
  for (const [nullity, minimum, rows] of records.map((record) => record.split("\t"))) {
    const lights = LightsOut.open(rows);
    const { solvable, presses, pressCount, solutions } = lights.solve();
    assert.equal(solvable ? String(pressCount) : "none", minimum);
    assert.equal(solutions, solvable ? 1n << BigInt(nullity) : 0n);
    play(lights, presses);
    assert.equal(lights.solved, solvable);
  }
});

test("an unsolvable board comes with a quiet pattern", () => {
  const lights = LightsOut.open("10000/00000/00000/00000/00000");
  const before = lights.rows;
  const { solvable, certificate } = lights.solve();
  assert.equal(solvable, false);
  assert.equal(certificate[0][0], "1");
  play(lights, certificate);
  assert.deepEqual(lights.rows, before);
});

test("a spent budget leaves a solution that is not called minimal", () => {
  const lights = LightsOut.open(dark(79), { goal: "on" });
  const { presses, solutions, minimal } = lights.solve({ budget: 5 });
  assert.deepEqual({ solutions, minimal }, { solutions: 1n << 64n, minimal: false });
  play(lights, presses);
  assert.ok(lights.solved);
});

test("bad text and options throw an error that names the cause", () => {
  const ragged = { code: "lights-ragged-row", args: { row: 2, found: 1, expected: 2 } };
  assert.throws(() => LightsOut.open("10/1"), { ...ragged, message: /row 2/ });
  assert.throws(() => LightsOut.open(101), /must be a string/);
  assert.throws(() => LightsOut.open("1", { neighbourhood: "knight" }), /only "plus"/);
  assert.throws(() => LightsOut.open("1", { wrap: true }), /wrap/);
  assert.throws(() => LightsOut.open("1", { colours: 3 }), /colours/);
  assert.throws(() => LightsOut.open("1", { goal: "lit" }), /"off" or "on"/);
  assert.throws(() => LightsOut.open("1", { colors: 2 }), /no "colors"/);
  assert.throws(() => LightsOut.open("1").solve({ budget: -1 }), /budget/);
});

test("a press off the board throws and changes nothing", () => {
  const lights = LightsOut.open("10/01");
  for (const x of [-1, 2, 0.5, 2 ** 32, Number.NaN, "0", undefined]) {
    assert.throws(() => lights.press(x, 0), /x must be a whole number from 0 to 1/);
  }
  assert.deepEqual(lights.rows, ["10", "01"]);
});

test("a session is the same for the same seed, and survives a snapshot", () => {
  const session = new LightsSession(7);
  assert.deepEqual(session.view(), new LightsSession(7).view());
  session.press(12);
  const restored = LightsSession.restore(session.snapshot());
  assert.deepEqual(restored.view(), { ...session.view(), canUndo: false });
  assert.throws(() => LightsSession.restore(Uint8Array.of(1, 5)), { code: "snapshot-damaged" });
});
