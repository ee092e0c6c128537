// Questions for the engine, which works on one at a time, and answers that keep up with the board.

import { type ReadonlySignal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Answer, Question } from "#wasm/life";
import { t } from "../../shell/text";
import { Button } from "../../ui/Button";
import { host, watch } from "../engine";

export const edits = watch((status) => status.edits);
export const hasSelection = watch(({ bench }) => bench.selection !== undefined);
/** The question that the visitor is waiting on. The census gives way to it. */
export const awaited = signal<Question | undefined>(undefined);

export const dropQuestion = () => host.call((engine) => engine.dropQuestion());

/** Resolves to undefined if the question is cancelled or refused. */
export async function ask(question: Question): Promise<Answer | undefined> {
  awaited.value = question;
  const answer = await host.call<Answer | undefined>((engine) => engine.ask(question));
  if (awaited.value === question) awaited.value = undefined;
  return answer;
}

export function Busy({ text, onCancel = dropQuestion }: { text: string; onCancel?(): void }) {
  return (
    <div class="life-progress life-busy">
      <label>
        {text}
        <progress />
      </label>
      <Button label={t("explore-cancel")} onClick={onCancel} />
    </div>
  );
}

const FIRST_WAIT_MS = 80;
const BETWEEN_MS = 400;

/**
 * Calls `refresh` soon, and again whenever `version` has changed, but never twice at once. A change
 * among `restarts` does not wait for the call under way, whose `abandoned` signal it aborts.
 */
export function useRefresh(
  version: ReadonlySignal<unknown>,
  refresh: (abandoned: AbortSignal) => Promise<void>,
  restarts: unknown[],
) {
  useEffect(() => {
    const ended = new AbortController();
    let seen: unknown;
    let timer = setTimeout(async function look() {
      if (version.peek() !== seen) {
        seen = version.peek();
        await refresh(ended.signal);
      }
      if (!ended.signal.aborted) timer = setTimeout(look, BETWEEN_MS);
    }, FIRST_WAIT_MS);
    return () => {
      ended.abort();
      clearTimeout(timer);
    };
  }, [host.starts.value, ...restarts]);
}
