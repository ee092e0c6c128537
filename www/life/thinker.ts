// Analysis inside the worker: watching for settling, keeping the chart and answering questions.
//
// On a paused board it runs as a job beside the player's. In play, what nobody is waiting for gets
// only an allowance, which grows with the clock and is charged what the work really took.

import type { Answer, LifeSession, Question } from "#wasm/life";
import { isCoded } from "../shell/engine/errors";
import { Jobs, SLICE_MS } from "../shell/engine/jobs";
import type { Page } from "../shell/engine/serve";

const SHARE_OF_PLAY = 0.05;
const LEAST_TURN_MS = 1;

interface Inquiry {
  resolve(answer: Answer | undefined): void;
  reject(error: unknown): void;
  /** A census is refreshed unasked, so in play it lives on the allowance. */
  patient: boolean;
}

export class Thinker {
  /** Rises whenever the chart may have grown. */
  ponderings = 0;
  readonly #jobs: Jobs;
  #inquiry: Inquiry | undefined;
  #allowance = 0;
  #creditedAt = 0;
  #turns = 0;

  constructor(
    private readonly session: LifeSession,
    page: Page,
    private readonly isAtRest: () => boolean,
  ) {
    this.#jobs = new Jobs(page.publish);
  }

  /** Replaces any other question, whose answer is then undefined. */
  ask(question: Question) {
    this.dropQuestion();
    const began = performance.now();
    this.session.ask(question);
    if (!this.isAtRest()) this.#allowance -= performance.now() - began;
    return new Promise<Answer | undefined>((resolve, reject) => {
      this.#inquiry = { resolve, reject, patient: question === "census" };
      this.wake();
    });
  }

  dropQuestion() {
    this.#inquiry?.resolve(undefined);
    this.#inquiry = undefined;
  }

  /** Starts the job, if it is its turn. */
  wake() {
    if (this.#jobs.busy || !(this.isAtRest() || this.#urgent)) return;
    this.#jobs.run((milliseconds) => {
      if (!this.isAtRest() && !this.#urgent) return true;
      if (!this.#inquiry) return this.#ponder(milliseconds);
      this.#inquire(milliseconds);
      return false;
    });
  }

  /** Called in play, between generations. */
  spendAllowance() {
    const began = performance.now();
    const credit = (began - this.#creditedAt) * SHARE_OF_PLAY;
    this.#allowance = Math.min(this.#allowance + credit, SLICE_MS);
    this.#creditedAt = began;
    if (this.#allowance < LEAST_TURN_MS) return;
    if (this.#inquiry && this.#turns++ % 2) this.#inquire(this.#allowance);
    else this.#ponder(this.#allowance);
    this.#allowance -= performance.now() - began;
  }

  get #urgent() {
    return this.#inquiry?.patient === false;
  }

  /** Nobody asked, so a limit only ends the pondering. */
  #ponder(milliseconds: number) {
    this.ponderings++;
    try {
      return this.session.ponder(milliseconds);
    } catch (error) {
      if (!isCoded(error)) throw error;
      return true;
    }
  }

  #inquire(milliseconds: number) {
    try {
      const answer = this.session.inquire(milliseconds);
      if (!answer) return;
      this.#inquiry?.resolve(answer);
    } catch (error) {
      if (!isCoded(error)) throw error;
      this.#inquiry?.reject(error);
    }
    this.#inquiry = undefined;
  }
}
