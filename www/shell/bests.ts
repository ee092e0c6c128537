// Personal bests: the lowest score at each level of a family of puzzles, kept among the settings.
// A family is a setting of its own, so that tabs playing different ones do not overwrite each other.

import * as v from "valibot";
import { sandboxed } from "./sandbox";
import { setting } from "./settings";

const Scores = v.record(v.string(), v.number());

export function personalBests(exhibit: string) {
  const open = (family: string) => setting(`${exhibit}.bests.${family}`, Scores, {});
  const families = new Map<string, ReturnType<typeof open>>();
  function scores(family: string) {
    const kept = families.get(family) ?? open(family);
    families.set(family, kept);
    return kept;
  }
  return {
    /** Scores by level. A component that reads them follows them. */
    of: (family: string) => scores(family).value,
    /** Returns whether the score beat an earlier one. Nothing is recorded in a lesson. */
    record(family: string, level: string | number, score: number) {
      const kept = scores(family);
      const earlier = kept.peek()[level];
      if (sandboxed.peek() || (earlier !== undefined && earlier <= score)) return false;
      kept.value = { ...kept.peek(), [level]: score };
      return earlier !== undefined;
    },
  };
}
