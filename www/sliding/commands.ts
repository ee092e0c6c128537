// The commands that buttons, keys and the board share.

import { signal } from "@preact/signals";
import type { SlidingCommand, SlidingView } from "#wasm/sliding";
import { host, send } from "./engine";

export const editing = signal(false);
/** While editing, the cell that waits for another to swap with. */
export const chosen = signal<number | undefined>(undefined);
export const panel = signal<"why" | "more" | undefined>(undefined);

/** For commands that rearrange the board, after which a chosen cell would hold another tile. */
export const rearrange: typeof send = (...request) => {
  chosen.value = undefined;
  return send(...request);
};

const sending = (command: SlidingCommand) => () => rearrange(command);
export const undo = sending({ type: "undo" });
export const redo = sending({ type: "redo" });
export const restart = sending({ type: "restart" });
export const mend = sending({ type: "mend" });

export function setEditing(on: boolean) {
  editing.value = on;
  chosen.value = undefined;
  if (on) send({ type: "help", help: "none" });
}

export const toggleEditing = () => setEditing(!editing.peek());

export function togglePanel(name: "why" | "more") {
  panel.value = panel.peek() === name ? undefined : name;
}

export function shuffle(size?: [width: number, height: number]) {
  setEditing(false);
  send({ type: "shuffle", seed: Math.floor(Math.random() * 2 ** 32), size });
}

export const canHelp = (view: SlidingView) => view.solvable && !view.solved && !editing.value;

export function toggleHelp(help: "hint" | "solution") {
  const view = host.status.peek();
  if (view && canHelp(view)) send({ type: "help", help: view.help === help ? "none" : help });
}

/** Moves the tile that can go most nearly this way. */
export function push(dx: number, dy: number) {
  const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "D" : "U";
  send({ type: "move", direction });
}

export function tap(cell: number) {
  const first = chosen.peek();
  if (!editing.peek()) send({ type: "slide", cell });
  else if (first === undefined || first === cell) chosen.value = first === cell ? undefined : cell;
  else rearrange({ type: "swap", a: first, b: cell });
}
