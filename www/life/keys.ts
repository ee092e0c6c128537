// The keyboard. A table both handles the keys and lists them.

import { signal } from "@preact/signals";
import { isTyping } from "../ui/typing";
import { clear, edit, goBack, random, send, step, stepBack, toggleRunning } from "./engine";
import { askForGeneration } from "./GoTo";
import { setSpeedStop, speedStop } from "./settings";
import { fit, follow, following, pan, toggleEditing, viewport, zoomIn, zoomOut } from "./view";

const ARROWS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
} as const;
const PAN_STEPS_ACROSS = 10;

export const listingKeys = signal(false);
export function listKeys() {
  listingKeys.value = true;
}

export const arrows = (prefix: string, go: (dx: number, dy: number) => void) =>
  Object.fromEntries(
    Object.entries(ARROWS).map(([key, [dx, dy]]) => [prefix + key, () => go(dx, dy)]),
  );

function look(dx: number, dy: number) {
  const stride = Math.round(viewport.height / PAN_STEPS_ACROSS);
  pan(-dx * stride, -dy * stride);
}

/** Each group is described by the messages `keys-<name>` and `keys-<name>-does`. */
export type KeyTable = Record<string, Record<string, () => void>>;

export const KEYS: KeyTable = {
  run: { " ": toggleRunning },
  step: { n: step },
  back: { b: stepBack },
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
  undo: { "ctrl+z": () => goBack("undo") },
  redo: { "ctrl+shift+z": () => goBack("redo"), "ctrl+y": () => goBack("redo") },
  edit: { e: toggleEditing },
  help: { "?": listKeys },
};

/** Held down, these would only flicker. */
const ONCE = [" ", "enter", "c", "e"];

// Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt.
const withControl = (event: KeyboardEvent) => (event.ctrlKey && !event.altKey) || event.metaKey;

/** Does what the table has for a key, unless another table already has. */
export function obey(table: KeyTable, event: KeyboardEvent) {
  const actions = new Map(Object.values(table).flatMap(Object.entries<() => void>));
  const key = event.key.toLowerCase();
  const alt = event.altKey && !"[]".includes(key);
  const prefix = (withControl(event) ? "ctrl+" : "") + (alt ? "alt+" : "");
  const action =
    (event.shiftKey && actions.get(`${prefix}shift+${key}`)) || actions.get(prefix + key);
  if (!action || event.defaultPrevented) return;
  event.preventDefault();
  if (!(event.repeat && ONCE.includes(key))) action();
}

/** `?` and keys with Ctrl work anywhere but in a text field; the rest need the board, or nothing, focused. */
export function listenForKeys(board: HTMLElement, signal: AbortSignal) {
  function onKey(event: KeyboardEvent) {
    const onBoard = event.target === board || event.target === document.body;
    if (withControl(event) || event.key === "?" ? !isTyping(event) : onBoard) obey(KEYS, event);
  }
  document.addEventListener("keydown", onKey, { signal });
}
