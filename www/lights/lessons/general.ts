// Lessons that reach past the 5×5 board: the algebra, the theorem, and the article's problems.

import { host } from "../engine";
import { dark, graph, ownBoard, SHOW_SOLUTION, toClear, wiredLike } from "../study/board";
import { Elimination } from "../study/Elimination";
import { ComplementLighting, Histogram, SelfLighting } from "../study/Exercises";
import { Induction, OwnInduction } from "../study/Induction";
import { Nullities } from "../study/Nullities";
import { Pictures } from "../study/Picture";
import { WorstCases } from "../study/WorstCases";
import { isWon } from "../view";
import type { LightsLesson } from "./types";

export const elimination: LightsLesson = {
  id: "elimination",
  steps: [
    { id: "solve", board: [...dark(3), ...toClear([0, 1, 5])], figure: Elimination, goal: isWon },
    { id: "stuck", board: [...dark(3, 2), ...toClear([0])], figure: Elimination },
    { id: "free", board: dark(4), figure: Elimination, goal: isWon },
  ],
};

/** Lamps round a circle, each joined to the next. */
function ring(lamps: number) {
  const cells = Array.from({ length: lamps }, (_, cell) => cell);
  const angle = (cell: number) => (2 * Math.PI * cell) / lamps;
  return graph({
    places: cells.map((at) => [0.5 + 0.35 * Math.sin(angle(at)), 0.5 - 0.35 * Math.cos(angle(at))]),
    links: cells.map((from) => ({ from, to: (from + 1) % lamps, twoWay: true })),
  });
}

export const theorem: LightsLesson = {
  id: "theorem",
  steps: [
    { id: "try", board: [{ type: "preset", name: "graph" }], goal: isWon },
    { id: "even", board: ring(4), figure: Induction },
    { id: "odd", board: ring(5), figure: Induction },
    {
      id: "own",
      board() {
        const own = ownBoard();
        return own?.shape.kind === "graph" ? wiredLike(own) : [{ type: "preset", name: "graph" }];
      },
      figure: OwnInduction,
    },
    { id: "one-way", board: [{ type: "preset", name: "directed-ring" }] },
    { id: "no-self", board: [{ type: "preset", name: "no-self" }] },
  ],
};

async function hardestClassic() {
  const cases = await host.call((engine) => engine.worstCases());
  return toClear(cases?.find(({ side }) => side === 5)?.lit ?? []);
}

export const exercises: LightsLesson = {
  id: "exercises",
  steps: [
    { id: "histogram", board: [], figure: Histogram },
    { id: "hardest", board: hardestClassic, goal: isWon },
    { id: "itself", board: [], figure: SelfLighting },
    { id: "complement", board: [], figure: ComplementLighting },
  ],
};

export const openProblems: LightsLesson = {
  id: "open",
  steps: [
    { id: "nullity", board: [...dark(19), SHOW_SOLUTION], figure: Nullities },
    { id: "worst", board: hardestClassic, figure: WorstCases },
    { id: "picture", board: [...dark(31), SHOW_SOLUTION], figure: Pictures },
  ],
};
