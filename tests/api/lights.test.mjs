// The `LightsOut` API, as a script in Node uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LightsOut, LightsSession } from "./package.mjs";
import {
  checkCertificate,
  checkSolution,
  digits,
  filled,
  OUT_OF_REACH,
  pack,
  played,
  referenceBoards,
  referenceSquares,
  scrambled,
  seeded,
  unpack,
  withHoles,
} from "./plain-lights.mjs";

const open = ({ rows, ...options }) => LightsOut.open(rows.join("\n"), options);
const dark = (side, options) => ({ rows: filled(side, side, 0), ...options });

/** The answer, once its presses or its certificate have been checked. */
function solve(board, options) {
  const lights = open(board);
  const answer = lights.solve(options);
  assert.deepEqual(lights.rows, board.rows);
  lights.free();
  if (answer.solvable) {
    checkSolution(board, answer);
    assert.ok(answer.lowerBound <= answer.pressCount);
    assert.equal(answer.minimal, answer.lowerBound === answer.pressCount);
  } else {
    checkCertificate(board, answer.certificate);
    assert.deepEqual([answer.presses, answer.solutions, answer.minimal], [[], 0n, false]);
  }
  return answer;
}

/** Where a proof is out of reach, the known minimum must lie between the bounds. */
function checkMinimum(board, nullity, minimum) {
  const name = `${board.rows[0].length}×${board.rows.length}`;
  const far = OUT_OF_REACH.includes(board.rows.length);
  const { solutions, minimal, lowerBound, pressCount } = solve(board, far ? { budget: 200 } : {});
  assert.equal(solutions, BigInt(board.colours ?? 2) ** BigInt(nullity), name);
  assert.ok(far || minimal, `${name} is not proved`);
  assert.ok(
    lowerBound <= minimum && minimum <= pressCount,
    `${name}: ${minimum} is not from ${lowerBound} to ${pressCount}`,
  );
}

const randomRows = (width, height, colours, random) =>
  filled(width, height, 0).map((row) => row.replace(/0/g, () => Math.floor(random() * colours)));

test("a press toggles a lamp and those beside it", () => {
  const lights = LightsOut.open("0000/0000/0000");
  lights.press(3, 1);
  assert.deepEqual(lights.rows, ["0001", "0011", "0001"]);
});

test("the classic board is lit in 15 presses, in four ways", () => {
  const board = dark(5, { neighbourhood: "plus", wrap: false, colours: 2, goal: "on" });
  const { presses, ...rest } = solve(board);
  assert.deepEqual(rest, {
    solvable: true,
    pressCount: 15,
    solutions: 4n,
    minimal: true,
    lowerBound: 15,
  });
  const lights = open(board);
  assert.equal(lights.solved, false);
  for (const [cell, count] of digits(presses).entries()) {
    if (count) lights.press(cell % 5, Math.floor(cell / 5));
  }
  assert.deepEqual([lights.rows, lights.solved], [filled(5, 5, 1), true]);
});

test("the 68 reference boards have their minima, or a certificate", () => {
  assert.equal(referenceBoards.length, 68);
  for (const { board, nullity, minimum } of referenceBoards) {
    if (minimum === undefined) assert.equal(solve(board).solvable, false);
    else checkMinimum(board, nullity, minimum);
  }
});

test("squares up to 122 are lit in the known minimum", () => {
  for (const { side, nullity, allOnMinimum } of referenceSquares.slice(0, 122)) {
    checkMinimum(dark(side, { goal: "on" }), nullity, allOnMinimum);
  }
});

test("squares up to 1,000 have the known nullity", () => {
  assert.deepEqual(
    referenceSquares.map(({ side }) => LightsOut.nullity(side, side)),
    referenceSquares.map(({ nullity }) => nullity),
  );
});

test("tori up to 100 have the known nullity", () => {
  for (const { side, torusNullity } of referenceSquares.slice(0, 100)) {
    const { solutions } = solve(dark(side, { wrap: true }), { budget: 0 });
    assert.equal(solutions, 2n ** BigInt(torusNullity), `side ${side}`);
  }
});

test("the toy's knight mode takes 17 presses, and the 23-lamp game has one solution", () => {
  const knight = solve(dark(5, { neighbourhood: "knight", goal: "on" }));
  assert.deepEqual(knight.presses, ["10101", "01110", "11111", "01110", "10101"]);
  const { presses, solutions } = solve({ rows: ["10000", ...filled(5, 3, 0), "000__"] });
  assert.deepEqual(
    [digits(presses), solutions],
    [digits(["01110", "00101", "00011", "00001", "00000"]), 1n],
  );
  assert.equal(solve(dark(5, { itself: false, goal: "on" })).solvable, false);
});

/** The press counts of all solutions, by trying every way to press the lamps. */
function everySolution(board, goal) {
  const cells = [...board.rows.join("").matchAll(/\d/g)].map(({ index }) => index);
  const presses = digits(board.rows);
  const counts = [];
  for (let way = 0; way < board.colours ** cells.length; way++) {
    for (const [place, cell] of cells.entries())
      presses[cell] = (way / board.colours ** place) % board.colours;
    if (played(board, presses).join() === goal.join()) counts.push(presses.reduce((a, b) => a + b));
  }
  return counts;
}

test("every mix of options agrees with brute force", () => {
  const random = seeded(5);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const offset = () => [pick(-3, -1, 1, 2), pick(-2, 0, 1, 3)];
  const verdicts = new Set();
  for (let round = 0; round < 200; round++) {
    const colours = pick(2, 3);
    const size =
      colours === 2 ? pick([3, 3], [4, 2], [2, 5], [7, 1]) : pick([3, 2], [2, 3], [1, 5]);
    const rows = withHoles(randomRows(...size, colours, random), pick(0, 0.2), random);
    const goals = { off: () => 0, on: () => 1, picture: () => Math.floor(random() * colours) };
    const kind = pick(...Object.keys(goals));
    const goal = rows.map((row) => row.replace(/\d/g, goals[kind]));
    const board = {
      rows,
      colours,
      neighbourhood: pick("plus", "knight", "diagonal", "king", [offset()], [[0, -1], offset()]),
      itself: pick(true, true, false),
      wrap: pick(true, false),
      goal: kind === "picture" ? goal.join("/") : kind,
    };
    const counts = everySolution(board, goal);
    const { solvable, solutions, pressCount, minimal } = solve(board);
    assert.equal(solutions, BigInt(counts.length), JSON.stringify(board));
    if (solvable)
      assert.deepEqual([pressCount, minimal], [Math.min(...counts), true], JSON.stringify(board));
    verdicts.add(`${solvable} ${colours}`);
  }
  assert.equal(verdicts.size, 4);
});

test("large boards of every kind get a solution or a certificate with no budget", () => {
  const random = seeded(6);
  const kinds = [
    { neighbourhood: "plus" },
    { neighbourhood: "knight", wrap: true },
    { neighbourhood: "king", itself: false },
    { neighbourhood: "diagonal", colours: 3 },
    {
      neighbourhood: [
        [2, 0],
        [-1, 3],
      ],
      itself: false,
      colours: 3,
    },
  ];
  for (const kind of kinds) {
    for (const holes of [0, 0.1]) {
      const rows = withHoles(filled(71, 65, 0), holes, random);
      assert.ok(solve(scrambled({ ...kind, rows }, random), { budget: 0 }).solvable);
      solve({ ...kind, rows: rows.map((row) => row.replace("0", "1")) }, { budget: 0 });
    }
  }
});

test("a spent budget leaves a solution that is not called minimal, the same each time", () => {
  const board = dark(79, { goal: "on" });
  const answer = solve(board, { budget: 5 });
  assert.deepEqual([answer.solutions, answer.minimal], [1n << 64n, false]);
  assert.deepEqual(solve(board, { budget: 5 }), answer);
});

test("solvePacked and nullity agree with the general solver", () => {
  const random = seeded(7);
  const sizes = [
    [1, 1],
    [1, 8],
    [8, 1],
    [5, 5],
    [9, 19],
    [64, 64],
    [65, 23],
    [17, 129],
    [200, 200],
  ];
  for (const [width, height] of sizes) {
    const solvable = scrambled({ rows: filled(width, height, 0) }, random);
    const { solutions } = solve(solvable, { budget: 0 });
    assert.equal(2n ** BigInt(LightsOut.nullity(width, height)), solutions);
    for (const board of [solvable, { rows: randomRows(width, height, 2, random) }]) {
      const presses = LightsOut.solvePacked(width, height, pack(board.rows));
      assert.equal(presses !== undefined, solve(board, { budget: 0 }).solvable);
      if (presses) checkSolution(board, { presses: unpack(presses, width) });
    }
  }
});

test("solvePacked takes sides up to 10,000, and ignores the padding", () => {
  for (const [width, height] of [
    [10_000, 11],
    [11, 10_000],
    [639, 639],
  ]) {
    const board = scrambled({ rows: filled(width, height, 0) }, seeded(width));
    const padded = pack(board.rows.map((row) => row.padEnd(Math.ceil(width / 8) * 8, "1")));
    checkSolution(board, { presses: unpack(LightsOut.solvePacked(width, height, padded), width) });
  }
});

test("a session is the same for the same seed, and survives a snapshot", () => {
  const session = new LightsSession(7);
  assert.deepEqual(session.view(), new LightsSession(7).view());
  session.apply({ type: "press", cell: 12 });
  const restored = LightsSession.restore(session.snapshot());
  assert.deepEqual(restored.view(), { ...session.view(), canUndo: false });
  assert.throws(() => LightsSession.restore(Uint8Array.of(1, 5)), { code: "snapshot-damaged" });
});
