// One go at one step. It ends when its signal aborts, and never touches the visitor's own board.

import { sandboxed } from "../sandbox";
import type { Choice, Course, Prediction, Step } from "./lesson";

const LOOK_EVERY_MS = 150;
const SANDBOX_EVERY_MS = 20;

export interface Result {
  figures: object;
  /** The board's answer to a prediction. */
  outcome?: Choice;
}

const sleep = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

export class Attempt {
  constructor(
    private readonly course: Course,
    private readonly signal: AbortSignal,
  ) {}

  /** Sets the board up afresh, and resolves to the step's variables. Rejects if aborted. */
  async setUp(step: Step): Promise<object> {
    await this.#onBoard(() => this.course.setUp(step.board));
    return (await this.#onBoard(async () => step.variables?.())) ?? {};
  }

  /** Resolves once the step is decided. Rejects if aborted. */
  async run(step: Step, predicted: boolean): Promise<Result | undefined> {
    if ("choices" in step) return predicted ? this.#playOut(step) : undefined;
    if (!("goal" in step)) return undefined;
    for (;;) {
      const now = await this.#look();
      if (step.goal(now)) return { figures: this.course.figures(now) };
      await sleep(LOOK_EVERY_MS);
    }
  }

  async #playOut(step: Prediction<unknown, unknown, unknown>): Promise<Result> {
    const start = await this.#look();
    for (;;) {
      await sleep(step.pause);
      await this.#onBoard(() => this.course.play(step.move));
      const now = await this.#look();
      const outcome = step.outcome(now, start);
      if (outcome !== undefined) return { outcome, figures: this.course.figures(now) };
    }
  }

  async #look() {
    for (;;) {
      const seen = await this.#onBoard(() => this.course.look());
      if (seen !== undefined) return seen;
      await sleep(LOOK_EVERY_MS);
    }
  }

  async #onBoard<Value>(act: () => Promise<Value>) {
    const safe = () => sandboxed.peek() && this.course.host.inSandbox;
    while (!this.signal.aborted && !safe()) await sleep(SANDBOX_EVERY_MS);
    this.signal.throwIfAborted();
    const value = await act();
    this.signal.throwIfAborted();
    return value;
  }
}
