import type { LibraryCard } from "../../../crate/pkg/lampglider";

/** Small patterns are drawn in a frame this many cells high, so that their cells match in size. */
const SMALLEST_FRAME = 5;

/** One path for all the cells. Its stroke rounds their corners. */
export function Picture({ width, height, cells }: Omit<LibraryCard, "entry">) {
  const frame = Math.max(height, SMALLEST_FRAME);
  return (
    <svg viewBox={`-0.26 ${(height - frame) / 2 - 0.26} ${width} ${frame}`} aria-hidden="true">
      <path
        d={cells.map(([x, y]) => `M${x} ${y}h.48v.48h-.48z`).join("")}
        style={{ fill: "var(--life-alive)", stroke: "var(--life-alive)" }}
        stroke-width={0.4}
        stroke-linejoin="round"
      />
    </svg>
  );
}
