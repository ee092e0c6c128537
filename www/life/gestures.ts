// Turns pointers into commands. One finger, a pen or the main button draws; two fingers pinch and
// pan; the other buttons, or Shift, pan; the wheel zooms.

import { movePointer, type Point, pointOn, wheelZoom } from "../ui/pointers";
import { edit, send } from "./engine";
import { activeTool, pan, stroking, zoom } from "./view";

/** A second finger this soon after the first means that no stroke was intended. */
const PINCH_GRACE_MS = 400;

export function pixelOn(board: Element, event: MouseEvent): Point {
  const { x, y } = pointOn(board, event);
  return { x: x * devicePixelRatio, y: y * devicePixelRatio };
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
    const { from, to, factor } = movePointer(pointers, event.pointerId, locate(event));
    if (stroke) {
      // Safari 17, and any page served over plain HTTP, has no coalesced events.
      const path = [...(event.getCoalescedEvents?.() ?? []), event];
      send(...path.map((sample) => ({ type: "stroke-to" as const, ...locate(sample) })));
      return;
    }
    pan(to.x - from.x, to.y - from.y);
    if (factor !== 1) zoom(factor, to.x, to.y);
  }

  function release(event: PointerEvent) {
    if (pointers.delete(event.pointerId)) finishStroke(true);
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const { x, y } = locate(event);
    if (event.deltaY) zoom(Math.max(0.5, Math.min(wheelZoom(event), 2)), x, y);
  }

  board.addEventListener("pointerdown", press, { signal });
  board.addEventListener("pointermove", move, { signal });
  board.addEventListener("pointerup", release, { signal });
  board.addEventListener("pointercancel", release, { signal });
  board.addEventListener("wheel", wheel, { signal, passive: false });
  board.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
