import type { LibraryCard } from "#wasm/life";

type Cells = Pick<LibraryCard, "cells">;

/** Small patterns are drawn in a frame this many cells high, so that their cells match in size. */
const SMALLEST_FRAME = 5;
/** Beyond this many cells, corners are too small to see and an element for each is slow. */
const MOST_ROUNDED = 48;

const Rounded = ({ cells }: Cells) =>
  cells.map(([x, y]) => (
    <rect key={`${x} ${y}`} x={x + 0.06} y={y + 0.06} width={0.88} height={0.88} rx={0.2} />
  ));

const Square = ({ cells }: Cells) => (
  <path d={cells.map(([x, y]) => `M${x} ${y}h.9v.9h-.9z`).join("")} />
);

export function Picture({ width, height, cells }: Omit<LibraryCard, "entry">) {
  const frame = Math.max(height, SMALLEST_FRAME);
  return (
    <svg viewBox={`0 ${(height - frame) / 2} ${width} ${frame}`} aria-hidden="true">
      {cells.length > MOST_ROUNDED ? <Square cells={cells} /> : <Rounded cells={cells} />}
    </svg>
  );
}
