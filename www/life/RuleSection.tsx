import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Form, Select, TextField } from "../ui/fields";
import { Section } from "../ui/Panel";
import { useDraft } from "../ui/useDraft";
import { catalogue, edit, host, watch } from "./engine";

const NEIGHBOUR_COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const currentRule = watch((status) => status.rule);
const setRule = (text: string) => edit({ type: "rule", text });

interface TogglesProps {
  clause: "birth" | "survival";
  counts: Record<"birth" | "survival", number[]>;
}

function Toggles({ clause, counts }: TogglesProps) {
  function toggle(toggled: number) {
    const chosen = NEIGHBOUR_COUNTS.filter((n) => counts[clause].includes(n) !== (n === toggled));
    const next = { ...counts, [clause]: chosen };
    setRule(`B${next.birth.join("")}/S${next.survival.join("")}`);
  }
  return (
    <fieldset class="field">
      <legend>{t(`rule-${clause}`)}</legend>
      <div class="life-counts">
        {NEIGHBOUR_COUNTS.map((count) => (
          <Button
            key={count}
            label={String(count)}
            aria-pressed={counts[clause].includes(count)}
            onClick={() => toggle(count)}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function RuleSection() {
  const rule = currentRule.value ?? "";
  // The counts change only with the rule.
  const counts = host.status.peek()?.counts;
  const typed = useDraft(rule);
  const { rules } = catalogue.value;
  const named = rules.find((known) => known.rule === rule);
  const options = rules.map(({ id, rule }) => ({ value: rule, label: t(`named-${id}`) }));
  if (!named) options.push({ value: rule, label: t("named-custom") });

  return (
    <Section title={t("rule")}>
      <Select label={t("rule-named")} value={rule} options={options} onChange={setRule} />
      {named && <p class="hint">{t(`named-${named.id}-about`)}</p>}
      {counts && <Toggles clause="birth" counts={counts} />}
      {counts && <Toggles clause="survival" counts={counts} />}
      <Form onSubmit={() => setRule(typed.value)}>
        <TextField label={t("rule-typed")} {...typed} />
        <Button type="submit" label={t("rule-apply")} />
      </Form>
    </Section>
  );
}
