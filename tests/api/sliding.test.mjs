import assert from "node:assert/strict";
import { test } from "node:test";
import { Sliding } from "./package.mjs";

test("a position is solved in the fewest moves, and left as it was", () => {
  const puzzle = Sliding.open("1 2 3/4 5 6/7 0 8");
  assert.deepEqual(puzzle.solve(), {
    solvable: true,
    moves: "L",
    length: 1,
    optimal: true,
    lowerBound: 1,
  });
  assert.deepEqual([puzzle.text, puzzle.solved], ["1 2 3/4 5 6/7 0 8", false]);
});

test("Dürer's square takes 56 moves, and a small budget claims no proof", () => {
  const text = "16 3 2 13/5 10 11 8/9 6 7 12/4 15 14 1";
  for (const budget of [0, undefined]) {
    const puzzle = Sliding.open(text);
    const { moves, length, optimal, lowerBound } = puzzle.solve({ budget });
    puzzle.play(moves);
    assert.ok(puzzle.solved && lowerBound <= 56 && length >= 56);
    assert.equal(optimal, budget === undefined);
    assert.equal(optimal, lowerBound === length);
  }
});

test("Loyd's position has no solution", () => {
  const loyd = Sliding.open("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
  assert.deepEqual([loyd.inversions, loyd.distance, loyd.solvable], [1, 0, false]);
  assert.deepEqual(loyd.solve(), {
    solvable: false,
    moves: "",
    length: 0,
    optimal: false,
    lowerBound: 0,
  });
});

test("a large board gets a solution that is not called optimal", () => {
  const puzzle = Sliding.shuffled(10, 10, 1);
  const { moves, optimal } = puzzle.solve();
  puzzle.play(moves);
  assert.deepEqual([puzzle.solved, optimal], [true, false]);
});

test("bad arguments throw, and change nothing", () => {
  const puzzle = Sliding.open("1 2/3 0");
  assert.throws(() => puzzle.play("DD"), { code: "sliding-illegal-move", message: /move 2 is D/ });
  assert.ok(puzzle.solved);
  assert.throws(() => Sliding.open("1 1/3 0"), /tile 1 is there twice, and tile 2 is missing/);
  assert.throws(() => Sliding.open(7), { code: "argument-invalid" });
  assert.throws(() => Sliding.shuffled(11, 2, 0), { code: "argument-out-of-range" });
});
