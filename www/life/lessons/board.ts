// The words in which Life's lessons describe a board, and read one.

import type { EdgeKind, FateKind, LifeStatus } from "#wasm/life";
import type { Lesson } from "../../shell/lessons/lesson";
import type { Speed } from "../speeds";

export interface Setup {
  /** Conway's, if left out. */
  rule?: string;
  /** As after a rule's colon: `T12,12` has joined edges and `P12,12` walls. The plane, if left out. */
  grid?: string;
  /** The drawing, as RLE or as the id of a preset. */
  cells?: string;
  preset?: string;
  /** The width and height of `cells`, by which they are centred. */
  size?: [number, number];
  /** The speed at which Start runs it. */
  rate?: Speed;
}

export interface Seen {
  generation: number;
  population: number;
  rule: string;
  edges: EdgeKind;
  fate: FateKind | undefined;
  /** The generation from which the engine has proved that nothing new happens. */
  endedAt: number | undefined;
  /** The rest is read only from a small board that is paused. Rows of `.` and `O`, with `/` between. */
  shape: string;
  /** The corner of the shape. */
  left: number;
  top: number;
  /** Each live cell, as `x y`. */
  cells: string[];
}

export type LifeLesson = Lesson<Setup, Seen, number>;

/** `plaintext` is the board as the engine saves it. */
export function see(status: Omit<LifeStatus, "progress">, plaintext: string): Seen {
  const [left = 0, top = 0] =
    plaintext
      .match(/^!Position: (.*)/m)?.[1]
      ?.split(",")
      .map(Number) ?? [];
  const rows = plaintext.match(/^[.O]+$/gm) ?? [];
  const end = status.fate ?? status.settled;
  return {
    generation: Number(status.generation),
    population: Number(status.population),
    rule: status.rule,
    edges: status.board.edges,
    fate: status.fate?.kind,
    endedAt: end && Number(end.since),
    shape: rows.join("/"),
    left,
    top,
    cells: rows.flatMap((row, y) =>
      [...row.matchAll(/O/g)].map(({ index }) => `${left + index} ${top + y}`),
    ),
  };
}

/** How many of the first cells are alive now. */
export const kept = (now: Seen, start: Seen) =>
  start.cells.filter((cell) => now.cells.includes(cell)).length;

/** Whether the first cells are all alive now, whatever else is. */
export const isBack = (now: Seen, start: Seen) => kept(now, start) === start.population;

export const whenShapeReturns = (now: Seen, start: Seen) =>
  now.shape === start.shape ? now.generation : undefined;

export const whenCellsReturn = (now: Seen, start: Seen) =>
  isBack(now, start) ? now.generation : undefined;

/** Paces for playing a prediction out. */
export const SLOWLY = { move: 1, pause: 600 };
export const BRISKLY = { move: 1, pause: 70 };
export const QUICKLY = { move: 2, pause: 25 };
export const RACING = { move: 10, pause: 25 };
