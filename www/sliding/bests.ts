// A best is the fewest moves, or the shortest time, on shuffles of one size solved without help.

import type { SlidingView } from "#wasm/sliding";
import { personalBests } from "../shell/bests";
import { notify } from "../shell/notices";
import { t } from "../shell/text";

const bests = personalBests("sliding");
const family = ({ width, height }: SlidingView) => `${width}x${height}`;

export const bestsFor = (view: SlidingView) => bests.of(family(view));

/** Minutes and seconds, with tenths for a finished game. */
export function formatDuration(milliseconds: number, finished: boolean) {
  const whole = Math.floor(milliseconds / 1000);
  const clock = {
    minutes: Math.floor(whole / 60),
    seconds: whole % 60,
    tenths: Math.floor(milliseconds / 100) % 10,
  };
  return t(finished ? "duration-exact" : "duration", clock);
}

export function recordWin(view: SlidingView) {
  const { solved, contest, moves, milliseconds } = view;
  if (!solved || !contest || moves === 0) return;
  if (bests.record(family(view), "moves", moves)) notify({ text: t("new-best-moves", { moves }) });
  if (bests.record(family(view), "milliseconds", milliseconds))
    notify({ text: t("new-best-time", { time: formatDuration(milliseconds, true) }) });
}
