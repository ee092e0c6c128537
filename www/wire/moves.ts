// How a permutation is shown: as a move of the triangle, whose corner 0 is at the top and whose
// others follow clockwise, or as a plain list.

import { t } from "../shell/text";

export type Permutation = number[];

export type Move =
  { kind: "stay" | "clockwise" | "anticlockwise" } | { kind: "flip"; corner: number };

export const CORNERS = [0, 1, 2];

export function moveOf(images: Permutation): Move {
  const [corner, another] = CORNERS.filter((corner) => images[corner] === corner);
  if (corner === undefined) return { kind: images[0] === 1 ? "clockwise" : "anticlockwise" };
  return another === undefined ? { kind: "flip", corner } : { kind: "stay" };
}

/** Where a corner lies on a screen, whose y runs downwards. */
export function cornerAt(corner: number, radius: number) {
  const angle = (2 * Math.PI * corner) / CORNERS.length;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

export const outline = (radius: number) =>
  CORNERS.map((corner) => Object.values(cornerAt(corner, radius))).join(" ");

export const listed = (images: Permutation) => images.map((image) => image + 1).join(" ");

export function describeMove(images: Permutation) {
  if (images.length !== CORNERS.length) return t("move-list", { images: listed(images) });
  const move = moveOf(images);
  return t(`move-${move.kind}`, move.kind === "flip" ? { corner: move.corner + 1 } : {});
}
