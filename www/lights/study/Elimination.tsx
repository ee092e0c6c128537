import { useState } from "preact/hooks";
import type { EchelonMove, EchelonStep } from "#wasm/lights";
import { t } from "../../shell/text";
import { position } from "./board";
import { numbered, useAnnotations, useAnswer } from "./hooks";
import { Caption, isUnfit, Stepper, Unfitting } from "./parts";

const rowName = (row: number) => String.fromCharCode(65 + row);

function ringed(made: EchelonMove) {
  if ("button" in made) return [made.button];
  return made.kind === "solved" ? made.presses : made.kind === "contradiction" ? made.lamps : [];
}

function describe(made: EchelonMove) {
  return t(`study-echelon-${made.kind}`, {
    ...made,
    ringed: ringed(made).length,
    ...("button" in made && { button: made.button + 1 }),
    ...("row" in made && { row: rowName(made.row) }),
    ...("others" in made && {
      others: made.others.map(rowName).join(", "),
      count: made.others.length,
    }),
  });
}

function Matrix({ made, rows }: EchelonStep) {
  const buttons = numbered((rows[0]?.length ?? 1) - 1);
  const column = "button" in made ? made.button : undefined;
  function part(row: number) {
    if ("row" in made && made.row === row) return "pivot";
    return "others" in made && made.others.includes(row) ? "changed" : undefined;
  }
  return (
    <table class="lights-matrix" aria-label={t("study-equations")}>
      <thead>
        <tr>
          <td />
          {buttons.map((name, at) => (
            <th key={name} scope="col" data-now={at === column}>
              {name}
            </th>
          ))}
          <th scope="col">=</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((digits, row) => (
          <tr key={row} data-part={part(row)}>
            <th scope="row">{rowName(row)}</th>
            {digits.map((digit, at) => (
              <td key={at} data-digit={digit} data-now={at === column}>
                {digit}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The equations of the position on show. A press changes only their right-hand sides. */
export function Elimination() {
  const answer = useAnswer(async (engine) => await engine.elimination(), [position.value]);
  const [wanted, setAt] = useState(0);
  const steps = answer && !isUnfit(answer) ? answer : [];
  const at = Math.min(wanted, steps.length - 1);
  const step = steps[at];
  const cells = (step?.rows[0]?.length ?? 1) - 1;
  useAnnotations(step ? { labels: numbered(cells), rings: ringed(step.made) } : {});
  if (answer && isUnfit(answer)) return <Unfitting why={answer} />;
  if (!step) return null;
  return (
    <>
      <Stepper at={at} count={steps.length} onChange={setAt} />
      <Caption>{describe(step.made)}</Caption>
      <Matrix {...step} />
    </>
  );
}
