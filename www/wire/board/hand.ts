// The visitor's hand on the string, by pointer or by keyboard, through whichever lens is in use.

import { signal } from "@preact/signals";
import { pointOn, wheelPixels } from "../../ui/pointers";
import { host, type Point, send } from "../engine";
import { lens, type Pixel } from "./lens";

/** How far from a bead, in pixels, a press still takes it. */
const REACH = { mouse: 26, finger: 38 };
const DEPTH_PER_PIXEL = { wheel: 0.004, finger: 0.025 };

export const held = signal<{ bead: number; at: Point }>();
/** The bead that the keyboard has chosen. */
export const cursor = signal<number>();

const beads = () => host.status.peek()?.string ?? [];

export function grab(bead: number) {
  const at = beads()[bead];
  if (!at) return;
  held.value = { bead, at };
  send({ type: "grab", bead });
}

export function letGo() {
  if (!held.peek()) return;
  held.value = undefined;
  send({ type: "release" });
}

/** Moves the hand by some pixels across the screen, and by `nearer` towards the viewer. */
export function nudge(dx: number, dy: number, nearer = 0) {
  const [hand, through] = [held.peek(), lens.peek()];
  if (!hand || !through) return;
  const { x, y } = through.toScreen(hand.at);
  const to = through.toSpace({ x: x + dx, y: y + dy }, hand.at, nearer);
  held.value = { ...hand, at: to };
  host.call((engine) => engine.apply({ type: "pull", to }));
}

export function beadNear({ x, y }: Pixel, reach = Infinity) {
  const through = lens.peek();
  if (!through) return undefined;
  const distances = beads().map((bead) => {
    const pixel = through.toScreen(bead);
    return Math.hypot(pixel.x - x, pixel.y - y);
  });
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : undefined;
}

/** Listens in the capture phase, so that the camera gets only what misses the string. */
export function listenForDrags(board: HTMLElement, signal: AbortSignal) {
  /** The first pointer holds the string. A second finger pushes it nearer or further. */
  const pointers = new Map<number, Pixel>();
  const first = { capture: true, signal };

  const pixelOf = (event: PointerEvent) => pointOn(board, event);
  function beadUnder(event: PointerEvent) {
    if (event.target instanceof Element && event.target.closest("[role=button]")) return undefined;
    return beadNear(pixelOf(event), event.pointerType === "mouse" ? REACH.mouse : REACH.finger);
  }
  const holds = (event: PointerEvent) => [...pointers.keys()][0] === event.pointerId;

  function press(event: PointerEvent) {
    if (pointers.size === 0) {
      const bead = event.isPrimary && event.button === 0 ? beadUnder(event) : undefined;
      if (bead === undefined) return;
      cursor.value = undefined;
      grab(bead);
    }
    event.stopPropagation();
    pointers.set(event.pointerId, pixelOf(event));
    board.setPointerCapture(event.pointerId);
  }
  function move(event: PointerEvent) {
    const [last, now] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!last) {
      board.toggleAttribute("data-in-reach", !event.buttons && beadUnder(event) !== undefined);
      return;
    }
    pointers.set(event.pointerId, now);
    if (holds(event)) nudge(now.x - last.x, now.y - last.y);
    else nudge(0, 0, (now.y - last.y) * DEPTH_PER_PIXEL.finger);
  }
  function lift(event: PointerEvent) {
    if (!holds(event)) return void pointers.delete(event.pointerId);
    pointers.clear();
    letGo();
  }
  function roll(event: WheelEvent) {
    if (!held.peek()) return;
    event.preventDefault();
    event.stopPropagation();
    nudge(0, 0, -wheelPixels(event) * DEPTH_PER_PIXEL.wheel);
  }

  board.addEventListener("pointerdown", press, first);
  board.addEventListener("pointermove", move, first);
  board.addEventListener("lostpointercapture", lift, first);
  board.addEventListener("pointerup", lift, first);
  board.addEventListener("wheel", roll, { ...first, passive: false });
  signal.addEventListener("abort", letGo);
}
