import type { LightsView } from "#wasm/lights";
import type { Lesson } from "../../shell/lessons/lesson";
import type { Script } from "../study/board";

/** Commands for a dark 5×5 board that is to be lit, or a way to find them. */
export type Setup = Script | (() => Script | Promise<Script>);

/** Gives the cells to press next. */
export type Move = (now: LightsView) => number[] | Promise<number[]>;

export type LightsLesson = Lesson<Setup, LightsView, Move>;
