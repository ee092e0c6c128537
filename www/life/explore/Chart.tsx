import { Download } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ChartPoints } from "#wasm/life";
import { download } from "../../shell/download";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Panel";
import { host, watch } from "../engine";
import { fileName } from "../files";
import { brief } from "../numbers";
import { useRefresh } from "./asking";

/** The drawing's own units, which are stretched to fit. */
const SIDE = 1000;

const ponderings = watch((status) => status.ponderings);
const furthest = watch((status) => Number(status.furthest));
const generation = watch((status) => Number(status.generation));

const label = (count: number) => brief(BigInt(count), 7);

function Cursor({ first, last }: { first: number; last: number }) {
  const x = SIDE * Math.min(((generation.value ?? first) - first) / (last - first), 1);
  return <path class="life-chart-now" d={`M${x} 0V${SIDE}`} />;
}

function Plot({ generations, populations }: ChartPoints) {
  const [first = 0, last = 0] = [generations[0], generations.at(-1)];
  const most = Math.max(...populations);
  const line = generations
    .map((at, index) => {
      const x = (SIDE * (at - first)) / (last - first);
      const y = SIDE * (1 - (populations[index] ?? 0) / (most || 1));
      return `${x.toFixed(1)} ${y.toFixed(1)}`;
    })
    .join("L");
  const peak = generations[populations.indexOf(most)];
  return (
    <div class="life-chart">
      <p aria-hidden>
        <span>{label(most)}</span>
        <span>0</span>
      </p>
      <svg
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("chart-about", { first, last, most, peak })}
      >
        <path class="life-chart-area" d={`M0 ${SIDE}L${line}V${SIDE}z`} />
        <path d={`M${line}`} />
        <Cursor first={first} last={last} />
      </svg>
      <p aria-hidden>
        <span>{label(first)}</span>
        <span>{t("chart-peak", { peak: label(peak ?? first) })}</span>
        <span>{label(last)}</span>
      </p>
    </div>
  );
}

async function saveCsv() {
  const text = await host.call((engine) => engine.chartCsv());
  if (text) download(fileName("csv"), text);
}

export function Chart() {
  const [points, setPoints] = useState<ChartPoints>({ generations: [], populations: [] });
  useEffect(() => {
    host.call((engine) => engine.setCharting(true));
    return () => void host.call((engine) => engine.setCharting(false));
  }, [host.starts.value]);
  async function refresh() {
    const fresh = await host.call((engine) => engine.chartPoints());
    if (fresh) setPoints(fresh);
  }
  useRefresh(ponderings, refresh, []);

  const [first = 0, second] = points.generations;
  const [stride, last] = [(second ?? first + 1) - first, points.generations.at(-1) ?? 0];
  const plot = useMemo(() => second !== undefined && <Plot {...points} />, [points]);
  const behind = last + stride <= (furthest.value ?? 0);
  const notes = [
    !plot && !behind && t("chart-empty"),
    stride > 1 && t("chart-sampled", { stride }),
    behind && t("chart-behind", { last }),
  ];
  return (
    <Section title={t("population")}>
      {plot}
      <Button icon={Download} label={t("chart-csv")} disabled={!plot} onClick={saveCsv} />
      <p class="hint">{notes.filter(Boolean).join(" ")}</p>
    </Section>
  );
}
