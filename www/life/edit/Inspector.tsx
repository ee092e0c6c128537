// One cell among its neighbours, and the clause of the rule that decides its fate.

import { Eye } from "lucide-preact";
import type { Inspection, LifeStatus } from "#wasm/life";
import { formatList, t } from "../../shell/text";
import { host } from "../engine";
import { Action } from "./Action";
import { forecast, toggleForecast } from "./commands";

function reason(
  { cells, count, letter }: Inspection,
  { rule, counts }: Pick<LifeStatus, "rule" | "counts">,
) {
  if (!counts) return t(letter ? "inspect-letter" : "inspect-rule", { rule, count, letter });
  const [half, initial] = cells[4] ? (["survival", "S"] as const) : (["birth", "B"] as const);
  const wanted = counts[half].map(String);
  if (wanted.length === 0) return t(`inspect-no-${half}`);
  return t(`inspect-${half}`, {
    counts: formatList(wanted, "disjunction"),
    part: initial + wanted.join(""),
  });
}

function Neighbourhood({ inspection }: { inspection: Inspection }) {
  return (
    <div class="life-neighbourhood" role="img" aria-label={t("inspect-picture", inspection)}>
      {inspection.cells.map((alive, place) => (
        <i key={place} data-alive={String(alive)} />
      ))}
    </div>
  );
}

export function Inspector() {
  const status = host.status.value;
  const inspection = status?.bench.inspection;
  return (
    <>
      {inspection && <Neighbourhood inspection={inspection} />}
      <p
        class="hint life-fate"
        data-testid="fate"
        data-announce={status?.running ? undefined : true}
      >
        {inspection ? (
          <>
            <strong>{t("inspect-fate", inspection)}</strong> {reason(inspection, status)}
          </>
        ) : (
          t("inspect-hint")
        )}
      </p>
      <Action id="forecast" icon={Eye} pressed={forecast.value} run={toggleForecast} />
    </>
  );
}
