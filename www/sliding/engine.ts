// The page's handle on the sliding puzzle's worker. Commands queue there in order, so none waits
// for an animation and none is dropped. Rust has no clock: the page tells it how much time passed.

import type { SlidingCommand, SlidingView } from "#wasm/sliding";
import type { CodedError } from "../shell/engine/errors";
import { EngineHost } from "../shell/engine/host";
import { createPlayback } from "../shell/playback";
import type { SlidingEngine } from "./worker";
import SlidingWorker from "./worker?worker";

const TICK_MS = 250;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 5000;

export const host = new EngineHost<SlidingEngine>("sliding", SlidingWorker);
export const { playback, pause, playThrough } = createPlayback();

/** When the time that the worker has not yet heard of began. Undefined while the clock stands. */
let since: number | undefined;

function reportTime() {
  if (since === undefined) return;
  const passed = Math.round(performance.now() - since);
  since += passed;
  host.call((engine) => engine.addTime(Math.min(passed, LONGEST_TICK_MS)));
}

/** Runs the clock during a game, for as long as the board can be seen. */
export function keepTime(shown: AbortSignal) {
  function follow() {
    const running = host.status.peek()?.timing && !document.hidden;
    since = running ? (since ?? performance.now()) : undefined;
  }
  const unsubscribe = host.status.subscribe(follow);
  const ticks = setInterval(reportTime, TICK_MS);
  document.addEventListener("visibilitychange", follow, { signal: shown });
  shown.addEventListener("abort", () => {
    unsubscribe();
    clearInterval(ticks);
    since = undefined;
  });
}

function apply(command: SlidingCommand, onRefusal?: (error: CodedError) => void) {
  reportTime();
  return host.edit((engine) => engine.apply(command), onRefusal);
}

/** Resolves to true unless it is refused. Whatever the visitor does takes over from a playback. */
export const send: typeof apply = (...request) => {
  pause();
  return apply(...request);
};

/** The view after every command sent so far; `host.status` may be a moment behind. */
export const latestView = () => host.call((engine) => engine.status());

export const play = ({ solution }: SlidingView) =>
  playThrough(
    solution?.length ?? 0,
    () => !!host.status.peek()?.solution?.length,
    () => apply({ type: "step" }),
  );
