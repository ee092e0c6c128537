// The picture behind the cells: a tablet let into a hatched wall, under a bell as in
// Melencolia I. The cells fill the square from 0 to SIDE.

import { t } from "../shell/text";

export const SIDE = 400;
const BEVEL = 18;

const times = (count: number, path: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => path(index)).join("");

/** Between 0 and 1, and the same on every visit: the unevenness of a burin. */
const waver = (index: number) => Math.abs(Math.sin(index * 12.9898) * 437.585) % 1;

const WALL = times(153, (line) => {
  const [from, to] = [-58 + 14 * waver(line), 458 - 14 * waver(line + 200)];
  return `M${from} ${line * 4 - 138}Q200 ${line * 4 - 140 + 3 * waver(line + 400)} ${to} ${line * 4 - 138}`;
});
const MORTAR = "M-46-82H446M30-138V-82M340-138V-82M90-82V-20M390-82V-20";
const CAST_SHADOW =
  times(108, (line) => `M${-40 + 7 * waver(line)} ${8 + line * 4}L-18 ${-12 + line * 4}`) +
  times(106, (line) => `M${-34 + line * 4} ${434 - 5 * waver(line)}l15-15`);
const SHADED_BEVELS =
  times(7, (line) => `M${-line * 2.6} ${-line * 2.6}H${SIDE + line * 2.6}V${SIDE + line * 2.6}`) +
  times(100, (line) => `M${line * 4} 0l9-${BEVEL}M${SIDE} ${line * 4 + 4}l${BEVEL}-9`);
const LIT_BEVELS = times(
  3,
  (line) => `M${-line * 6} ${-line * 6}V${SIDE + line * 6}H${SIDE + line * 6}`,
);
const MITRES = "M0 0l-18-18M400 0l18-18M0 400l-18 18M400 400l18 18";
const DIAGONAL_POINTERS = "M418 418l10 10M-18 418l-10 10";
const BELL = "M-46-46C-30-56-29-72-27-92-25-116 25-116 27-92 29-72 30-56 46-46Q0-32-46-46Z";
const BELL_SHADING =
  times(10, (line) => {
    const x = line * 1.9 - 26;
    return `M${x * 0.8} ${-102 - line * 0.7}C${x * 1.15}-90 ${x}-60 ${x * 1.65} ${-46 + line * 0.6}`;
  }) + times(12, (line) => `M${-27 - line ** 2 / 14} ${-92 + line * 3.4}q8 4 ${16 + line} 4`);

/** Each cell is shaded along its upper and right edges, as if sunk. */
function cellShading(order: number) {
  const size = SIDE / order;
  return times(order * order, (cell) => {
    const [x, y] = [(cell % order) * size, Math.floor(cell / order) * size];
    return times(Math.floor(size / 3.5) - 2, (line) => {
      const [along, length] = [line * 3.5, 4 + 5 * waver(cell * 40 + line)];
      return `M${x + size - along} ${y}l${-length} ${length}M${x + size} ${y + along}l${-length} ${length}`;
    });
  });
}

function Wall() {
  return (
    <>
      <path class="magic-faint" d={WALL} />
      <path class="magic-fine" d={MORTAR + CAST_SHADOW} />
      <g transform="translate(200 4)">
        <path
          class="magic-fine"
          d={times(24, (line) => `M${-62 + line ** 1.3 / 2} ${-38 - line * 3}l34-18`)}
        />
        <path class="magic-rope" d="M4-124C70-128 130-70 250-104" />
        <circle class="magic-solid" cy={-119} r={9} />
        <rect class="magic-solid" x={-20} y={-136} width={40} height={10} rx={2} />
        <circle class="magic-solid" cy={-35} r={7} />
        <path class="magic-solid" d={BELL} />
        <path class="magic-fine" d={BELL_SHADING} />
        <path d="M-27-92Q0-84 27-92M-35-56Q0-45 35-56M-39-52Q0-40 39-52" />
      </g>
      <rect class="magic-solid" x={120} y={436} width={160} height={32} rx={2} />
      <path
        class="magic-date"
        d="M104 404v9Q104 424 120 424H188q12 0 12 11q0-11 12-11H280Q296 424 296 413v-9"
      />
      <text x={200} y={459} class="magic-inscription">
        {t("anno")}
      </text>
    </>
  );
}

export function Engraving({ order, walled }: { order: number; walled: boolean }) {
  const outer = SIDE + 2 * BEVEL;
  const rules = times(order + 1, (line) => {
    const at = (line * SIDE) / order;
    return `M0 ${at}H${SIDE}M${at} 0V${SIDE}`;
  });
  return (
    <g class="magic-engraving">
      {walled ? <Wall /> : <path d={DIAGONAL_POINTERS} />}
      <rect class="magic-solid" x={-BEVEL} y={-BEVEL} width={outer} height={outer} />
      <path class="magic-fine" d={SHADED_BEVELS + LIT_BEVELS + cellShading(order)} />
      <path stroke-width={2} d={rules + MITRES} />
    </g>
  );
}
