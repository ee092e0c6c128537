import type { LightsView } from "#wasm/lights";
import { formatNumber, t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Choice, Form, TextField } from "../../ui/fields";
import { Section } from "../../ui/Panel";
import { readCount } from "../../ui/readCount";
import { useDraft } from "../../ui/useDraft";
import { bests } from "../bests";
import { choose } from "../commands";
import { deal, exactMinimum, LARGEST_MINIMUM, LEVELS, level } from "../dealing";
import { send } from "../engine";
import { tool } from "../tools";

const GOALS = ["off", "on", "picture"] as const;

function Exact() {
  const draft = useDraft(String(exactMinimum.value));
  function submit() {
    const minimum = readCount(draft.value, LARGEST_MINIMUM, "bad-minimum");
    if (minimum === undefined) return;
    exactMinimum.value = minimum;
    deal();
  }
  return (
    <Form onSubmit={submit}>
      <TextField label={t("exact-minimum")} numeric {...draft} />
      <Button type="submit" label={t("deal")} />
    </Form>
  );
}

function Bests({ family }: { family: string }) {
  const scores = Object.entries(bests.of(family));
  if (scores.length === 0) return <p class="hint">{t("bests-none")}</p>;
  return (
    <table class="score-table">
      <caption class="hint">{t("bests")}</caption>
      <tbody>
        <tr>
          <th scope="col">{t("minimum")}</th>
          <th scope="col">{t("bests-presses")}</th>
        </tr>
        {scores.map(([minimum, presses]) => (
          <tr key={minimum}>
            <td>{formatNumber(Number(minimum))}</td>
            <td>{formatNumber(presses)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PuzzleSection({ view }: { view: LightsView }) {
  return (
    <Section title={t("puzzle")}>
      <Choice
        label={t("level")}
        value={level.value}
        options={LEVELS.map((value) => ({ value, label: t(`level-${value}`) }))}
        onChange={(chosen) => {
          level.value = chosen;
          if (chosen !== "exact" && view.lamps.length > 0) deal();
        }}
      />
      {level.value === "exact" && <Exact />}
      <Choice
        label={t("goal")}
        value={view.goal}
        options={GOALS.map((value) => ({ value, label: t(`goal-${value}`) }))}
        onChange={(goal) => {
          send({ type: "goal", goal });
          if (goal === "picture") choose("goal");
          else if (tool.peek() === "goal") choose("press");
        }}
      />
      <Bests family={view.family} />
    </Section>
  );
}
