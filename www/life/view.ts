// Camera commands. Rust owns the camera; all lengths here are device pixels of the canvas.

import { computed, signal } from "@preact/signals";
import { host, send, watch } from "./engine";

const ZOOM_STEP = Math.SQRT2;
/** Once a pixel holds 2^4 cells across, zooming gathers pace, up to sixfold: the plane is deep. */
const HASTE = { fromDoublings: 4, doublingsPerGain: 3, most: 6 };

export const viewport = { width: 0, height: 0 };
/** What a drag with one finger, or the main button, does. */
export const tool = signal<"draw" | "move">("draw");
/** Whether a stroke is under way. */
export const stroking = signal(false);
export const floating = watch(({ bench }) => !!bench.floating);
/** Whether the edit bar is open. */
export const editing = signal(false);
export function toggleEditing() {
  editing.value = !editing.value;
}

const canDraw = watch((status) => status.canDraw);
/** Where cells are too small to draw on, a drag moves the board. A floating piece comes first. */
export const activeTool = computed(() => {
  if (floating.value) return "draw";
  return canDraw.value ? tool.value : "move";
});

export const following = watch((status) => status.following);
export const follow = (on: boolean) => send({ type: "follow", on });

export function pan(dx: number, dy: number) {
  send({ type: "pan", dx, dy });
}

export function zoom(factor: number, x = viewport.width / 2, y = viewport.height / 2) {
  const depth = -Math.log2(host.status.value?.scale ?? 1) - HASTE.fromDoublings;
  const gain = Math.min(1 + Math.max(depth, 0) / HASTE.doublingsPerGain, HASTE.most);
  send({ type: "zoom", x, y, factor: factor ** gain });
}

export const zoomIn = () => zoom(ZOOM_STEP);
export const zoomOut = () => zoom(1 / ZOOM_STEP);
export const fit = () => send({ type: "fit" });
