// Readings of the worker's view that several parts of the page share.

import type { LightsView } from "#wasm/lights";

export type GridShape = Extract<LightsView["shape"], { kind: "grid" }>;
export type GraphShape = Extract<LightsView["shape"], { kind: "graph" }>;
export type Solvable = Extract<LightsView["outlook"], { kind: "solvable" }>;
type Bounds = Solvable["minimum"];

export const HOLE = 255;

export const gridOf = ({ shape }: LightsView) => (shape.kind === "grid" ? shape : undefined);

export const solvable = ({ outlook }: LightsView) =>
  outlook.kind === "solvable" ? outlook : undefined;

export const isProved = ({ best, bound }: Bounds) => best === bound;

/** The puzzle's minimum, only once it is proved. */
export function provedMinimum(view: LightsView) {
  const minimum = solvable(view)?.minimum;
  return minimum && isProved(minimum) ? minimum.best : undefined;
}

export const canHelp = (view: LightsView) => !view.solved && view.outlook.kind !== "impossible";

export const isWon = (view: LightsView) => view.solved && view.presses > 0;
