// How lessons reach the Lights Out board.

import "../study/study.css";
import type { LightsView } from "#wasm/lights";
import type { Course } from "../../shell/lessons/lesson";
import { host, latestView } from "../engine";
import { CLASSIC, litCells, perform, pressing } from "../study/board";
import { tool } from "../tools";
import { chasing, key, order, quiet } from "./classic";
import { elimination, exercises, openProblems, theorem } from "./general";
import type { Move, Setup } from "./types";

async function setUp(board: Setup) {
  tool.value = "press";
  const script = typeof board === "function" ? await board() : board;
  await perform([CLASSIC, { type: "help", help: "none" }, { type: "quiet" }, ...script]);
}

async function play(move: Move) {
  const now = await latestView();
  if (now) await perform(pressing(await move(now)));
}

export default {
  lessons: [order, chasing, quiet, key, elimination, theorem, exercises, openProblems],
  host,
  setUp,
  look: latestView,
  play,
  figures: (view) => ({
    presses: view.presses,
    lit: litCells(view).length,
    minimum: view.outlook.kind === "solvable" ? view.outlook.minimum.best : 0,
  }),
} satisfies Course<Setup, LightsView, Move>;
