import { Redo2 } from "lucide-preact";
import type { LightsView } from "#wasm/lights";
import { OtherSaves } from "../shell/engine/OtherSaves";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Choice, Select } from "../ui/fields";
import { Section } from "../ui/Panel";
import { act, editing, host, redo, resize } from "./engine";
import { LETTERS } from "./keys";

const GOALS = ["off", "on"] as const;
const SQUARES = [3, 5, 7, 9, 15, 30];

function BoardSection({ view }: { view: LightsView }) {
  const { width, height, maxSide } = view;
  const sides = Array.from({ length: maxSide }, (_, index) => String(index + 1));
  const options = sides.map((side) => ({ value: side, label: side }));
  return (
    <Section title={t("board")}>
      <Choice
        label={t("goal")}
        value={view.goal}
        options={GOALS.map((value) => ({ value, label: t(`goal-${value}`) }))}
        onChange={(goal) => act((engine) => engine.setGoal(goal))}
      />
      <fieldset class="field">
        <legend>{t("size")}</legend>
        <div class="lights-squares">
          {SQUARES.map((side) => (
            <Button
              key={side}
              label={`${side}×${side}`}
              aria-pressed={side === width && side === height}
              onClick={() => resize(side, side)}
            />
          ))}
        </div>
      </fieldset>
      <div class="row">
        <Select
          label={t("width")}
          value={String(width)}
          options={options}
          onChange={(side) => resize(Number(side), height)}
        />
        <Select
          label={t("height")}
          value={String(height)}
          options={options}
          onChange={(side) => resize(width, Number(side))}
        />
      </div>
      <p class="hint">{t(editing.value ? "size-keeps" : "size-deals")}</p>
      <Button icon={Redo2} label={t("redo")} disabled={!view.canRedo} onClick={redo} />
    </Section>
  );
}

export function More({ view }: { view: LightsView }) {
  const keys = [
    [t("key-arrows-name"), t("key-arrows")],
    [t("key-press-name"), t("key-press")],
    ...Object.keys(LETTERS).map((letter) => [letter.toUpperCase(), t(`key-${letter}`)]),
    [t("key-undo-name"), t("undo")],
    [t("key-redo-name"), t("redo")],
    [t("key-paste-name"), t("key-paste")],
  ];
  return (
    <>
      <BoardSection view={view} />
      <OtherSaves host={host} />
      <Section title={t("keys")}>
        <dl class="lights-keys">
          {keys.map(([key, does]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}
