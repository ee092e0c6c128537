import { signal } from "@preact/signals";
import { change } from "../commands";
import type { View } from "../engine";

/** The relation being checked is kept by its place, since a flip may number them afresh. */
export const selection = signal<{ model: View["model"]; at: [number, number] }>();

export function selectedIndex({ model, diagram }: View) {
  if (selection.value?.model !== model) return undefined;
  const [x, y] = selection.value.at;
  const distances = diagram.relations.map(({ at }) => Math.hypot(at[0] - x, at[1] - y));
  return distances.indexOf(Math.min(...distances));
}

export const flip = (crossing: number) => change({ type: "flip", crossing });
