// The keys that work while the edit bar is open.

import { arrows, type KeyTable, obey } from "../../shell/keys";
import { send } from "../engine";
import { copy, cut } from "./clipboard";
import {
  choose,
  deselect,
  erase,
  fill,
  land,
  nudge,
  selectAll,
  toggleForecast,
  toggleMirror,
  turn,
} from "./commands";

function drop() {
  deselect();
  send({ type: "cursor-hide" });
}

export const EDIT_KEYS: KeyTable = {
  tools: {
    d: () => choose("draw"),
    l: () => choose("line"),
    s: () => choose("select"),
    i: () => choose("inspect"),
    m: () => choose("move"),
  },
  // The board's own Enter does this.
  ends: {},
  stamp: { "shift+enter": () => land(true) },
  symmetry: { "shift+x": () => toggleMirror("across"), "shift+y": () => toggleMirror("down") },
  all: { "ctrl+a": selectAll },
  clipboard: { "ctrl+x": cut, "ctrl+c": copy },
  nudge: arrows("alt+", nudge),
  rotate: { t: () => turn("clockwise"), "shift+t": () => turn("anticlockwise") },
  flip: { x: () => turn("mirror-across"), y: () => turn("mirror-down") },
  delete: { delete: erase, backspace: erase },
  fill: { a: fill },
  forecast: { o: toggleForecast },
  drop: { escape: drop },
};

/** Panels and dialogs keep their keys, and selected text keeps Ctrl C. */
function isForEditor({ target }: KeyboardEvent) {
  if (target === document.body) return getSelection()?.type !== "Range";
  return (
    target instanceof Element && target.closest(".life-board, .life-edit, .life-doors, .toolbar")
  );
}

export function listenForEditKeys(signal: AbortSignal) {
  const onKey = (event: KeyboardEvent) => isForEditor(event) && obey(EDIT_KEYS, event);
  document.addEventListener("keydown", onKey, { signal, capture: true });
}
