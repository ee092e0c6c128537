// Tells taps from drags and pinches. A tap stays a plain click, which keys and screen readers make
// too; the click that ends any other gesture is swallowed.

import type { Point } from "./camera";

export interface Drag {
  move(to: Point, from: Point): void;
  end?(at: Point): void;
}

export interface Gestures {
  /** What dragging from here does. With nothing to do, a pointer that wanders still taps. */
  drag(from: Point, wantsToPan: boolean): Drag | undefined;
  /** Two fingers or the wheel, which zoom about a point that may itself have moved. */
  zoom?(factor: number, at: Point, from: Point): void;
}

const SLOP = 6;
const WHEEL = { pixelsPerLine: 33, toDouble: 300, toDoubleByPinch: 70 };

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function pointOn(element: Element, event: MouseEvent): Point {
  const box = element.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

export function listenForGestures(stage: HTMLElement, gestures: Gestures, signal: AbortSignal) {
  /** Where each pointer was last acted on. */
  const held = new Map<number, Point>();
  let drag: Drag | undefined;
  let kind: "tap" | "drag" | "pinch" = "tap";
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => stage.addEventListener(name, listener, { signal, capture: true, passive: false });

  on("pointerdown", (event) => {
    if (event.isPrimary) held.clear();
    if (event.button > 1) return;
    held.set(event.pointerId, pointOn(stage, event));
    kind = held.size > 1 ? "pinch" : "tap";
    drag = undefined;
  });

  on("pointermove", (event) => {
    const [from, to] = [held.get(event.pointerId), pointOn(stage, event)];
    if (!from || event.buttons === 0) return;
    if (kind === "tap") {
      if (apart(from, to) < SLOP) return;
      drag = gestures.drag(from, event.shiftKey || event.buttons !== 1);
      if (!drag) return;
      kind = "drag";
      stage.setPointerCapture(event.pointerId);
    }
    held.set(event.pointerId, to);
    drag?.move(to, from);
    const other = [...held.values()].find((point) => point !== to);
    const factor = other ? apart(to, other) / apart(from, other) : 0;
    if (other && factor > 0 && factor < Infinity)
      gestures.zoom?.(factor, between(to, other), between(from, other));
  });

  for (const name of ["pointerup", "pointercancel"] as const) {
    on(name, (event) => {
      held.delete(event.pointerId);
      if (name === "pointerup") drag?.end?.(pointOn(stage, event));
      drag = undefined;
    });
  }

  on("click", (event) => {
    if (kind !== "tap" && event.detail > 0) event.stopPropagation();
  });

  on("wheel", (event) => {
    if (!gestures.zoom) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL.pixelsPerLine : 1);
    const at = pointOn(stage, event);
    gestures.zoom(2 ** (-pixels / WHEEL[event.ctrlKey ? "toDoubleByPinch" : "toDouble"]), at, at);
  });
}
