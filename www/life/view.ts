// Camera commands. Rust owns the camera; all lengths here are device pixels of the canvas.

import { signal } from "@preact/signals";
import { moved, send } from "./engine";

const ZOOM_STEP = Math.SQRT2;

export const viewport = { width: 0, height: 0 };
/** What a drag with one finger, or the main button, does. */
export const tool = signal<"draw" | "move">("draw");

export function pan(dx: number, dy: number) {
  moved.value = true;
  send({ type: "pan", dx, dy });
}

export function zoom(factor: number, x = viewport.width / 2, y = viewport.height / 2) {
  moved.value = true;
  send({ type: "zoom", x, y, factor });
}

export const zoomIn = () => zoom(ZOOM_STEP);
export const zoomOut = () => zoom(1 / ZOOM_STEP);

export function fit() {
  moved.value = false;
  send({ type: "fit" });
}
