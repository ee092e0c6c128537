// What the `LightsOut` API reads, and what it refuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LightsOut } from "./package.mjs";

/** A refusal has a code, which a crash lacks, and its message names the cause. */
const refuses = (call, message) => assert.throws(call, { code: /^[a-z-]+$/, message });

test("solvePacked and nullity refuse bad sizes and bytes", () => {
  for (const side of [0, -1, 1.5, 10_001, Number.NaN, "5", undefined]) {
    refuses(() => LightsOut.nullity(side, 5), /width/);
    refuses(() => LightsOut.solvePacked(5, side, new Uint8Array(5)), /height/);
  }
  for (const lamps of [new Uint8Array(4), new Uint8Array(6), "00000", undefined]) {
    refuses(() => LightsOut.solvePacked(5, 5, lamps), /lamps/);
  }
});

test("boards are read as people write them", () => {
  for (const text of [
    "110/001",
    "##.\r\n..#\r\n",
    "x x o\no o x",
    "1,1,0\n0,0,1",
    "oo./..o",
    "**./..*",
    "110 001",
  ]) {
    assert.deepEqual(LightsOut.open(text).rows, ["110", "001"], text);
  }
});

test("bad text throws an error that names the cause", () => {
  const ragged = { code: "lights-ragged-row", args: { row: 2, found: 1, expected: 2 } };
  assert.throws(() => LightsOut.open("10/1"), { ...ragged, message: /row 2/ });
  for (const [text, code] of [
    [" \n", "lights-empty"],
    ["10/1?", "lights-unknown-lamp"],
    ["1,,0\n1,0,1", "lights-empty-cell"],
    ["0".repeat(201), "lights-bad-size"],
    ["o.#", "lights-mixed-marks"],
    ["10/12", "lights-third-colour"],
  ]) {
    assert.throws(() => LightsOut.open(text, { colours: 2 }), { code });
  }
  refuses(() => LightsOut.open(101), /must be a string/);
});

test("bad options throw an error that names the cause", () => {
  for (const [options, message] of [
    [{ neighbourhood: "rook" }, /neighbourhood/],
    [{ neighbourhood: [[1]] }, /neighbourhood/],
    [{ neighbourhood: [[0.5, 1]] }, /neighbourhood/],
    [{ itself: "no" }, /itself/],
    [{ wrap: "yes" }, /wrap/],
    [{ colours: 4 }, /colours/],
    [{ goal: "lit" }, /goal/],
    [{ goal: "111" }, /goal/],
    [{ colors: 2 }, /no "colors"/],
    ["knight", /options/],
  ]) {
    refuses(() => LightsOut.open("10/01", options), message);
  }
  assert.throws(() => LightsOut.open("10/01", { neighbourhood: [], itself: false }), {
    code: "lights-empty-stencil",
  });
  assert.throws(() => LightsOut.open("10/01", { neighbourhood: [[4, 0]] }), {
    code: "lights-wide-stencil",
  });
  refuses(() => LightsOut.open("10/01").solve({ budget: -1 }), /budget/);
});

test("a press off the board throws and changes nothing", () => {
  const lights = LightsOut.open("10/01");
  for (const x of [-1, 2, 0.5, 2 ** 32, Number.NaN, "0", undefined]) {
    assert.throws(() => lights.press(x, 0), /x must be a whole number from 0 to 1/);
  }
  assert.deepEqual(lights.rows, ["10", "01"]);
});
