import { type ReadonlySignal, signal } from "@preact/signals";

export function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** A desk rather than a phone: the same breakpoint as in layout.css. */
export const roomy = mediaQuery("(width >= 56rem)");
