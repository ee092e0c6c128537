// The rules by hand, and the families of patterns.

import { kept, type LifeLesson, QUICKLY, type Seen, SLOWLY, whenShapeReturns } from "./board";

const SMALL = "T8,8";
const BEEHIVE = ".OO./O..O/.OO.";

const population = (now: Seen) => now.population;

function heading(now: Seen, start: Seen) {
  if (now.shape !== start.shape) return undefined;
  if (now.left !== start.left) return now.left < start.left ? "left" : "right";
  return now.top < start.top ? "up" : "down";
}

export const rules: LifeLesson = {
  id: "rules",
  steps: [
    {
      id: "domino",
      board: { grid: SMALL, cells: "2o", size: [2, 1] },
      choices: [0, 1, 2, 4],
      ...SLOWLY,
      outcome: population,
    },
    {
      id: "block",
      board: { grid: SMALL, preset: "block" },
      choices: [0, 2, 4],
      ...SLOWLY,
      outcome: kept,
    },
    {
      id: "birth",
      board: { grid: SMALL, cells: "2o$o", size: [2, 2] },
      choices: [0, 3, 4, 6],
      ...SLOWLY,
      outcome: population,
    },
    {
      id: "crowd",
      board: { grid: SMALL, cells: "bo$3o$bo", size: [3, 3] },
      choices: [0, 1, 4, 5],
      ...SLOWLY,
      outcome: kept,
    },
    {
      id: "blinker",
      board: { grid: SMALL, preset: "blinker" },
      choices: [1, 2, 3, 4],
      ...SLOWLY,
      outcome: whenShapeReturns,
    },
    {
      id: "yours",
      board: { grid: SMALL },
      goal: (now) => now.fate === "still" && now.population > 4,
    },
  ],
};

export const families: LifeLesson = {
  id: "families",
  steps: [
    {
      id: "still",
      board: { grid: SMALL, cells: "b2o$o$b2o", size: [4, 3] },
      goal: (now) => now.shape === BEEHIVE,
    },
    {
      id: "oscillator",
      board: { grid: "T19,19", preset: "pulsar" },
      choices: [2, 3, 4, 15],
      ...SLOWLY,
      outcome: whenShapeReturns,
    },
    {
      id: "spaceship",
      board: { grid: "T16,16", preset: "lightweight-spaceship" },
      choices: ["left", "right", "up", "down"],
      ...SLOWLY,
      outcome: heading,
    },
    {
      id: "gun",
      board: { preset: "gosper-gun", rate: 60 },
      goal: (now) => now.generation > 0 && now.population >= 100,
    },
    {
      id: "methuselah",
      board: { grid: "T40,40", preset: "diehard" },
      choices: [7, 30, 130, 700],
      ...QUICKLY,
      outcome: (now) => now.endedAt,
    },
  ],
};
