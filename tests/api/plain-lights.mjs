// Lights Out by its definition, one press at a time, to check the package's answers against.
// A board is `{ rows }` with the options of `LightsOut.open`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const NEAR = [-2, -1, 0, 1, 2].flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => [dx, dy]));
/** Each neighbourhood is the lamps at these squared distances. */
const DISTANCES = { plus: [1], diagonal: [2], king: [1, 2], knight: [5] };

function offsetsOf({ neighbourhood = "plus", itself = true }) {
  const neighbours = Array.isArray(neighbourhood)
    ? neighbourhood
    : NEAR.filter(([dx, dy]) => DISTANCES[neighbourhood].includes(dx * dx + dy * dy));
  return itself ? [[0, 0], ...neighbours] : neighbours;
}

/** A value for each cell, by rows. A hole is 0. */
export function digits(rows) {
  const [hole, zero] = Buffer.from("_0");
  return Buffer.from(rows.join("")).map((code) => (code === hole ? 0 : code - zero));
}

export const filled = (width, height, digit) => Array(height).fill(String(digit).repeat(width));

/** The function from a cell to the lamps that pressing it changes. A small torus may list one twice. */
export function reachOn(board) {
  const { rows, wrap } = board;
  const [width, height, offsets] = [rows[0].length, rows.length, offsetsOf(board)];
  const around = (at, size) => (wrap ? ((at % size) + size) % size : at);
  const isLamp = (x, y) => x >= 0 && x < width && y >= 0 && y < height && rows[y][x] !== "_";
  return (cell) => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const reached = [];
    if (!isLamp(column, row)) return reached;
    for (const [dx, dy] of offsets) {
      const [x, y] = [around(column + dx, width), around(row + dy, height)];
      if (isLamp(x, y)) reached.push(y * width + x);
    }
    return reached;
  };
}

/** The rows after each cell has been pressed as often as `presses` says. */
export function played(board, presses) {
  const { rows, colours = 2 } = board;
  const [lamps, reach, width] = [digits(rows), reachOn(board), rows[0].length];
  assert.equal(presses.length, lamps.length);
  presses.forEach((count, cell) => {
    if (count > 0) for (const lamp of reach(cell)) lamps[lamp] = (lamps[lamp] + count) % colours;
  });
  return rows.map((row, y) => row.replace(/\d/g, (_, x) => lamps[y * width + x]));
}

function goalOf({ rows, goal = "off" }) {
  const digit = { off: "0", on: "1" }[goal];
  return digit ? rows.map((row) => row.replace(/\d/g, digit)) : goal.split("/");
}

export function checkSolution(board, { presses, pressCount }) {
  const counts = digits(presses);
  assert.ok(played(board, counts).join() === goalOf(board).join(), "the presses miss the goal");
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (pressCount !== undefined) assert.equal(pressCount, total);
}

/** No press changes the weighted sum of the lamps, but the goal's differs from the board's. */
export function checkCertificate(board, certificate) {
  const { rows, colours = 2 } = board;
  const [weights, reach] = [digits(certificate), reachOn(board)];
  const weigh = (lamps) => lamps.reduce((sum, lamp, at) => sum + lamp * weights[at], 0) % colours;
  for (const cell of weights.keys()) {
    assert.equal(reach(cell).reduce((sum, lamp) => sum + weights[lamp], 0) % colours, 0);
  }
  assert.notEqual(weigh(digits(rows)), weigh(digits(goalOf(board))));
}

/** Fractions from 0 to 1, by xorshift. Its output is multiplied, or boards would be linear mod 2. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32;
  };
}

/** The board after random presses, so that it can be solved. */
export function scrambled(board, random) {
  const presses = digits(board.rows).map(() => random() * (board.colours ?? 2));
  return { ...board, rows: played(board, presses) };
}

export const withHoles = (rows, share, random) =>
  rows.map((row) => row.replace(/./g, (lamp) => (random() < share ? "_" : lamp)));

/** The form of `solvePacked`: each row in whole bytes, lowest bit first. */
export function pack(rows) {
  const stride = Math.ceil(rows[0].length / 8);
  const bytes = new Uint8Array(stride * rows.length);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) bytes[y * stride + (x >> 3)] |= row[x] << (x & 7);
  }
  return bytes;
}

export function unpack(bytes, width) {
  const stride = Math.ceil(width / 8);
  const row = (y) =>
    Array.from({ length: width }, (_, x) => (bytes[y * stride + (x >> 3)] >> (x & 7)) & 1);
  return Array.from({ length: bytes.length / stride }, (_, y) => row(y).join(""));
}

function records(name) {
  const text = readFileSync(new URL(`../lights-${name}.tsv`, import.meta.url), "utf8");
  const [, ...lines] = text.trim().split("\n");
  return lines.map((line) => line.split("\t"));
}

/** Boards whose minima other programs proved. An unsolvable one has no `minimum`. */
export const referenceBoards = records("boards").map(
  ([neighbourhood, wrap, colours, nullity, minimum, rows]) => ({
    board: {
      rows: rows.split("/"),
      neighbourhood,
      wrap: wrap === "true",
      colours: Number(colours),
    },
    nullity: Number(nullity),
    minimum: minimum === "none" ? undefined : Number(minimum),
  }),
);

/** Sides 1 to 1,000. The all-on minimum is known up to 122, and the torus's nullity up to 100. */
export const referenceSquares = records("squares").map((record) => {
  const [side, nullity, allOnMinimum, torusNullity] = record.map(Number);
  return { side, nullity, allOnMinimum, torusNullity };
});

/** The squares up to 122 whose proof takes far longer than a second. */
export const OUT_OF_REACH = [79, 95];
