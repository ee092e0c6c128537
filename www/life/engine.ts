// The page's handle on the Life worker, and the commands that buttons, keys and gestures share.

import { computed, signal } from "@preact/signals";
import type { LifeCommand } from "../../crate/pkg/lampglider";
import type { CodedError } from "../shell/engine/errors";
import { EngineHost } from "../shell/engine/host";
import { refuse } from "../shell/notices";
import { describeError, t } from "../shell/text";
import { density } from "./settings";
import type { LifeEngine, LifeOptions } from "./worker";
import LifeWorker from "./worker?worker";

export const host = new EngineHost<LifeEngine>("life", LifeWorker, {
  memoryCapBytes: matchMedia("(pointer: coarse)").matches ? 2 ** 28 : 2 ** 30,
  narrow: innerWidth < innerHeight,
} satisfies LifeOptions);

type Status = ReturnType<LifeEngine["status"]>;

/** One part of the status, so that what shows it is not redrawn with every generation. */
export const watch = <Part>(part: (status: Status) => Part) =>
  computed(() => host.status.value && part(host.status.value));

export const running = watch((status) => status.running);
export const catalogue = signal<ReturnType<LifeEngine["catalogue"]>>({ presets: [], rules: [] });

/** Whether the visitor has panned or zoomed since the last fit. */
export const moved = signal(false);
/** After these, Rust fits the view by itself. */
const REFITTING = ["preset", "open", "random"];

/** Sends commands that are not yet, or not at all, a change to the drawing. */
export const send = (...commands: LifeCommand[]) => host.call((engine) => engine.apply(commands));

function explainRefusal(command: LifeCommand, error: CodedError, onDone?: () => void) {
  if (error.code !== "does-not-fit") return refuse(describeError(error));
  const remedies = ["board", "rule"].includes(command.type)
    ? (["grow", "crop"] as const)
    : (["grow"] as const);
  const actions = remedies.map((remedy) => ({
    label: t(`remedy-${remedy}`, error.args),
    run: () => edit({ ...command, remedy } as LifeCommand, onDone),
  }));
  refuse(describeError(error), actions);
}

/** Changes the drawing. `onDone` runs if that succeeds, at once or after a remedy. */
export async function edit(command: LifeCommand, onDone?: () => void) {
  const done = await host.edit(
    (engine) => engine.apply([command]),
    (error) => explainRefusal(command, error, onDone),
  );
  if (!done) return;
  if (REFITTING.includes(command.type)) moved.value = false;
  onDone?.();
}

export const toggleRunning = () => host.edit((engine) => engine.toggleRunning());
export const step = () => host.edit((engine) => engine.step());
export const clear = () => edit({ type: "clear" });

/** Pauses first: a running board would leave the state it went back to before anyone saw it. */
export function goBack(type: "undo" | "redo" | "reset") {
  host.call((engine) => engine.setRunning(false));
  edit({ type });
}

export function random() {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  edit({ type: "random", density: density.value / 100, seed });
}
