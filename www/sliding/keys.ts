// Shortcuts, pasting, and positions that arrive in the address.

import { arrows, type KeyTable, listenForKeys } from "../shell/keys";
import { listenForPastes } from "../shell/paste";
import { addressQuery } from "../shell/routes";
import { moveFocus } from "./board/Board";
import {
  editing,
  push,
  rearrange,
  redo,
  restart,
  setEditing,
  shuffle,
  toggleEditing,
  toggleHelp,
  togglePanel,
  undo,
} from "./commands";
import { host } from "./engine";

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

const ROUTE = "#/sliding";
const load = (text: string) => rearrange({ type: "load", text });

/** The position then leaves the address, so that a reload keeps the moves made since. */
function openLinkedPosition() {
  const position = addressQuery().get("position");
  if (position === null || host.inSandbox || !location.hash.startsWith(ROUTE)) return;
  history.replaceState(history.state, "", ROUTE);
  setEditing(false);
  load(position);
}

export function listenForInput(signal: AbortSignal) {
  listenForKeys(KEYS, ".sliding-stage, .toolbar", signal);
  // Arrows mean nothing to a button, so play goes on straight after pressing one.
  listenForKeys({ move }, "button, a, .panel:focus:has(.sliding-why), .lesson", signal);
  listenForPastes(load, signal);
  addEventListener("hashchange", openLinkedPosition, { signal });
  openLinkedPosition();
}
