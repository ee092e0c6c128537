import { useSignal } from "@preact/signals";
import { Keyboard } from "lucide-preact";
import type { LightsView } from "#wasm/lights";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Form, TextField } from "../../ui/fields";
import { Section } from "../../ui/Panel";
import { useDraft } from "../../ui/useDraft";
import { resize } from "../commands";
import { host } from "../engine";
import { editing } from "../tools";
import { gridOf } from "../view";
import { readCount } from "./numbers";
import { TextDialog } from "./TextDialog";

const SQUARES = [3, 5, 7, 9, 15, 30, 100, 200];

export function BoardSection({ view }: { view: LightsView }) {
  const grid = gridOf(view);
  const width = useDraft(String(grid?.width ?? 5));
  const height = useDraft(String(grid?.height ?? 5));
  /** The text that the dialog opened with. */
  const written = useSignal<string>();

  function submit() {
    const [across, down] = [width, height].map(({ value }) =>
      readCount(value, view.maxSide, "bad-side"),
    );
    if (across && down) resize(across, down);
  }
  async function write() {
    written.value = grid ? await host.call((engine) => engine.text()) : "";
  }
  function close() {
    written.value = undefined;
  }
  return (
    <Section title={t("board")}>
      <fieldset class="lights-buttons" style={{ "--across": 4 }} aria-label={t("size")}>
        {SQUARES.map((side) => (
          <Button
            key={side}
            label={`${side}×${side}`}
            aria-pressed={side === grid?.width && side === grid.height}
            onClick={() => resize(side, side)}
          />
        ))}
      </fieldset>
      <Form onSubmit={submit}>
        <TextField label={t("width")} numeric {...width} />
        <TextField label={t("height")} numeric {...height} />
        <Button type="submit" label={t("resize")} />
      </Form>
      <p class="hint">{t(editing.value ? "size-keeps" : "size-deals")}</p>
      <Button icon={Keyboard} label={t("text-open")} onClick={write} />
      {written.value !== undefined && <TextDialog initial={written.value} onClose={close} />}
    </Section>
  );
}
