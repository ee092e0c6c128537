// The status line. Screen readers announce it, so figures that keep changing stay out of it.

import type { SlidingView } from "#wasm/sliding";
import { t } from "../shell/text";
import { formatDuration } from "./bests";
import { chosen, editing } from "./commands";

export function sentence(view: SlidingView) {
  const { solution, moves, tiles } = view;
  if (editing.value) return t(chosen.value === undefined ? "status-edit" : "status-edit-second");
  if (!view.solvable) return t("status-unsolvable");
  if (view.solved)
    return moves
      ? t("status-won", { moves, time: formatDuration(view.milliseconds, true) })
      : t("status-sorted");
  if (!solution) return t("status-task", { last: tiles.length - 1 });
  if (view.help === "hint")
    return t(solution.optimal ? "status-hint" : "status-hint-unproved", {
      tile: tiles[solution.next ?? 0],
    });
  if (solution.optimal) return t("status-optimal");
  if (!solution.provable) return t("status-good");
  return t(view.stopped ? "status-stopped" : "status-proving");
}
