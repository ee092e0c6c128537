// Ready-made games: the presets, and the toy.

import type { LightsView } from "#wasm/lights";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Section } from "../../ui/Panel";
import { choose } from "../commands";
import { TOY_STARTS } from "../dealing";
import { send } from "../engine";

const PRESETS = [
  "classic",
  "twenty-three",
  "graph",
  "empty-graph",
  "directed-ring",
  "no-self",
] as const;

function playToy(knight: boolean, start: number) {
  choose("press");
  send({ type: "toy", knight, start });
}

function Toy({ toy }: LightsView) {
  const starts = Array.from({ length: TOY_STARTS + 1 }, (_, start) => ({
    value: String(start),
    label: t("toy-start-number", { start }),
  }));
  return (
    <Section title={t("toy")}>
      <p class="hint">{t("toy-about")}</p>
      <div class="button-grid" style={{ "--across": 2 }}>
        {[false, true].map((knight) => (
          <Button
            key={String(knight)}
            label={t(knight ? "toy-knight" : "toy-plain")}
            aria-pressed={toy?.knight === knight}
            onClick={() => playToy(knight, toy?.start ?? 0)}
          />
        ))}
      </div>
      {toy && (
        <Select
          label={t("toy-start")}
          value={String(toy.start)}
          options={starts}
          onChange={(start) => playToy(toy.knight, Number(start))}
        />
      )}
    </Section>
  );
}

export function Games({ view }: { view: LightsView }) {
  return (
    <>
      <Section title={t("presets")}>
        <div class="button-grid" style={{ "--across": 2 }}>
          {PRESETS.map((name) => (
            <Button
              key={name}
              label={t(`preset-${name}`)}
              onClick={() => {
                send({ type: "preset", name });
                choose(name === "empty-graph" ? "place" : "press");
              }}
            />
          ))}
        </div>
      </Section>
      <Toy {...view} />
    </>
  );
}
