// Five experiments, a lesson each.

import {
  BRISKLY,
  isBack,
  kept,
  type LifeLesson,
  QUICKLY,
  RACING,
  type Seen,
  type Setup,
  SLOWLY,
  whenCellsReturn,
  whenShapeReturns,
} from "./board";

const hasEnded = (now: Seen) => now.endedAt !== undefined;
const endedWithinWalls = (now: Seen) =>
  now.edges === "walls" && hasEnded(now) && now.population > 0;

const LONE_GLIDER = { grid: "T12,12", preset: "glider", rate: 15 };

export const glider: LifeLesson = {
  id: "glider",
  steps: [
    { id: "pace", board: LONE_GLIDER, choices: [1, 2, 4, 8], ...SLOWLY, outcome: whenShapeReturns },
    {
      id: "lap",
      board: LONE_GLIDER,
      choices: [12, 24, 48, 144],
      ...BRISKLY,
      outcome: whenCellsReturn,
    },
    { id: "walls", board: LONE_GLIDER, goal: endedWithinWalls },
  ],
};

/** Two gliders head on, with this many rows from the foot of one to the top of the other. */
const gliders = (rows: number): Setup => ({
  size: [14, 15],
  grid: "P24,24",
  cells: `bo$2bo$3o${rows}$11b3o$11bo$12bo`,
  rate: 30,
});

const CRASH = {
  choices: ["nothing", "something"],
  ...BRISKLY,
  outcome(now: Seen) {
    if (!hasEnded(now)) return undefined;
    return now.population === 0 ? "nothing" : "something";
  },
};

export const collision: LifeLesson = {
  id: "collision",
  steps: [
    { id: "first", board: gliders(10), ...CRASH },
    { id: "second", board: gliders(9), ...CRASH },
    { id: "yours", board: gliders(9), goal: (now) => hasEnded(now) && now.population > 4 },
  ],
};

const GUN = { grid: "T48,48", preset: "gosper-gun", rate: 60 };
/** Ten rounds of the gun. */
const LONG_RUN = 300;

export const gun: LifeLesson = {
  id: "gun",
  steps: [
    { id: "period", board: GUN, choices: [15, 20, 30, 60], ...BRISKLY, outcome: whenCellsReturn },
    {
      id: "growth",
      board: GUN,
      choices: [0, 4, 5, 36],
      ...BRISKLY,
      outcome: (now, start) => (isBack(now, start) ? now.population - start.population : undefined),
    },
    {
      id: "joined",
      board: GUN,
      choices: ["firing", "wrecked"],
      ...QUICKLY,
      outcome(now, start) {
        if (now.generation < LONG_RUN) return undefined;
        return isBack(now, start) ? "firing" : "wrecked";
      },
    },
    {
      id: "plane",
      board: GUN,
      goal: (now) => now.edges === "infinite" && now.generation >= LONG_RUN && now.population > 0,
    },
  ],
};

const LIFESPAN = {
  choices: ["tens", "hundreds", "thousands"],
  ...RACING,
  outcome({ endedAt }: Seen) {
    if (endedAt === undefined) return undefined;
    if (endedAt < 100) return "tens";
    return endedAt <= 1000 ? "hundreds" : "thousands";
  },
};
const PENTOMINO = { grid: "T64,64", preset: "r-pentomino", rate: 250 };

export const edges: LifeLesson = {
  id: "edges",
  steps: [
    { id: "plane", board: { preset: "r-pentomino" }, ...LIFESPAN },
    { id: "joined", board: PENTOMINO, ...LIFESPAN },
    { id: "walls", board: PENTOMINO, goal: endedWithinWalls },
  ],
};

const DRAWING = { grid: "T48,48", preset: "acorn", rate: 30 };
const UNDER_SEEDS = { ...DRAWING, rule: "B2/S" };
const MAZE = "B3/S12345";

export const otherRules: LifeLesson = {
  id: "other-rules",
  steps: [
    { id: "seeds", board: UNDER_SEEDS, choices: [0, 2, 5, 7], ...SLOWLY, outcome: kept },
    {
      id: "spread",
      board: UNDER_SEEDS,
      choices: ["fewer", "more"],
      ...BRISKLY,
      outcome(now, start) {
        if (now.generation < 30) return undefined;
        return now.population > start.population ? "more" : "fewer";
      },
    },
    {
      id: "maze",
      board: DRAWING,
      goal: (now) => now.rule === MAZE && now.generation > 0 && now.population >= 500,
    },
  ],
};
