// The page's handle on the Lights Out worker, and the commands that buttons and keys share.

import { signal } from "@preact/signals";
import type { LightsCommand, LightsView } from "#wasm/lights";
import { EngineHost } from "../shell/engine/host";
import type { LightsEngine } from "./worker";
import LightsWorker from "./worker?worker";

/** A solution plays for about this long, within the limits on the pause between presses. */
const PLAYBACK_MS = 10_000;
const PAUSE_MS = { min: 40, max: 450 };

export const host = new EngineHost<LightsEngine>("lights", LightsWorker);

/** While true, a tap toggles one lamp alone. */
export const editing = signal(false);
/** The solution that is playing itself, if any. Each playback has its own identity. */
export const playback = signal<object>();

export const remaining = ({ outlook }: LightsView) =>
  outlook.kind === "solvable" ? outlook.remaining : 0;

export const isSolved = (view: LightsView) =>
  view.outlook.kind === "solvable" && remaining(view) === 0;

export function pause() {
  playback.value = undefined;
}

/** Whatever the visitor does takes over from a playback. */
export function act(request: Parameters<typeof host.edit>[0]) {
  pause();
  host.edit(request);
}

/** Resolves to true once the command is carried out, and to undefined if it is refused. */
export function send(command: LightsCommand) {
  pause();
  return host.edit((engine) => engine.apply(command));
}

export async function play(view: LightsView) {
  const mine = {};
  playback.value = mine;
  const wait = Math.min(PAUSE_MS.max, Math.max(PAUSE_MS.min, PLAYBACK_MS / remaining(view)));
  while (playback.peek() === mine && (await host.edit((engine) => engine.pressMarked()))) {
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  if (playback.peek() === mine) pause();
}

export const tap = (cell: number) =>
  act((engine) => (editing.peek() ? engine.toggle(cell) : engine.press(cell)));

export const undo = () => act((engine) => engine.undo());
export const redo = () => act((engine) => engine.redo());
export const restart = () => act((engine) => engine.restart());

export function deal({ width, height }: Pick<LightsView, "width" | "height">) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  act((engine) => engine.deal(width, height, seed));
}

/** A board that is being edited keeps its lamps; otherwise a new size is a new puzzle. */
export function resize(width: number, height: number) {
  if (editing.peek()) act((engine) => engine.resize(width, height));
  else deal({ width, height });
}

export function toggleHelp(view: LightsView, help: "hint" | "solution") {
  if (remaining(view) === 0) return;
  act((engine) => engine.setHelp(view.help === help ? "none" : help));
}

export function toggleEditing() {
  editing.value = !editing.peek();
  act((engine) => engine.setHelp("none"));
}
