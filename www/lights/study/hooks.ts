import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { type Annotations, annotations } from "../annotations";
import { host } from "../engine";
import type { LightsEngine } from "../worker";

/**
 * The engine's last answer, asked for again whenever `inputs` change, and for as long as
 * `unfinished` says that there is more to come.
 */
export function useAnswer<Answer>(
  ask: (engine: Remote<LightsEngine>) => Promise<Answer>,
  inputs: unknown[],
  unfinished?: (answer: Answer) => boolean,
) {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    async function fetch() {
      const fresh = await host.call(ask);
      if (!wanted || fresh === undefined) return;
      setAnswer(fresh);
      if (unfinished?.(fresh)) fetch();
    }
    fetch();
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer;
}

/** Draws these on the board for as long as the figure is on show. */
export function useAnnotations(drawn: Annotations) {
  useEffect(() => {
    annotations.value = drawn;
    return () => {
      annotations.value = undefined;
    };
  }, [JSON.stringify(drawn)]);
}

/** Labels that number the lamps from 1, as the article does. */
export const numbered = (cells: number) => Array.from({ length: cells }, (_, at) => `${at + 1}`);
