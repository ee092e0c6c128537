// Turns pointers into commands. One finger, a pen or the main button draws; two fingers pinch and
// pan; the other buttons, or Shift, pan; the wheel zooms.

import { edit, send } from "./engine";
import { activeTool, pan, stroking, zoom } from "./view";

interface Point {
  x: number;
  y: number;
}

/** A second finger this soon after the first means that no stroke was intended. */
const PINCH_GRACE_MS = 400;
const WHEEL_PIXELS_TO_DOUBLE = 300;
/** A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const PINCH_PIXELS_TO_DOUBLE = 70;
const PIXELS_PER_WHEEL_LINE = 33;

/** The middle of one or two pointers, and their distance. */
function grip(points: Iterable<Point>) {
  const [a = { x: 0, y: 0 }, b = a] = points;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

export function pixelOn(board: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = board.getBoundingClientRect();
  return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
}

export function listenForGestures(board: HTMLElement, signal: AbortSignal) {
  const pointers = new Map<number, Point>();
  let stroke: { began: number; pointerType: string } | undefined;

  const locate = (event: MouseEvent) => pixelOn(board, event);

  async function finishStroke(keep: boolean) {
    if (!stroke) return;
    stroke = undefined;
    await edit({ type: keep ? "stroke-end" : "stroke-cancel" });
    stroking.value = !!stroke;
  }

  function press(event: PointerEvent) {
    // A palm beside a pen is not a second finger.
    if (stroke && stroke.pointerType !== event.pointerType) return;
    board.setPointerCapture(event.pointerId);
    const point = locate(event);
    pointers.set(event.pointerId, point);
    if (pointers.size > 1) {
      finishStroke(event.timeStamp - (stroke?.began ?? 0) > PINCH_GRACE_MS);
    } else if (event.button === 0 && !event.shiftKey && activeTool.value === "draw") {
      stroke = { began: event.timeStamp, pointerType: event.pointerType };
      stroking.value = true;
      send({ type: "cursor-hide" }, { type: "stroke-start", ...point });
    }
  }

  function move(event: PointerEvent) {
    if (!pointers.has(event.pointerId)) return;
    const before = grip(pointers.values());
    pointers.set(event.pointerId, locate(event));
    if (stroke) {
      // Safari 17, and any page served over plain HTTP, has no coalesced events.
      const path = [...(event.getCoalescedEvents?.() ?? []), event];
      send(...path.map((sample) => ({ type: "stroke-to" as const, ...locate(sample) })));
      return;
    }
    const after = grip(pointers.values());
    pan(after.x - before.x, after.y - before.y);
    if (before.span > 0 && after.span > 0) zoom(after.span / before.span, after.x, after.y);
  }

  function release(event: PointerEvent) {
    if (pointers.delete(event.pointerId)) finishStroke(true);
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
    const doublings = -pixels / (event.ctrlKey ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
    const { x, y } = locate(event);
    if (doublings) zoom(2 ** Math.max(-1, Math.min(doublings, 1)), x, y);
  }

  board.addEventListener("pointerdown", press, { signal });
  board.addEventListener("pointermove", move, { signal });
  board.addEventListener("pointerup", release, { signal });
  board.addEventListener("pointercancel", release, { signal });
  board.addEventListener("wheel", wheel, { signal, passive: false });
  board.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
