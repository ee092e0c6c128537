// What lessons and figures say to the live board, and read from it.

import { computed, effect } from "@preact/signals";
import type { LightsCommand, LightsView } from "#wasm/lights";
import { sandboxed } from "../../shell/sandbox";
import { host, pause } from "../engine";
import { type GraphShape, HOLE } from "../view";

export type Script = LightsCommand[];

export async function perform(commands: Script) {
  pause();
  if (host.inSandbox) await host.call((engine) => engine.perform(commands));
}

export const cellsWhere = (values: ArrayLike<number>, wanted: (value: number) => boolean) =>
  Array.from(values).flatMap((value, cell) => (wanted(value) ? [cell] : []));

export const litCells = ({ lamps }: LightsView) => cellsWhere(lamps, (lamp) => lamp === 1);

export const CLASSIC: LightsCommand = { type: "preset", name: "classic" };
export const FIRST_QUIET: LightsCommand = { type: "quiet", index: 0 };
export const SHOW_SOLUTION: LightsCommand = { type: "help", help: "solution" };

/** A dark board that is to be lit. */
export const dark = (width: number, height = width): Script => [
  CLASSIC,
  { type: "resize", width, height },
];

export const pressing = (cells: number[]): Script => cells.map((cell) => ({ type: "press", cell }));

export const fromDark = (cells: number[]): Script => [
  { type: "fill", layer: "lamps", value: 0 },
  ...pressing(cells),
];

/** These lamps are lit, and are to be put out. */
export const toClear = (cells: number[]): Script => [
  { type: "goal", goal: "off" },
  { type: "paint", layer: "lamps", cells, value: 1 },
];

export const toLightAlone = (lamp: number): Script => [
  { type: "fill", layer: "goal", value: 0 },
  { type: "paint", layer: "goal", cells: [lamp], value: 1 },
];

export const graph = ({ places, links }: Omit<GraphShape, "kind">): Script => [
  { type: "preset", name: "empty-graph" },
  ...places.map(([x, y]): LightsCommand => ({ type: "add-lamp", x, y })),
  ...links.map(
    ({ from, to, twoWay }): LightsCommand => ({
      type: "link",
      from,
      to,
      kind: twoWay ? "two-way" : "one-way",
    }),
  ),
];

/** Makes a dark board that is wired like this one. */
export function wiredLike({ shape, itself, colours, lamps }: LightsView): Script {
  const rules: Script = [{ type: "colours", count: colours }];
  if (shape.kind === "graph") return [...graph(shape), { type: "itself", on: itself }, ...rules];
  return [
    ...dark(shape.width, shape.height),
    { type: "stencil", offsets: shape.stencil },
    { type: "wrap", on: shape.wrap },
    { type: "paint", layer: "holes", cells: cellsWhere(lamps, (lamp) => lamp === HOLE), value: 1 },
    ...rules,
  ];
}

let own: LightsView | undefined;
effect(() => {
  const view = host.status.value;
  if (view && !sandboxed.peek() && !host.inSandbox) own = view;
});

/** The visitor's board as they left it for the lesson, unless they came straight by a link. */
export const ownBoard = () => own;

/** Changes when a press would do something else, and not when a lamp is only moved. */
export const wiring = computed(() => {
  const view = host.status.value;
  if (!view) return "";
  const { shape, itself, colours, lamps } = view;
  const links = shape.kind === "graph" ? shape.links : shape;
  const holes = cellsWhere(lamps, (lamp) => lamp === HOLE);
  return JSON.stringify([links, itself, colours, lamps.length, holes]);
});

/** Changes when the wiring, a lamp or the goal does. */
export const position = computed(() => {
  const view = host.status.value;
  return `${wiring.value} ${view?.lamps.join("")} ${view?.target.join("")}`;
});
