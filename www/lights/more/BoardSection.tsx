import { useSignal } from "@preact/signals";
import { Keyboard } from "lucide-preact";
import type { LightsView } from "#wasm/lights";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Panel";
import { SizePicker } from "../../ui/SizePicker";
import { TextDialog } from "../../ui/TextDialog";
import { resize } from "../commands";
import { host, send } from "../engine";
import { editing } from "../tools";
import { gridOf } from "../view";

const SQUARES = [3, 5, 7, 9, 15, 30, 100, 200];

export function BoardSection({ view }: { view: LightsView }) {
  const grid = gridOf(view);
  /** The text that the dialog opened with. */
  const written = useSignal<string>();

  async function write() {
    written.value = grid ? await host.call((engine) => engine.text()) : "";
  }
  function close() {
    written.value = undefined;
  }
  return (
    <Section title={t("board")}>
      <SizePicker squares={SQUARES} size={grid} max={view.maxSide} onChange={resize} />
      <p class="hint">{t(editing.value ? "size-keeps" : "size-deals")}</p>
      <Button icon={Keyboard} label={t("text-open")} onClick={write} />
      {written.value !== undefined && (
        <TextDialog
          initial={written.value}
          onLoad={(text, onRefusal) => send({ type: "load", text }, onRefusal)}
          onClose={close}
        />
      )}
    </Section>
  );
}
