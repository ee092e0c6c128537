// Where an arc's arrow and move go in the diagram, given where its name is.

import type { View } from "../engine";

export type Arc = View["diagram"]["arcs"][number];
type Spot = Arc["label"];

const MARK_DISTANCE = 0.66;
const DIRECTIONS = 16;

const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The middle of each segment, with its direction in degrees on the screen. */
const segments = ({ points }: Arc) =>
  points.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = points[at] ?? [x, y];
    const middle: Spot = [(x + fromX) / 2, (y + fromY) / 2];
    return { middle, degrees: (Math.atan2(fromY - y, x - fromX) * 180) / Math.PI };
  });

const best = <Item>(items: Item[], score: (item: Item) => number) =>
  items.toSorted((a, b) => score(b) - score(a))[0];

/** The arrow is on the arc beside the name. The move is next to the name, where it has most room. */
export function placeMarks(arcs: Arc[]) {
  const metal = arcs.flatMap((arc) => [...arc.points, ...segments(arc).map((s) => s.middle)]);
  const marks: Spot[] = [];
  return arcs.map((arc) => {
    const [x, y] = arc.label;
    const names = arcs.filter((other) => other !== arc).map(({ label }) => label);
    const taken = [...metal, ...names, ...marks];
    const around = Array.from({ length: DIRECTIONS }, (_, step): Spot => {
      const angle = (2 * Math.PI * step) / DIRECTIONS;
      return [x + MARK_DISTANCE * Math.cos(angle), y + MARK_DISTANCE * Math.sin(angle)];
    });
    const room = (spot: Spot) => Math.min(...taken.map((other) => distance(spot, other)));
    const mark = best(around, room) ?? arc.label;
    marks.push(mark);
    return { arc, mark, arrow: best(segments(arc), ({ middle }) => -distance(middle, arc.label)) };
  });
}
