// Where cells lie on the board, in units of one tile.

import type { SlidingView } from "#wasm/sliding";

export const placeOf = ({ width }: SlidingView, cell: number) => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

export const cellAt = ({ width, height }: SlidingView, x: number, y: number) =>
  x >= 0 && x < width && y >= 0 && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;

/** The way from a cell to the blank, and the tiles that a push on it would carry along. */
export function runFrom(view: SlidingView, cell: number) {
  if (!view.movable.includes(cell)) return undefined;
  const blank = view.tiles.indexOf(0);
  const [from, to] = [placeOf(view, cell), placeOf(view, blank)];
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const cells = [];
  for (let at = cell; at !== blank; at += dx + dy * view.width) cells.push(at);
  return { dx, dy, cells };
}
