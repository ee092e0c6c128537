// Which save is this tab's. Its id lives in sessionStorage, which a reload keeps. A duplicated tab
// gets a copy of that, so the id counts as free only once the page that used it has gone.

import { reportStorageFailure } from "../notices";
import { addressQuery } from "../routes";

function stored(name: string) {
  try {
    return sessionStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

function store(name: string, value: string) {
  // An embed stores nothing, and may share its sessionStorage with the page around it.
  if (addressQuery().has("embed")) return;
  try {
    sessionStorage.setItem(name, value);
  } catch {
    reportStorageFailure();
  }
}

const FREE = "lampglider.free";
const sourceName = (exhibit: string) => `lampglider.${exhibit}.save`;

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const tabId = stored(FREE) || randomId();
let nextId = tabId;
store(FREE, "");
addEventListener("pageshow", () => store(FREE, ""));
addEventListener("pagehide", () => store(FREE, nextId));

/** The save that this tab starts from, if it has one. */
export const sourceOf = (exhibit: string) => stored(sourceName(exhibit));
export const setSource = (exhibit: string, key: string) => store(sourceName(exhibit), key);

/** The next page in this tab starts from a copy of `key`, and leaves this page's saves alone. */
export function forkOnReload(exhibit: string, key: string) {
  setSource(exhibit, key);
  nextId = "";
}
