// The invariant, live: its counters, the unrolled row, and what the last move did to it.

import "./why.css";
import { ArrowLeftRight } from "lucide-preact";
import type { SlidingView } from "#wasm/sliding";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Readout } from "../../ui/ExhibitLayout";
import { Section } from "../../ui/Panel";
import { mend } from "../commands";
import { Crossings } from "./Crossings";

interface Props {
  view: SlidingView;
}

export function Mend({ view }: Props) {
  if (!view.mend) return null;
  const [a, b] = [...view.mend.tiles].sort((a, b) => a - b);
  return <Button icon={ArrowLeftRight} label={t("mend", { a, b })} onClick={mend} />;
}

export function Invariant({ view }: Props) {
  const { inversions, distance, sum, row, pairs, flipped } = view;
  return (
    <div class="sliding-why">
      <dl class="sliding-counters" data-solvable={view.solvable}>
        <Readout id="inversions" label={t("inversions")} value={inversions} />
        <Readout id="distance" label={t("distance")} value={distance} />
        <Readout id="sum" label={t(view.solvable ? "sum-even" : "sum-odd")} value={sum} />
      </dl>
      <Crossings {...{ row, pairs, flipped }} blank={row.length} />
    </div>
  );
}

export function Flipped({ view: { flipped } }: Props) {
  if (flipped.length === 0) return <p class="hint">{t("flipped-none")}</p>;
  const made = flipped.filter((pair) => pair.inverted).length;
  return (
    <>
      <ul class="sliding-flipped" aria-label={t("flipped")}>
        {flipped.map((pair) => (
          <li key={`${pair.larger} ${pair.smaller}`} data-inverted={pair.inverted}>
            {t(pair.inverted ? "pair-made" : "pair-undone", pair)}
          </li>
        ))}
      </ul>
      <p class="hint">
        {t("flipped-count", { count: flipped.length, made, undone: flipped.length - made })}
      </p>
    </>
  );
}

export function Why({ view }: Props) {
  return (
    <>
      <Invariant view={view} />
      <Section title={t("flipped")}>
        <Flipped view={view} />
      </Section>
      <Section title={t(view.solvable ? "why-solvable" : "why-unsolvable")}>
        <p class="hint">{t("why-counting", { blank: view.row.length })}</p>
        <p class="hint">{t("why-invariant")}</p>
        <p class="hint">{t(view.solvable ? "why-even" : "why-odd", { sum: view.sum })}</p>
      </Section>
    </>
  );
}
