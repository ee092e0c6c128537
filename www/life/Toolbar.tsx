import type { Signal } from "@preact/signals";
import {
  Dices,
  Ellipsis,
  Gauge,
  type LucideIcon,
  Pause,
  Play,
  Shapes,
  StepForward,
  Undo2,
} from "lucide-preact";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Slider } from "../ui/fields";
import { roomy } from "../ui/media";
import { goBack, random, running, step, toggleRunning, watch } from "./engine";
import { brief } from "./numbers";
import { setSpeedStop, speed, speedStop } from "./settings";
import { fixedStep, SPEEDS, type Speed } from "./speeds";

export type PanelName = "speed" | "patterns" | "more";

const canUndo = watch((status) => status.canUndo);

function inWords(speed: Speed) {
  if (typeof speed === "number") return t("speed-rate", { rate: speed });
  const step = fixedStep(speed);
  return step ? t("speed-step", { step: brief(step, 5) }) : t(`speed-${speed}`);
}

export function SpeedSlider() {
  return (
    <Slider
      label={t("speed")}
      text={inWords(speed.value)}
      min={0}
      max={SPEEDS.length - 1}
      value={speedStop()}
      onChange={setSpeedStop}
    />
  );
}

export function Toolbar({ panel }: { panel: Signal<PanelName | undefined> }) {
  const opener = (name: PanelName, icon: LucideIcon) => (
    <Button
      icon={icon}
      label={t(name)}
      aria-expanded={panel.value === name}
      onClick={() => {
        panel.value = panel.value === name ? undefined : name;
      }}
    />
  );
  return (
    <>
      <Button
        kind="primary"
        icon={running.value ? Pause : Play}
        label={t(running.value ? "pause" : "start")}
        onClick={toggleRunning}
      />
      <Button icon={StepForward} label={t("step")} onClick={step} />
      {roomy.value ? <SpeedSlider /> : opener("speed", Gauge)}
      {opener("patterns", Shapes)}
      <Button icon={Dices} label={t("random")} onClick={random} />
      <Button
        icon={Undo2}
        label={t("undo")}
        disabled={!canUndo.value}
        onClick={() => goBack("undo")}
      />
      {opener("more", Ellipsis)}
    </>
  );
}
