// What visitors have stored must open in every later release. Add samples; never change one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LifeSession, LightsSession } from "./package.mjs";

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
