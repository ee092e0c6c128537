// What visitors have stored must open in every later release. Add samples; never change one.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LifeSession,
  LightsSession,
  MagicSession,
  SlidingSession,
  WireSession,
} from "./package.mjs";

/** A glider, with a cell drawn at generation 4 and a change of rule at 6. */
const LIFE_VERSION_1 =
  "AQYAAgAEAAcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABBQAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ" +
  "ABQAGAAAAAABBQAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQACAAOAAAAAABBQAAAAUOQjM2L1MyMzpUMjAs" +
  "MjAIBgUAAA1CMy9TMjM6VDIwLDIwAAIFEhIDAA1CMy9TMjM6VDIwLDIwAAIFEhIBBAEKCgEADkIzNi9TMjM6VDIw" +
  "LDIwBgQFAAAAAQZTYW1wbGUAAQVLZXB0LhQAAAAAAAAAABQAAAAAAAAAAAAAAAAAAD1AoAbYBAAAAAAAAPA/AQ==";

test("a Life snapshot of version 1 opens with its whole run", () => {
  const session = new LifeSession(2 ** 28);
  session.restore(Buffer.from(LIFE_VERSION_1, "base64"));
  const { generation, population, rule, board, about } = session.status();
  assert.deepEqual([generation, population, rule, board.notation], [8n, 5n, "B36/S23", "T20,20"]);
  assert.deepEqual([about.name, about.comments], ["Sample", ["Kept."]]);
  session.goTo("4");
  while (!session.work(8));
  assert.deepEqual([session.status().population, session.status().rule], [6n, "B3/S23"]);
});

/** A 4×3 board with the goal all on, three presses into the game, with the solution showing. */
const LIGHTS_VERSION_1 = "AQQDAQwB4xgMAQEDAg==";

test("a Lights Out snapshot of version 1 opens with its game", () => {
  const session = LightsSession.restore(Buffer.from(LIGHTS_VERSION_1, "base64"));
  while (!session.work(8));
  const { shape, itself, colours, goal, lamps, presses, outlook, help, marks } = session.view();
  assert.deepEqual(
    [shape.width, shape.height, shape.neighbourhood, shape.wrap],
    [4, 3, "plus", false],
  );
  assert.deepEqual([itself, colours, goal, presses, help], [true, 2, "on", 3, "solution"]);
  assert.deepEqual([lamps.join(""), marks.join("")], ["000011100011", "100100001000"]);
  assert.deepEqual(
    [outlook.minimum, outlook.remaining, outlook.solutions],
    [{ best: 2, bound: 2 }, { best: 3, bound: 3 }, "1"],
  );
});

/** A 3×3 board, one move and a second and a half into the game. */
const SLIDING_VERSION_1 = "AQMDCQECAwQFBgAHCAkBAgMEBQYHAAgB3AsAAA==";

test("a sliding snapshot of version 1 opens with its start, moves and clock", () => {
  const session = SlidingSession.restore(Buffer.from(SLIDING_VERSION_1, "base64"));
  const { text, moves, milliseconds } = session.view();
  assert.deepEqual([text, moves, milliseconds], ["1 2 3/4 5 6/7 0 8", 1, 1500]);
  session.apply({ type: "restart" });
  assert.equal(session.view().text, "1 2 3/4 5 6/0 7 8");
});

/** A draft of order 3 on show, a cell of Dürer's chosen, and the seventh pandiagonal square. */
const MAGIC_VERSION_1 =
  "AQEgAAMECQAAAAAFAAAAABAAAAAAAAAAAAAAAAAAAAAAGQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkAAAAAAAA" +
  "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAY=";

test("a magic snapshot of version 1 opens with all three modes", () => {
  const session = MagicSession.restore(Buffer.from(MAGIC_VERSION_1, "base64"));
  const { mode, cells } = session.view();
  assert.deepEqual([mode, cells.join("")], ["build", "000050000"]);
  session.apply({ type: "mode", mode: "gallery" });
  const { filter, index } = session.view().gallery;
  assert.deepEqual([filter.pandiagonal, index], [true, 6]);
  session.apply({ type: "mode", mode: "durer" });
  assert.deepEqual(session.view().choice.cells, [5]);
});

/** The third wire, guessed solvable, with its fourth bead pulled to (0, 8, 1) and the word abA. */
const WIRE_VERSION_1 =
  "AQIAUH/cIOwCMBUyLB0yICsuGDUsDD0kAkEgB0UYC0UUE0UOGUUIG0UEH0ECIUMBJT8FJT8HJz8HJz0LKT0LJz0N" +
  "KzsNKTsPKzsRKTkRKzkTLTcVKzcVLTcXLTMZLzMbLzEbLy8fMy0fMycjMyUjNx8nNxcnORErOwcrOQItNQ4rMxwr" +
  "LSgnJzIhHTodF0IZDUYRB0gNAkoJBkgFDkoBFEgCGEYEHkYGIEIIJEAKKEAKKjwMLDwMLjoMMDgMMjgMMjYOMjYM" +
  "NDYONDQONDQONjIQNjIQNi4SODAUOCwWOioYOiYcOiQcPB4iPBgkPBIoPAoqOAIuAQIBAAIDAAABAAABAAEAAAA=";

test("a wire snapshot of version 1 opens with its string, guess and word", () => {
  const session = WireSession.restore(Buffer.from(WIRE_VERSION_1, "base64"));
  const { model, string, guesses, threading } = session.view();
  assert.deepEqual([model, guesses], ["swapped", [{ model: "swapped", solvable: true }]]);
  assert.deepEqual([string.length, string[3]], [80, [-0.0078125, 7.9921875, 0.99609375]]);
  const word = threading.word.letters.map(({ name, inverse }) => name + (inverse ? "'" : ""));
  assert.equal(word.join(""), "aba'");
});
