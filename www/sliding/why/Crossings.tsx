// A row above its sorted self, with a line between the two places of each number. Two lines cross
// exactly when their numbers are an inversion, and each inversion that Rust found gets a dot.

import { t } from "../../shell/text";

const STEP = 22;
const TOKEN = 20;
const DROP = 84;
/** Longer rows have too many crossings to dot them all, and scroll. */
const LONGEST_DOTTED = 16;

interface Props {
  row: Uint8Array;
  /** Flat pairs of values. */
  pairs: Uint8Array;
  flipped?: { larger: number; smaller: number; inverted: boolean }[];
  /** The value that stands for the blank. */
  blank?: number;
}

export function Crossings({ row, pairs, flipped = [], blank }: Props) {
  const top = (value: number) => (row.indexOf(value) + 0.5) * STEP;
  const bottom = (value: number) => (value - 0.5) * STEP;
  // Uneven feet keep three lines from meeting in one point.
  const foot = (value: number) => bottom(value) + (((value * value * 3) % 11) - 5) * 0.9;
  function dot(a = 0, b = 0, fresh = false) {
    const share = (top(b) - top(a)) / (top(b) - top(a) + foot(a) - foot(b));
    const cx = top(a) + share * (foot(a) - top(a));
    return (
      <circle
        key={`${a} ${b} ${fresh}`}
        cx={cx}
        cy={TOKEN + share * DROP}
        r={fresh ? 4 : 1.9}
        data-fresh={fresh}
      />
    );
  }
  const token = (value: number, x: number, y: number) => (
    <g style={{ translate: `${x}px ${y}px` }}>
      <rect x={-TOKEN / 2} width={TOKEN} height={TOKEN} rx={4} />
      <text y={TOKEN / 2}>{value}</text>
    </g>
  );
  const dotted = row.length <= LONGEST_DOTTED;
  const [width, count] = [row.length * STEP, pairs.length / 2];
  return (
    <div class="sliding-crossings" tabIndex={dotted ? undefined : 0}>
      <svg
        role="img"
        aria-label={t("crossings", { row: row.join(", "), count })}
        viewBox={`0 -1 ${width} ${DROP + 2 * TOKEN + 2}`}
        style={{ minWidth: dotted ? 0 : width, maxWidth: width * 1.5 }}
      >
        {[...row]
          .sort((a, b) => a - b)
          .map((value) => (
            <g
              key={value}
              data-blank={value === blank}
              data-flipped={flipped.some((pair) => pair.larger === value || pair.smaller === value)}
            >
              <line x1={top(value)} y1={TOKEN} x2={foot(value)} y2={TOKEN + DROP} />
              {token(value, top(value), 0)}
              {token(value, bottom(value), TOKEN + DROP)}
            </g>
          ))}
        {dotted &&
          Array.from({ length: count }, (_, index) => dot(pairs[2 * index], pairs[2 * index + 1]))}
        {flipped.map(({ larger, smaller, inverted }) => inverted && dot(larger, smaller, true))}
      </svg>
    </div>
  );
}
