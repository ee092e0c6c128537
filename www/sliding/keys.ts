// Shortcuts and pasting.

import { arrows, type KeyTable, listenForKeys } from "../shell/keys";
import { listenForPastes } from "../shell/paste";
import { moveFocus } from "./board/Board";
import {
  editing,
  push,
  rearrange,
  redo,
  restart,
  shuffle,
  toggleEditing,
  toggleHelp,
  togglePanel,
  undo,
} from "./commands";

const move = arrows("", (dx, dy) => (editing.peek() ? moveFocus : push)(dx, dy));

export const KEYS: KeyTable = {
  move,
  choose: {},
  new: { n: () => shuffle() },
  hint: { h: () => toggleHelp("hint") },
  solve: { s: () => toggleHelp("solution") },
  why: { w: () => togglePanel("why") },
  restart: { r: restart },
  edit: { e: toggleEditing },
  undo: { "ctrl+z": undo },
  redo: { "ctrl+y": redo, "ctrl+shift+z": redo },
  paste: {},
};

const load = (text: string) => rearrange({ type: "load", text });

export function listenForInput(signal: AbortSignal) {
  listenForKeys(KEYS, ".sliding-stage, .toolbar", signal);
  // Arrows mean nothing to a button, so play goes on straight after pressing one.
  listenForKeys({ move }, "button, a, .panel:focus:has(.sliding-why), .lesson", signal);
  listenForPastes(load, signal);
}
