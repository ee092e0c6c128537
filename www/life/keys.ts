// The keyboard. One table both handles the keys and lists them in the More panel.

import { isTyping } from "../ui/typing";
import { clear, edit, goBack, random, send, step, toggleRunning } from "./engine";
import { askForGeneration } from "./GoTo";
import { setSpeedStop, speedStop } from "./settings";
import { fit, follow, following, pan, viewport, zoomIn, zoomOut } from "./view";

const ARROWS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
} as const;
const PAN_STEPS_ACROSS = 10;

const arrows = (prefix: string, go: (dx: number, dy: number) => void) =>
  Object.fromEntries(
    Object.entries(ARROWS).map(([key, [dx, dy]]) => [prefix + key, () => go(dx, dy)]),
  );

function look(dx: number, dy: number) {
  const stride = Math.round(viewport.height / PAN_STEPS_ACROSS);
  pan(-dx * stride, -dy * stride);
}

/** Each group is described by the messages `keys-<name>` and `keys-<name>-does`. */
export const KEYS: Record<string, Record<string, () => void>> = {
  run: { " ": toggleRunning },
  step: { n: step },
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
};

const actions = new Map(Object.values(KEYS).flatMap(Object.entries<() => void>));
/** Held down, these would only flicker. */
const ONCE = [" ", "enter", "c"];

/** Keys with Ctrl work anywhere but in a text field; the rest need the board, or nothing, focused. */
export function listenForKeys(board: HTMLElement, signal: AbortSignal) {
  function onKey(event: KeyboardEvent) {
    // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt.
    const control = (event.ctrlKey && !event.altKey) || event.metaKey;
    const onBoard = event.target === board || event.target === document.body;
    if (control ? isTyping(event) : !onBoard) return;
    const key = event.key.toLowerCase();
    if (event.altKey && !"[]".includes(key)) return;
    const prefix = control ? "ctrl+" : "";
    const action =
      (event.shiftKey && actions.get(`${prefix}shift+${key}`)) || actions.get(prefix + key);
    if (!action) return;
    event.preventDefault();
    if (!(event.repeat && ONCE.includes(key))) action();
  }
  document.addEventListener("keydown", onKey, { signal });
}
