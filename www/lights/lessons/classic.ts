// Lessons on the 5×5 board, in the order of the 1986 article.

import type { LightsView } from "#wasm/lights";
import { host } from "../engine";
import {
  cellsWhere,
  FIRST_QUIET,
  litCells,
  pressing,
  SHOW_SOLUTION,
  toClear,
  toLightAlone,
} from "../study/board";
import { FirstRows, ForcedPresses } from "../study/Chasing";
import { Counters, Derivation, LampNumbers, LoneLamps } from "../study/Key";
import { QuietBoards } from "../study/Quiet";
import { isWon } from "../view";
import type { LightsLesson } from "./types";

const SCRAMBLE = [6, 12, 13, 17];
const REORDERED = [13, 6, 17, 12];
const ABOVE_LAST_ROW = 20;

const solutionFigures = () =>
  host.call(async (engine) => {
    const { outlook, quietPages } = await engine.status();
    if (outlook.kind !== "solvable") return undefined;
    return {
      quiet: quietPages,
      solutions: Number(outlook.solutions),
      fewest: outlook.minimum.best,
    };
  });

export const order: LightsLesson = {
  id: "order",
  steps: [
    {
      id: "twice",
      board: [],
      goal: ({ presses, pressed }) => presses > 0 && pressed.every((times) => times === 0),
    },
    {
      id: "shuffle",
      board: [{ type: "goal", goal: "off" }, ...pressing(SCRAMBLE)],
      choices: [0, 4, 8],
      move: ({ presses }) => REORDERED.slice(presses - SCRAMBLE.length).slice(0, 1),
      pause: 700,
      outcome: (now) => (now.presses >= 2 * SCRAMBLE.length ? litCells(now).length : undefined),
    },
    { id: "set", board: [SHOW_SOLUTION], variables: solutionFigures, goal: isWon },
  ],
};

export const chasing: LightsLesson = {
  id: "chasing",
  steps: [
    {
      id: "forced",
      board: pressing([0]),
      figure: ForcedPresses,
      goal: ({ lamps }) => lamps.slice(0, ABOVE_LAST_ROW).every((lamp) => lamp === 1),
    },
    {
      id: "table",
      board: [],
      figure: FirstRows,
      variables: () =>
        host.call(async (engine) => {
          const rows = await engine.firstRows();
          return { rows: rows.length, winners: rows.filter(({ wins }) => wins).length };
        }),
      goal: isWon,
    },
  ],
};

const unpressed = ({ quiet, pressed }: LightsView) =>
  cellsWhere(quiet?.cells ?? [], Boolean).filter((cell) => !pressed[cell]);

export const quiet: LightsLesson = {
  id: "quiet",
  steps: [
    {
      id: "nothing",
      board: [FIRST_QUIET],
      choices: [0, 12, 25],
      move: (now) => unpressed(now).slice(0, 1),
      pause: 300,
      outcome: (now) => (unpressed(now).length === 0 ? litCells(now).length : undefined),
    },
    { id: "add", board: [SHOW_SOLUTION, FIRST_QUIET], variables: solutionFigures },
    {
      id: "others",
      board: [{ type: "resize", width: 9, height: 9 }, SHOW_SOLUTION],
      figure: QuietBoards,
    },
  ],
};

const deriveKey = () => host.call((engine) => engine.key());

export const key: LightsLesson = {
  id: "key",
  steps: [
    {
      id: "smaller",
      board: [{ type: "preset", name: "twenty-three" }, ...toLightAlone(0), SHOW_SOLUTION],
      goal: isWon,
    },
    {
      id: "spill",
      board: [],
      figure: LampNumbers,
      choices: ["neither", "last", "last-but-one", "both"],
      move: async () => (await deriveKey())?.recipes[0]?.presses ?? [],
      pause: 600,
      outcome: ({ lamps }) => {
        if (lamps.at(-2)) return lamps.at(-1) ? "both" : "last-but-one";
        return lamps.at(-1) ? "last" : "neither";
      },
    },
    { id: "derive", board: [], figure: Derivation },
    { id: "parity", board: [], figure: Counters, goal: ({ presses }) => presses >= 6 },
    {
      id: "alone",
      board: [],
      figure: LoneLamps,
      variables: async () => ({ count: (await deriveKey())?.lone.length }),
      goal: (now) => now.presses > 0 && litCells(now).length === 1,
    },
    { id: "corner", board: toClear([0]), figure: Counters },
  ],
};
