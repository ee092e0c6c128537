// Life's shortcuts. Those of the editor are in `edit/keys.ts`.

import { signal } from "@preact/signals";
import { arrows, historyKeys, type KeyTable, repeating } from "../shell/keys";
import { clear, edit, goBack, random, send, step, stepBack, toggleRunning } from "./engine";
import { askForGeneration } from "./GoTo";
import { setSpeedStop, speedStop } from "./settings";
import { fit, follow, following, pan, toggleEditing, viewport, zoomIn, zoomOut } from "./view";

const PAN_STEPS_ACROSS = 10;

export const listingKeys = signal(false);
export function listKeys() {
  listingKeys.value = true;
}

function look(dx: number, dy: number) {
  const stride = Math.round(viewport.height / PAN_STEPS_ACROSS);
  pan(-dx * stride, -dy * stride);
}

export const KEYS: KeyTable = {
  run: { " ": toggleRunning },
  step: { n: repeating(step) },
  back: { b: repeating(stepBack) },
  "go-to": { g: askForGeneration },
  random: { r: random },
  clear: { c: clear },
  reset: { "shift+r": () => goBack("reset") },
  speed: { "[": () => setSpeedStop(speedStop() - 1), "]": () => setSpeedStop(speedStop() + 1) },
  cursor: arrows("", (dx, dy) => send({ type: "cursor-move", dx, dy })),
  toggle: { enter: () => edit({ type: "cursor-toggle" }) },
  hide: { escape: () => send({ type: "cursor-hide" }) },
  pan: arrows("shift+", look),
  zoom: { "+": zoomIn, "=": zoomIn, "-": zoomOut },
  fit: { f: fit },
  follow: { k: () => follow(!following.value) },
  ...historyKeys(
    () => goBack("undo"),
    () => goBack("redo"),
  ),
  edit: { e: toggleEditing },
  help: { "?": listKeys },
};
