// Three ways to put a number in a cell: drag it, tap one and then the other, or type it.

import { signal } from "@preact/signals";
import { place } from "./engine";

/** A cell of the board, a number in the tray, or both: a number on the board. 0 is no number. */
export interface Spot {
  cell?: number;
  number: number;
}

const DRAG_PIXELS = 6;

/** The first of two taps. */
export const held = signal<Spot>();
export const dragged = signal<Spot & { x: number; y: number; over?: number }>();
/** A first digit that a second may follow. */
export const typed = signal<Required<Spot>>();

export function letGo() {
  held.value = typed.value = dragged.value = undefined;
}

export function tap(spot: Spot) {
  const first = held.peek();
  held.value = undefined;
  if (first?.cell === spot.cell && first?.number === spot.number) return;
  if (spot.cell !== undefined && first?.number) place(spot.cell, first.number);
  else if (spot.cell === undefined && first?.cell !== undefined) {
    // A number's own place in the tray takes it back.
    place(first.cell, first.number === spot.number ? 0 : spot.number);
  } else held.value = spot;
}

function cellAt({ clientX, clientY }: PointerEvent) {
  const button = document.elementFromPoint(clientX, clientY)?.closest(".magic-cell");
  return button instanceof HTMLButtonElement ? Number(button.value) : undefined;
}

/** A number dropped outside the board goes back to the tray. */
export function startDrag(down: PointerEvent, spot: Spot) {
  if (!spot.number || down.button !== 0 || !down.isPrimary) return;
  const ended = new AbortController();
  const options = { signal: ended.signal };
  function move(event: PointerEvent) {
    const { clientX: x, clientY: y } = event;
    const far = Math.hypot(x - down.clientX, y - down.clientY) > DRAG_PIXELS;
    if (event.isPrimary && (far || dragged.peek()))
      dragged.value = { ...spot, x, y, over: cellAt(event) };
  }
  function end(event: PointerEvent) {
    if (!event.isPrimary) return;
    ended.abort();
    if (!dragged.peek()) return;
    dragged.value = undefined;
    const cell = cellAt(event);
    if (event.type === "pointercancel" || cell === spot.cell) return;
    held.value = undefined;
    if (cell !== undefined) place(cell, spot.number);
    else if (spot.cell !== undefined) place(spot.cell, 0);
  }
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}

export function commitTyped() {
  const pending = typed.peek();
  typed.value = undefined;
  if (pending) place(pending.cell, pending.number);
}

/** A lone 1 waits, since placing it at once would pull the 1 from its cell on the way to 16. */
export function typeInto(cell: number, largest: number, event: KeyboardEvent) {
  const { key } = event;
  const pending = typed.peek();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\d$/.test(key)) {
    const number = Number(`${pending?.number ?? ""}${key}`);
    held.value = undefined;
    typed.value = { cell, number };
    if (number === 0 || number * 10 > largest) commitTyped();
  } else if (key === "Backspace" || key === "Delete") {
    letGo();
    if (!pending) place(cell, 0);
  } else if (pending && (key === "Enter" || key === " ")) commitTyped();
  else return;
  event.preventDefault();
}
