import {
  Check,
  Dices,
  Ellipsis,
  Lightbulb,
  Pause,
  Pencil,
  Play,
  WandSparkles,
} from "lucide-preact";
import type { SlidingView } from "#wasm/sliding";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Restart, Undo } from "../ui/HistoryButtons";
import {
  canHelp,
  editing,
  panel,
  restart,
  shuffle,
  toggleEditing,
  toggleHelp,
  togglePanel,
  undo,
} from "./commands";
import { pause, play, playback } from "./engine";

export const opens = (name: "why" | "more") => ({
  label: t(name),
  "aria-expanded": panel.value === name,
  onClick: () => togglePanel(name),
});

/** A hint adds nothing to a solution on show, so its button then plays that instead. */
export function Toolbar({ view }: { view: SlidingView }) {
  const solving = view.help === "solution" && canHelp(view);
  const helps = (help: "hint" | "solution") => ({
    disabled: !canHelp(view),
    "aria-pressed": view.help === help,
    onClick: () => toggleHelp(help),
  });
  const playing = playback.value
    ? { icon: Pause, label: t("pause"), onClick: pause }
    : { icon: Play, label: t("play"), onClick: () => play(view) };
  const edit = editing.value
    ? ({ icon: Check, label: t("done"), kind: "primary" } as const)
    : { icon: Pencil, label: t("edit") };
  return (
    <>
      <Button
        kind={editing.value ? "plain" : "primary"}
        icon={Dices}
        label={t("shuffle")}
        onClick={() => shuffle()}
      />
      {solving ? (
        <Button {...playing} />
      ) : (
        <Button icon={Lightbulb} label={t("hint")} {...helps("hint")} />
      )}
      <Button icon={WandSparkles} label={t("solve")} {...helps("solution")} />
      <Button {...edit} onClick={toggleEditing} />
      <Restart enabled={view.moves > 0} onClick={restart} />
      <Undo enabled={view.canUndo} onClick={undo} />
      <Button icon={Ellipsis} {...opens("more")} />
    </>
  );
}
