// The page's handle on the Lights Out worker.

import { signal } from "@preact/signals";
import type { LightsCommand, LightsView } from "#wasm/lights";
import { EngineHost } from "../shell/engine/host";
import type { LightsEngine } from "./worker";
import LightsWorker from "./worker?worker";

/** A solution plays for about this long, within the limits on the pause between presses. */
const PLAYBACK_MS = 10_000;
const PAUSE_MS = { min: 4, max: 450 };

export const host = new EngineHost<LightsEngine>("lights", LightsWorker);

/** The solution that is playing itself, if any. Each playback has its own identity. */
export const playback = signal<object>();

export function pause() {
  playback.value = undefined;
}

/**
 * Resolves to true once the command is carried out, and to undefined if it is refused.
 * Whatever the visitor does takes over from a playback.
 */
export function send(command: LightsCommand) {
  pause();
  return host.edit((engine) => engine.apply(command));
}

/** The view after every command sent so far; `host.status` may be a moment behind. */
export const latestView = () => host.call((engine) => engine.status());

export async function play({ marked }: LightsView) {
  const mine = {};
  playback.value = mine;
  const wait = Math.min(PAUSE_MS.max, Math.max(PAUSE_MS.min, PLAYBACK_MS / marked));
  while (playback.peek() === mine && host.status.peek()?.marked) {
    await host.edit((engine) => engine.apply({ type: "press-marked" }));
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  if (playback.peek() === mine) pause();
}
