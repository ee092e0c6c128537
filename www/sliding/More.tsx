import { Keyboard } from "lucide-preact";
import { useState } from "preact/hooks";
import type { SlidingView } from "#wasm/sliding";
import { OtherSaves } from "../shell/engine/OtherSaves";
import { t } from "../shell/text";
import { Button } from "../ui/Button";
import { Redo } from "../ui/HistoryButtons";
import { KeyList } from "../ui/KeyList";
import { Section } from "../ui/Panel";
import { SizePicker } from "../ui/SizePicker";
import { TextDialog } from "../ui/TextDialog";
import { bestsFor, formatDuration } from "./bests";
import { rearrange, redo, shuffle } from "./commands";
import { host } from "./engine";
import { KEYS } from "./keys";

const SQUARES = [2, 3, 4, 5, 6, 7, 8, 10];
const PRESETS = ["sort", "loyd"] as const;

function Bests({ view }: { view: SlidingView }) {
  const { moves, milliseconds = 0 } = bestsFor(view);
  return (
    <Section title={t("bests", { width: view.width, height: view.height })}>
      <p class="hint">
        {moves
          ? t("bests-are", { moves, time: formatDuration(milliseconds, true) })
          : t("bests-none")}
      </p>
    </Section>
  );
}

export function More({ view }: { view: SlidingView }) {
  const [writing, setWriting] = useState(false);
  return (
    <>
      <Redo enabled={view.canRedo} onClick={redo} />
      <Section title={t("board")}>
        <SizePicker
          squares={SQUARES}
          size={view}
          min={view.minSide}
          max={view.maxSide}
          onChange={(...size) => shuffle(size)}
        />
      </Section>
      <Section title={t("positions")}>
        <div class="button-grid" style={{ "--across": 2 }}>
          {PRESETS.map((type) => (
            <Button key={type} label={t(`preset-${type}`)} onClick={() => rearrange({ type })} />
          ))}
        </div>
        <Button icon={Keyboard} label={t("text-open")} onClick={() => setWriting(true)} />
        {writing && (
          <TextDialog
            initial={view.text.replaceAll("/", "\n")}
            onLoad={(text, onRefusal) => rearrange({ type: "load", text }, onRefusal)}
            onClose={() => setWriting(false)}
          />
        )}
      </Section>
      <Bests view={view} />
      <OtherSaves host={host} />
      <KeyList table={KEYS} />
    </>
  );
}
