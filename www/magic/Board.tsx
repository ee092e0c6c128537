// The square as buttons over its engraving, with the sums round it and the tray of numbers.

import { useMemo, useState } from "preact/hooks";
import { arrows, obey } from "../shell/keys";
import { t } from "../shell/text";
import { Engraving, SIDE } from "./Engraving";
import { send, type View } from "./engine";
import { Numeral } from "./Numeral";
import { commitTyped, dragged, held, letGo, startDrag, tap, typed, typeInto } from "./placing";

const WALLED = { x: -62, y: -146, width: 524, height: 626 };
const SUMMED = { x: -76, y: -26, width: 552, height: 492 };

/** A grid of buttons that is one stop for Tab, with the arrow keys moving inside it. */
function useRoving(count: number) {
  const [stop, setStop] = useState(0);
  return (index: number) => ({
    tabIndex: index === Math.min(stop, count - 1) ? 0 : -1,
    onFocus: () => setStop(index),
    onKeyDownCapture(event: KeyboardEvent & { currentTarget: HTMLElement }) {
      const all = [...(event.currentTarget.parentElement?.querySelectorAll("button") ?? [])];
      const columns = all.filter((each) => each.offsetTop === all[0]?.offsetTop).length;
      const move = arrows("", (dx, dy) => all[index + dx + dy * columns]?.focus());
      obey({ move, release: { escape: letGo } }, event);
    },
  });
}

/** Rows on the right, columns below, and each diagonal at its lower end. */
function Sums({ view: { order, lines, target } }: { view: View }) {
  const centres = Array.from({ length: order }, (_, index) => ((index + 0.5) * SIDE) / order);
  const [right, below] = [SIDE + 48, SIDE + 43];
  const spots = [
    ...centres.map((y) => ({ x: right, y, kind: "row" })),
    ...centres.map((x) => ({ x, y: below, kind: "column" })),
    { x: right, y: below, kind: "falling" },
    { x: -48, y: below, kind: "rising" },
  ];
  return spots.map(({ x, y, kind }, index) => {
    const { sum = 0, full } = lines[index] ?? {};
    const state = full && sum === target ? "right" : full || sum >= target ? "wrong" : "open";
    const label = t(`sum-${kind}`, { line: (index % order) + 1, sum });
    return (
      <g key={index} class={`magic-sum magic-${state}`} transform={`translate(${x} ${y})`}>
        <title>{label}</title>
        <rect x={-25} y={-18} width={50} height={36} rx={18} />
        <text y={8} aria-hidden>
          {sum}
        </text>
      </g>
    );
  });
}

function Cells({ view }: { view: View }) {
  const { cells, order, choice } = view;
  const roving = useRoving(cells.length);
  const building = view.mode === "build";
  return cells.map((number, cell) => {
    const pending = typed.value?.cell === cell ? typed.value.number : 0;
    const where = { row: Math.floor(cell / order) + 1, column: (cell % order) + 1, number };
    return (
      <button
        key={cell}
        type="button"
        class="magic-cell"
        value={cell}
        aria-label={t("cell", where)}
        aria-pressed={building ? held.value?.cell === cell : !!choice?.cells.includes(cell)}
        data-marked={!!pending || view.hint?.cell === cell || dragged.value?.over === cell}
        data-date={!!view.traits?.dated && (number === 15 || number === 14)}
        data-lifted={dragged.value?.cell === cell}
        disabled={!building && !choice}
        onClick={() => (building ? tap({ cell, number }) : send({ type: "choose", cell }))}
        onPointerDown={(event) => building && startDrag(event, { cell, number })}
        onKeyDown={(event) => building && typeInto(cell, cells.length, event)}
        onBlur={commitTyped}
        {...roving(cell)}
      >
        {(pending || number) > 0 && <Numeral value={pending || number} />}
      </button>
    );
  });
}

function Tray({ view: { cells, order } }: { view: View }) {
  const roving = useRoving(cells.length);
  return (
    <fieldset
      class="magic-tray"
      aria-label={t("tray")}
      data-order={order}
      style={{ "--order": order }}
    >
      {cells.map((_, index) => {
        const number = index + 1;
        const used = cells.includes(number);
        return (
          <button
            key={number}
            type="button"
            aria-label={t(used ? "tray-used" : "tray-number", { number })}
            aria-pressed={held.value?.number === number}
            data-used={used}
            onClick={() => tap({ number })}
            onPointerDown={(event) => startDrag(event, { number })}
            {...roving(index)}
          >
            <Numeral value={number} />
          </button>
        );
      })}
    </fieldset>
  );
}

function Dragged() {
  const drag = dragged.value;
  if (!drag) return null;
  return (
    <div class="magic-dragged" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
      <Numeral value={drag.number} />
    </div>
  );
}

export function Board({ view }: { view: View }) {
  const { order, mode } = view;
  const walled = mode === "durer";
  const { x, y, width, height } = walled ? WALLED : SUMMED;
  const engraving = useMemo(() => <Engraving order={order} walled={walled} />, [order, walled]);
  const area = {
    left: `${(-100 * x) / width}%`,
    top: `${(-100 * y) / height}%`,
    width: `${(100 * SIDE) / width}%`,
    height: `${(100 * SIDE) / height}%`,
    "--order": order,
  };
  return (
    <div class="magic-stage" data-mode={mode}>
      <div class="magic-room">
        <div class="magic-plate" style={{ "--ratio": width / height }}>
          <svg viewBox={`${x} ${y} ${width} ${height}`} role="presentation">
            {engraving}
            {!walled && <Sums view={view} />}
          </svg>
          <fieldset class="magic-cells" aria-label={t("square")} style={area}>
            <Cells view={view} />
          </fieldset>
        </div>
      </div>
      {mode === "build" && <Tray view={view} />}
      <Dragged />
    </div>
  );
}
