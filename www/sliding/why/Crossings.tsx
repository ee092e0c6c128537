// A row above its sorted self, with a line between the two places of each number. Two lines cross
// exactly when their numbers are an inversion, and each inversion that Rust found gets a dot.

import { t } from "../../shell/text";

const STEP = 22;
const TOKEN = 20;
const DROP = 84;
/** A longer row is squeezed to this length, which leaves no room for its numbers or all its dots. */
const LONGEST_LABELLED = 20;

interface Props {
  row: Uint8Array;
  /** Flat pairs of values. */
  pairs: Uint8Array;
  flipped?: { larger: number; smaller: number; inverted: boolean }[];
  /** The value that stands for the blank. */
  blank?: number;
}

export function Crossings({ row, pairs, flipped = [], blank }: Props) {
  const labelled = row.length <= LONGEST_LABELLED;
  const step = STEP * Math.min(1, LONGEST_LABELLED / row.length);
  const top = (value: number) => (row.indexOf(value) + 0.5) * step;
  const bottom = (value: number) => (value - 0.5) * step;
  // Uneven feet keep three lines from meeting in one point.
  const foot = (value: number) => bottom(value) + (((value * value * 3) % 11) - 5) * step * 0.04;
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
      <rect x={-step * 0.45} width={step * 0.9} height={TOKEN} rx={step / 5} />
      {labelled && <text y={TOKEN / 2}>{value}</text>}
    </g>
  );
  const [width, count] = [row.length * step, pairs.length / 2];
  return (
    <div class="sliding-crossings">
      <svg
        role="img"
        aria-label={t("crossings", { row: row.join(", "), count })}
        viewBox={`0 -1 ${width} ${DROP + 2 * TOKEN + 2}`}
        style={{ maxWidth: width * 1.5 }}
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
        {labelled &&
          Array.from({ length: count }, (_, index) => dot(pairs[2 * index], pairs[2 * index + 1]))}
        {flipped.map(({ larger, smaller, inverted }) => inverted && dot(larger, smaller, true))}
      </svg>
    </div>
  );
}
