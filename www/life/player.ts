// Plays a session onto a canvas, inside the worker.
//
// At a set speed each frame asks for the generations that have fallen due. Flat out, a job races
// between frames and never waits for one. Either way, frames do the painting.

import type { LifeSession } from "../../crate/pkg/lampglider";
import { isCoded } from "../shell/engine/errors";
import { SLICE_MS } from "../shell/engine/jobs";
import type { Page } from "../shell/engine/serve";

const FLAT_OUT = Number.POSITIVE_INFINITY;

/** Flat out, the race gets at least this long between pictures… */
const RACE_MS = 16;
/** …and at least this many times what a picture costs. */
const RACE_TO_PAINT = 2;
/** A board that cannot keep up with its speed falls no further behind than this. */
const BACKLOG_SECONDS = 0.1;

export class Player {
  running = false;
  context?: OffscreenCanvasRenderingContext2D;
  #perSecond = 1;
  /** Generations that have fallen due and are not yet asked for. */
  #due = 0;
  /** Whether the session has no work left. */
  #idle = true;
  #stale = false;
  #frameRequested = false;
  #lastFrame = 0;
  #nextPicture = 0;

  constructor(
    private readonly session: LifeSession,
    private readonly page: Page,
  ) {}

  get #racing() {
    return this.running && this.#perSecond === FLAT_OUT;
  }

  setSpeed(perSecond: number) {
    this.#perSecond = perSecond;
    if (this.running) this.#pace();
  }

  setRunning(running: boolean) {
    this.running = running;
    // Start answers at once, even at one generation a second.
    this.#due = running ? 1 : 0;
    if (!running) this.session.stop();
    this.#pace();
  }

  step() {
    if (this.running) this.setRunning(false);
    this.#due++;
    // Begun here, so that the snapshot which follows the command holds the new generation.
    this.#work();
    this.refresh();
  }

  /** Paints in the next frame. */
  refresh() {
    this.#stale = true;
    this.#requestFrame();
  }

  /** Paints now, for a canvas that has just been wiped. */
  paint() {
    this.#work();
    if (this.context) this.session.paint(this.context);
    this.#stale = false;
    this.page.publish();
    if (!this.#idle) this.refresh();
  }

  #pace() {
    this.#lastFrame = performance.now();
    if (this.#racing) this.page.jobs.run((milliseconds) => this.#race(milliseconds));
    else this.page.jobs.cancel();
    this.refresh();
  }

  #requestFrame() {
    if (!this.#frameRequested) requestAnimationFrame(() => this.#frame());
    this.#frameRequested = true;
  }

  /** A run that meets a limit, such as the memory cap, pauses and says so. */
  #withinLimits(compute: () => void) {
    try {
      compute();
    } catch (error) {
      if (!isCoded(error)) throw error;
      this.setRunning(false);
      this.#stale = false;
      this.#idle = true;
      this.page.refuse(error);
    }
  }

  #work() {
    this.#withinLimits(() => {
      if (this.#idle && this.#due >= 1) {
        this.session.advance(BigInt(Math.floor(this.#due)));
        this.#due %= 1;
        this.page.changed();
      }
      this.#idle = this.session.work(SLICE_MS);
    });
  }

  #frame() {
    this.#frameRequested = false;
    const began = performance.now();
    if (this.running && !this.#racing) {
      const due = this.#due + ((began - this.#lastFrame) / 1000) * this.#perSecond;
      this.#due = Math.min(due, 1 + BACKLOG_SECONDS * this.#perSecond);
      this.#requestFrame();
    }
    this.#lastFrame = began;
    if (this.#stale || this.#due >= 1) this.paint();
    if (this.#due >= 1) this.#requestFrame();
    const ended = performance.now();
    this.#nextPicture = ended + Math.max(RACE_MS, RACE_TO_PAINT * (ended - began));
  }

  #race(milliseconds: number): false {
    if (this.#idle) this.#withinLimits(() => this.session.race(milliseconds));
    else this.#work();
    this.page.changed();
    if (performance.now() >= this.#nextPicture) this.refresh();
    return false;
  }
}
