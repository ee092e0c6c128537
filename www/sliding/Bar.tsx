// The strip under the board: the mending swap, the solution, and the proof under way.

import { StepForward } from "lucide-preact";
import type { SlidingView } from "#wasm/sliding";
import { refuse } from "../shell/notices";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { SearchProgress } from "../ui/SearchProgress";
import { editing } from "./commands";
import { send } from "./engine";
import { Mend } from "./why/Why";

function Solution({ moves }: { moves: string }) {
  return (
    <div class="sliding-solution">
      <input readOnly aria-label={t("solution")} title={t("solution-notation")} value={moves} />
      <Button
        icon={StepForward}
        label={t("step")}
        iconOnly
        onClick={() => send({ type: "step" })}
      />
      <CopyButton text={moves} label={t("solution-copy")} iconOnly onFailure={refuse} />
    </div>
  );
}

export function Bar({ view }: { view: SlidingView }) {
  const { solution, working, stopped } = view;
  if (view.mend || editing.value)
    return <div class="board-bar">{view.mend ? <Mend view={view} /> : t("verdict-solvable")}</div>;
  if (!solution || view.solved) return <div class="board-bar" />;
  const proving = solution.provable && !solution.optimal && (working || stopped);
  if (!proving && view.help !== "solution") return <div class="board-bar" />;
  return (
    <div class="board-bar">
      {view.help === "solution" && <Solution moves={solution.moves} />}
      {proving && (
        <SearchProgress
          bounds={{ bound: solution.bound, best: solution.length }}
          working={!stopped}
          onCommand={(type) => send({ type })}
        />
      )}
    </div>
  );
}
