// A pasted piece follows the mouse, and a click lands it. A finger drags it, by an ordinary stroke,
// or taps where it should go.

import { effect, untracked } from "@preact/signals";
import { pixelOn } from "../gestures";
import { floating, stroking, viewport } from "../view";
import { pasted } from "./clipboard";
import { arrange, ghost, land } from "./commands";

/** A finger that travels further than this is dragging. */
const TAP_PIXELS = 4;

export const focusBoard = () =>
  document.querySelector<HTMLElement>(".life-board")?.focus({ preventScroll: true });

export function listenForGhost(signal: AbortSignal) {
  /** Where the mouse is, while it is over the board. */
  let mouse: { x: number; y: number } | undefined;

  function hover(pixel = { x: viewport.width / 2, y: viewport.height / 2 }) {
    if (ghost.peek()) arrange({ type: "hover", ...pixel });
  }

  function locate(event: MouseEvent) {
    const board = event.target instanceof Element && event.target.closest(".life-board");
    return board ? pixelOn(board, event) : undefined;
  }

  function move(event: PointerEvent) {
    if (event.pointerType !== "mouse") return;
    const before = mouse;
    mouse = locate(event);
    // When the mouse leaves for the bar, the ghost waits in the middle, to be seen turning.
    if (mouse || before) hover(mouse);
  }

  function press(event: PointerEvent) {
    const pixel = locate(event);
    const plainClick = event.pointerType === "mouse" && event.button === 0 && !event.shiftKey;
    if (!ghost.value || !pixel || !plainClick) return;
    event.stopPropagation();
    hover(pixel);
    land();
  }

  let pressedAt = { x: 0, y: 0 };
  function remember(event: PointerEvent) {
    pressedAt = event;
  }

  function tap(event: MouseEvent) {
    // A panel may swap the ghost for a pattern of its own.
    if (event.target instanceof Element && event.target.closest(".panel")) pasted.value = undefined;
    const pixel = locate(event);
    if (pixel && Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) < TAP_PIXELS)
      hover(pixel);
  }

  const stop = effect(() => {
    ghost.value = !!floating.value && !stroking.peek();
    untracked(() => {
      if (!ghost.value) pasted.value = undefined;
      else focusBoard();
      if (mouse) hover(mouse);
    });
  });
  signal.addEventListener("abort", stop);

  // Ahead of the board's own listeners.
  const first = { signal, capture: true };
  document.addEventListener("pointermove", move, first);
  document.addEventListener("pointerdown", remember, first);
  document.addEventListener("pointerdown", press, first);
  document.addEventListener("click", tap, first);
}
