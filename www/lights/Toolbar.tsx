import type { Signal } from "@preact/signals";
import {
  Check,
  CirclePlus,
  Dices,
  Ellipsis,
  Eraser,
  Lightbulb,
  PaintBucket,
  Pause,
  Pencil,
  Play,
  Square,
  WandSparkles,
} from "lucide-preact";
import type { LightsView } from "#wasm/lights";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Restart, Undo } from "../ui/HistoryButtons";
import { addLamp, restart, toggleEditing, toggleHelp, undo } from "./commands";
import { newPuzzle, stopDealing } from "./dealing";
import { pause, play, playback, send } from "./engine";
import { editing, tool } from "./tools";
import { canHelp } from "./view";

function New({ view }: { view: LightsView }) {
  return (
    <Button
      kind={editing.value ? "plain" : "primary"}
      icon={view.dealing ? Square : Dices}
      label={t(view.dealing ? "stop" : "new")}
      disabled={view.lamps.length === 0}
      onClick={() => (view.dealing ? stopDealing() : newPuzzle(view))}
    />
  );
}

/** A hint adds nothing to a marked solution, so its button then plays that instead. */
function PlayTools({ view }: { view: LightsView }) {
  const marked = view.help === "solution" && canHelp(view);
  return (
    <>
      {marked ? (
        <Button
          icon={playback.value ? Pause : Play}
          label={t(playback.value ? "pause" : "play")}
          disabled={view.marked === 0}
          onClick={() => (playback.value ? pause() : play(view))}
        />
      ) : (
        <Button
          icon={Lightbulb}
          label={t("hint")}
          disabled={!canHelp(view)}
          aria-pressed={view.help === "hint"}
          onClick={() => toggleHelp(view, "hint")}
        />
      )}
      <Button
        icon={WandSparkles}
        label={t("solve")}
        disabled={!canHelp(view)}
        aria-pressed={marked}
        onClick={() => toggleHelp(view, "solution")}
      />
    </>
  );
}

function EditTools({ view }: { view: LightsView }) {
  const using = tool.value;
  const layer = using === "goal" || using === "holes" ? using : "lamps";
  const fill = (value: number) => () => send({ type: "fill", layer, value });
  return (
    <>
      {view.shape.kind === "graph" && (
        <Button icon={CirclePlus} label={t("add-lamp")} onClick={() => addLamp(view)} />
      )}
      <Button icon={Eraser} label={t("clear")} onClick={fill(0)} />
      <Button icon={PaintBucket} label={t("fill")} disabled={layer === "holes"} onClick={fill(1)} />
    </>
  );
}

export function Toolbar({ view, more }: { view: LightsView; more: Signal<boolean> }) {
  return (
    <>
      <New view={view} />
      {editing.value ? <EditTools view={view} /> : <PlayTools view={view} />}
      <Button
        kind={editing.value ? "primary" : "plain"}
        icon={editing.value ? Check : Pencil}
        label={t(editing.value ? "done" : "edit")}
        onClick={toggleEditing}
      />
      {!editing.value && <Restart enabled={view.presses > 0} onClick={restart} />}
      <Undo enabled={view.canUndo} onClick={undo} />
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
