// Long work runs in short slices, so that the worker hears commands between them.
// A MessageChannel schedules each slice, because timers are clamped to 4 ms.

export const SLICE_MS = 8;
const PROGRESS_MS = 100;

/** Works for about this long, and returns true when nothing is left. */
export type Slice = (milliseconds: number) => boolean;

interface Job {
  slice: Slice;
  resolve(finished: boolean): void;
  reject(error: unknown): void;
}

/** Runs one job at a time. */
export class Jobs {
  #job?: Job;
  #scheduled = false;
  #reportedAt = 0;
  readonly #channel = new MessageChannel();

  /** `report` is called now and then while a job runs, and when it ends. */
  constructor(private readonly report: () => void) {
    this.#channel.port1.onmessage = () => this.#resume();
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  /** Replaces any running job. Resolves to true when it has finished, or false if it was cancelled. */
  run(slice: Slice): Promise<boolean> {
    this.#job?.resolve(false);
    this.#reportedAt = performance.now();
    return new Promise((resolve, reject) => {
      this.#job = { slice, resolve, reject };
      this.#schedule();
    });
  }

  cancel() {
    if (this.#job) this.#end(this.#job, false);
  }

  #end(job: Job, finished: boolean) {
    this.#job = undefined;
    job.resolve(finished);
    this.report();
  }

  #schedule() {
    if (!this.#scheduled) this.#channel.port2.postMessage(null);
    this.#scheduled = true;
  }

  #resume() {
    this.#scheduled = false;
    const job = this.#job;
    if (!job) return;
    try {
      if (job.slice(SLICE_MS)) return this.#end(job, true);
    } catch (error) {
      this.#job = undefined;
      return job.reject(error);
    }
    this.#schedule();
    if (performance.now() - this.#reportedAt >= PROGRESS_MS) {
      this.#reportedAt = performance.now();
      this.report();
    }
  }
}
