// The commands that buttons, keys and the board share.

import type { LightsView } from "#wasm/lights";
import { deal } from "./dealing";
import { host, send } from "./engine";
import { editing, linkStart, type Tool, tool } from "./tools";
import { canHelp, type GraphShape, HOLE } from "./view";

export const undo = () => send({ type: "undo" });
export const redo = () => send({ type: "redo" });
export const restart = () => send({ type: "restart" });

/** A board that is being edited keeps its lamps; otherwise a new size is a new puzzle. */
export function resize(width: number, height: number) {
  if (editing.peek()) send({ type: "resize", width, height });
  else deal([width, height]);
}

export function toggleHelp(view: LightsView, help: "hint" | "solution") {
  if (view.help === help) send({ type: "help", help: "none" });
  else if (canHelp(view) && !editing.peek()) send({ type: "help", help });
}

export function toggleQuiet({ quiet, quietPages }: LightsView) {
  if (quietPages > 0) send({ type: "quiet", index: quiet ? undefined : 0 });
}

export function choose(next: Tool) {
  const view = host.status.peek();
  tool.value = next;
  linkStart.value = undefined;
  if (next === "press" || !view) return;
  if (view.help !== "none") send({ type: "help", help: "none" });
  if (view.quiet) send({ type: "quiet" });
}

export const toggleEditing = () => choose(editing.peek() ? "press" : "lamps");

/** What the present tool would paint, starting on this cell: the value after the one there. */
export function brushAt(view: LightsView, cell: number) {
  const layer = tool.peek();
  if (layer === "holes") return { layer, value: Number(view.lamps[cell] !== HOLE) };
  if (layer !== "lamps" && layer !== "goal") return undefined;
  const value = (layer === "goal" ? view.target : view.lamps)[cell] ?? 0;
  return { layer, value: value === HOLE ? 1 : (value + 1) % view.colours };
}

/** The first call chooses where a link starts, the second where it ends. Drawing it again erases it. */
function join({ links }: GraphShape, to: number, kind: "two-way" | "one-way") {
  const from = linkStart.peek();
  linkStart.value = from === undefined ? to : undefined;
  if (from === undefined || from === to) return;
  const drawn = links.some((link) =>
    kind === "two-way"
      ? link.twoWay && [link.from, link.to].every((end) => end === from || end === to)
      : !link.twoWay && link.from === from && link.to === to,
  );
  send({ type: "link", from, to, kind: drawn ? "none" : kind });
}

export function removeLamp(cell: number) {
  linkStart.value = undefined;
  send({ type: "remove-lamp", cell });
}

/** Uses the present tool on a lamp. */
export function tap(cell: number) {
  const [view, using] = [host.status.peek(), tool.peek()];
  if (!view || (view.lamps[cell] === HOLE && using !== "holes")) return;
  const brush = brushAt(view, cell);
  if (brush) send({ type: "paint", cells: [cell], ...brush });
  else if (using === "press") send({ type: "press", cell });
  else if (using === "remove") removeLamp(cell);
  else if (view.shape.kind === "graph" && (using === "two-way" || using === "one-way"))
    join(view.shape, cell, using);
}

const SPOTS_ACROSS = 13;
const SPOTS = Array.from({ length: SPOTS_ACROSS ** 2 }, (_, index) => ({
  x: 0.05 + (0.9 * (index % SPOTS_ACROSS)) / (SPOTS_ACROSS - 1),
  y: 0.05 + (0.9 * Math.floor(index / SPOTS_ACROSS)) / (SPOTS_ACROSS - 1),
}));

/** Adds a lamp where there is room, preferring the middle. */
export function addLamp({ shape }: LightsView) {
  if (shape.kind !== "graph") return;
  const appeal = ({ x, y }: { x: number; y: number }) =>
    Math.min(0.3, ...shape.places.map((place) => Math.hypot(place[0] - x, place[1] - y))) -
    Math.hypot(x - 0.5, y - 0.5) / 10;
  const spot = SPOTS.reduce((best, next) => (appeal(next) > appeal(best) ? next : best));
  send({ type: "add-lamp", ...spot });
}
