// A best is the fewest presses on puzzles of one family and one proved minimum, without help.

import type { LightsView } from "#wasm/lights";
import { personalBests } from "../shell/bests";
import { notify } from "../shell/notices";
import { t } from "../shell/text";
import { isWon, provedMinimum } from "./view";

export const bests = personalBests("lights");

export function recordWin(view: LightsView) {
  const { family, presses } = view;
  const minimum = provedMinimum(view);
  if (!isWon(view) || view.assisted || !minimum) return;
  if (bests.record(family, minimum, presses)) notify({ text: t("new-best", { presses, minimum }) });
}
