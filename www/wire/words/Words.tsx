// The Words mode: threadings on separate rings, and rewriting on Coffin's wire.

import "./words.css";
import { signal } from "@preact/signals";
import { Eraser, Repeat, Shrink } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Bench, ThreadingView } from "#wasm/wire";
import { listenForKeys } from "../../shell/keys";
import { addText, t } from "../../shell/text";
import { useLoaded } from "../../shell/useLoaded";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { Undo } from "../../ui/HistoryButtons";
import { useListeners } from "../../ui/useListeners";
import { HISTORY_KEYS, undo } from "../commands";
import type { View } from "../engine";
import type { ExhibitParts } from "../parts";
import { Coffin } from "./Coffin";
import { act, replay, tighten } from "./commands";
import { Rings } from "./Rings";

const BENCHES: Bench[] = ["rings", "coffin"];

/** The stage fetches the text, and the parts around it wait for that. */
const hasText = signal(false);

function Words({ view }: { view: ThreadingView }) {
  const loaded = useLoaded(() => addText("wire-words").then(() => true)) ?? false;
  useLayoutEffect(() => {
    hasText.value = loaded;
    return () => {
      hasText.value = false;
    };
  }, [loaded]);
  useListeners((shown) => listenForKeys(HISTORY_KEYS, shown));
  if (!loaded) return null;
  return (
    <div class="wire-words">
      <h2 class="visually-hidden">{t("mode-words")}</h2>
      {view.bench === "rings" ? <Rings view={view} /> : <Coffin view={view} />}
    </div>
  );
}

function Sentence({ view }: { view: ThreadingView }) {
  const { bench, word, pairs, holds, rings } = view;
  const name = rings.find(({ removed }) => removed)?.name;
  function message() {
    if (bench === "coffin") return "words-status-coffin";
    if (replay.value?.going.cancel) return "words-status-cancelling";
    if (name && replay.value) return "words-status-removing";
    if (name) return holds ? "words-status-holds-without" : "words-status-falls-without";
    if (pairs.length) return "words-status-slack";
    return holds ? "words-status-holds" : "words-status-empty";
  }
  return (
    <span class="wire-words-status">{t(message(), { name, count: word.letters.length })}</span>
  );
}

function Bar({ view }: { view: ThreadingView }) {
  return (
    <div class="board-bar wire-benches">
      <Choice
        label={t("words-bench")}
        value={view.bench}
        options={BENCHES.map((value) => ({ value, label: t(`words-bench-${value}`) }))}
        onChange={(bench) => act({ type: "bench", bench })}
      />
      <Button
        icon={Repeat}
        label={t("words-rotate")}
        title={t("words-rotate-about")}
        disabled={view.word.letters.length < 2}
        onClick={() => act({ type: "rotate" })}
      />
    </div>
  );
}

export function wordsParts({ threading: view, canUndo }: View): ExhibitParts {
  const stage = <Words view={view} />;
  if (!hasText.value) return { stage, status: null };
  const tools = (
    <>
      <Button
        icon={Shrink}
        label={t("words-tighten")}
        disabled={!view.pairs.length}
        onClick={() => tighten(view)}
      />
      <Button icon={Eraser} label={t("words-clear")} onClick={() => act({ type: "clear" })} />
      <Undo enabled={canUndo} onClick={undo} />
    </>
  );
  return { stage, tools, bar: <Bar view={view} />, status: <Sentence view={view} /> };
}
