// Which save is this tab's. Its key lives in sessionStorage, which a reload keeps. A duplicated tab
// gets a copy of that, so the key counts as free only once the page that used it has gone.

import { reportStorageFailure } from "../notices";

function stored(name: string) {
  try {
    return sessionStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

function store(name: string, value: string) {
  try {
    sessionStorage.setItem(name, value);
  } catch {
    reportStorageFailure();
  }
}

export class TabKey {
  /** Where this tab writes. */
  readonly own: string;
  /** What it starts from, if that exists. */
  readonly source: string | undefined;
  /** What the next page in this tab is to start from. */
  next: string;

  constructor(exhibit: string) {
    const [sourceName, freeName] = [`lampglider.${exhibit}.save`, `lampglider.${exhibit}.free`];
    this.source = stored(sourceName);
    const fresh = `${exhibit} tab ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    this.own = this.source && stored(freeName) === this.source ? this.source : fresh;
    this.next = this.own;
    const note = (free: string) => {
      store(sourceName, this.next);
      store(freeName, free);
    };
    note("");
    addEventListener("pageshow", () => note(""));
    addEventListener("pagehide", () => note(this.own));
  }
}
