// What visitors have stored must open in every later release. Add samples; never change one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LifeSession } from "./package.mjs";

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
