import { useEffect, useState } from "preact/hooks";
import { formatNumber, t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { CLASSIC, fromDark, perform, position, SHOW_SOLUTION, toLightAlone } from "./board";
import { numbered, useAnnotations, useAnswer } from "./hooks";
import { Caption, isUnfit, Stepper, Unfitting } from "./parts";

const useKey = () => useAnswer((engine) => engine.key(), []);

export function LampNumbers() {
  useAnnotations({ labels: numbered(25) });
  return null;
}

/** Writes the key a lamp at a time, by playing the 23-lamp game's presses on the whole board. */
export function Derivation() {
  const key = useKey();
  const [at, setAt] = useState(0);
  const presses = key?.recipes[at]?.presses;
  useEffect(() => void (key && perform([CLASSIC, ...fromDark(presses ?? [])])), [key, at]);
  const written = (digit: number, cell: number) => (cell <= at || !presses ? `${digit}` : "");
  useAnnotations({ labels: key?.digits.map(written), rings: presses });
  if (!key) return null;
  return (
    <>
      <Stepper at={at} count={key.recipes.length + 1} onChange={setAt} />
      <Caption>
        {presses
          ? t("study-key-digit", { lamp: at + 1, digit: key.digits[at] })
          : t("study-key-whole")}
      </Caption>
    </>
  );
}

/** Lays the key over the board, and counts the lit lamps under each digit. */
export function Counters() {
  const key = useKey();
  const count = useAnswer(async (engine) => await engine.keyCount(), [position.value]);
  useAnnotations({ labels: count && !isUnfit(count) ? key?.digits.map(String) : undefined });
  if (!count) return null;
  if (isUnfit(count)) return <Unfitting why={count} />;
  return (
    <>
      <dl class="lights-counters">
        {count.lit.map((lit, digit) => (
          <div key={digit} data-odd={count.odd[digit]}>
            <dt>{t("study-key-lit", { digit })}</dt>
            <dd data-testid={`lit-${digit}`}>{lit}</dd>
            <dd>{t(count.odd[digit] ? "study-odd" : "study-even")}</dd>
          </div>
        ))}
      </dl>
      <Caption>{t(count.reachable ? "study-key-agree" : "study-key-disagree")}</Caption>
    </>
  );
}

export function LoneLamps() {
  const key = useKey();
  return (
    <>
      <div class="lights-chips">
        {key?.lone.map(({ lamp }) => (
          <Button
            key={lamp}
            label={formatNumber(lamp + 1)}
            title={t("study-lamp", { lamp: lamp + 1 })}
            onClick={() => perform([CLASSIC, ...toLightAlone(lamp), SHOW_SOLUTION])}
          />
        ))}
      </div>
      <Counters />
    </>
  );
}
