// The page's handle on the Lights Out worker.

import type { LightsCommand, LightsView } from "#wasm/lights";
import type { CodedError } from "../shell/engine/errors";
import { EngineHost } from "../shell/engine/host";
import { createPlayback } from "../shell/playback";
import type { LightsEngine } from "./worker";
import LightsWorker from "./worker?worker";

export const host = new EngineHost<LightsEngine>("lights", LightsWorker);

export const { playback, pause, playThrough } = createPlayback();

/**
 * Resolves to true once the command is carried out, and to undefined if it is refused.
 * Whatever the visitor does takes over from a playback.
 */
export function send(command: LightsCommand, onRefusal?: (error: CodedError) => void) {
  pause();
  return host.edit((engine) => engine.apply(command), onRefusal);
}

/** The view after every command sent so far; `host.status` may be a moment behind. */
export const latestView = () => host.call((engine) => engine.status());

export const play = ({ marked }: LightsView) =>
  playThrough(
    marked,
    () => !!host.status.peek()?.marked,
    () => host.edit((engine) => engine.apply({ type: "press-marked" })),
  );
