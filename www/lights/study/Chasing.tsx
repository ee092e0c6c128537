import { Check } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { FirstRow } from "#wasm/lights";
import { t } from "../../shell/text";
import { CLASSIC, perform, position, pressing } from "./board";
import { useAnnotations, useAnswer } from "./hooks";
import { isUnfit, Unfitting } from "./parts";

const COLUMNS = [0, 1, 2, 3, 4];
const PRESS_MS = 220;

/** Rings the presses that the highest unfinished row forces. */
export function ForcedPresses() {
  const next = useAnswer(async (engine) => await engine.chaseStep(), [position.value]);
  useAnnotations({ rings: next && !isUnfit(next) ? next : [] });
  return next && isUnfit(next) ? <Unfitting why={next} /> : null;
}

const digits = (on: number[]) => COLUMNS.map((x) => Number(on.includes(x))).join("");

const Strip = ({ on, kind }: { on: number[]; kind: string }) => (
  <span class={`lights-strip ${kind}`}>
    {COLUMNS.map((x) => (
      <i key={x} data-on={on.includes(x)} />
    ))}
  </span>
);

/** Every first row, with the last row that it leads to. Choosing one chases it on the board. */
export function FirstRows() {
  const rows = useAnswer((engine) => engine.firstRows(), []);
  const [{ row, made }, setChase] = useState<{ row?: FirstRow; made: number }>({ made: 0 });
  const next = row?.presses[made];
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => {
      perform(pressing([next]));
      setChase({ row, made: made + 1 });
    }, PRESS_MS);
    return () => clearTimeout(timer);
  }, [row, made]);
  useAnnotations({ rings: row?.presses.slice(0, made) });
  function chase(chosen: FirstRow) {
    perform([CLASSIC]);
    setChase({ row: chosen, made: 0 });
  }
  return (
    <div class="lights-first-rows">
      {rows?.map((each) => {
        const [first, last] = [digits(each.first), digits(each.last)];
        const label = t("study-first-row", { first, last });
        return (
          <button
            key={first}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={each === row}
            onClick={() => chase(each)}
          >
            <Strip on={each.first} kind="presses" />
            <Strip on={each.last} kind="lamps" />
            {each.wins && <Check size={14} strokeWidth={3} aria-hidden />}
          </button>
        );
      })}
    </div>
  );
}
