import type { Signal } from "@preact/signals";
import {
  Check,
  Dices,
  Ellipsis,
  Eraser,
  Lightbulb,
  PaintBucket,
  Pause,
  Pencil,
  Play,
  RotateCcw,
  Undo2,
  WandSparkles,
} from "lucide-preact";
import type { LightsView } from "#wasm/lights";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import {
  act,
  deal,
  editing,
  pause,
  play,
  playback,
  remaining,
  restart,
  toggleEditing,
  toggleHelp,
  undo,
} from "./engine";

/** A hint adds nothing to a marked solution, so its button then plays that instead. */
function PlayTools({ view }: { view: LightsView }) {
  const nothingToPress = remaining(view) === 0;
  const marked = view.help === "solution" && !nothingToPress;
  return (
    <>
      <Button kind="primary" icon={Dices} label={t("new")} onClick={() => deal(view)} />
      {marked ? (
        <Button
          icon={playback.value ? Pause : Play}
          label={t(playback.value ? "pause" : "play")}
          onClick={() => (playback.value ? pause() : play(view))}
        />
      ) : (
        <Button
          icon={Lightbulb}
          label={t("hint")}
          disabled={nothingToPress}
          aria-pressed={view.help === "hint"}
          onClick={() => toggleHelp(view, "hint")}
        />
      )}
      <Button
        icon={WandSparkles}
        label={t("solve")}
        disabled={nothingToPress}
        aria-pressed={marked}
        onClick={() => toggleHelp(view, "solution")}
      />
      <Button icon={RotateCcw} label={t("restart")} disabled={!view.presses} onClick={restart} />
    </>
  );
}

function EditTools({ view }: { view: LightsView }) {
  const fill = (lit: boolean) => () => act((engine) => engine.fill(lit));
  return (
    <>
      <Button icon={Dices} label={t("new")} onClick={() => deal(view)} />
      <Button icon={Eraser} label={t("clear")} onClick={fill(false)} />
      <Button icon={PaintBucket} label={t("fill")} onClick={fill(true)} />
    </>
  );
}

export function Toolbar({ view, more }: { view: LightsView; more: Signal<boolean> }) {
  return (
    <>
      {editing.value ? <EditTools view={view} /> : <PlayTools view={view} />}
      <Button icon={Undo2} label={t("undo")} disabled={!view.canUndo} onClick={undo} />
      <Button
        kind={editing.value ? "primary" : "plain"}
        icon={editing.value ? Check : Pencil}
        label={t(editing.value ? "done" : "edit")}
        onClick={toggleEditing}
      />
      <Button
        icon={Ellipsis}
        label={t("more")}
        aria-expanded={more.value}
        onClick={() => {
          more.value = !more.value;
        }}
      />
    </>
  );
}
