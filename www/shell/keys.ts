// Keyboard shortcuts as a table, which both handles the keys and lists them (`ui/KeyList`).

import { isTyping } from "../ui/typing";

/**
 * Groups of chords, such as `ctrl+shift+z`, in lower case. Each group is described by the
 * messages `keys-<name>` and `keys-<name>-does`; an empty one lists keys handled elsewhere.
 */
export type KeyTable = Record<string, Record<string, () => void>>;

const ARROWS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

export const arrows = (prefix: string, go: (dx: number, dy: number) => void) =>
  Object.fromEntries(
    Object.entries(ARROWS).map(([way, [dx, dy]]) => [`${prefix}arrow${way}`, () => go(dx, dy)]),
  );

export const historyKeys = (undo: () => void, redo: () => void): KeyTable => ({
  undo: { "ctrl+z": undo },
  redo: { "ctrl+y": redo, "ctrl+shift+z": redo },
});

/** A held letter, Space or Enter acts once, unless its action is marked with this. */
export const repeating = (action: () => void) => Object.assign(() => action(), { repeats: true });

// Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt.
const withControl = (event: KeyboardEvent) => (event.ctrlKey && !event.altKey) || event.metaKey;

/** Does what the table has for a key, unless another table already has. */
export function obey(table: KeyTable, event: KeyboardEvent) {
  if (event.defaultPrevented) return;
  const chords = new Map(Object.values(table).flatMap(Object.entries<() => void>));
  const key = event.key.toLowerCase();
  const alt = event.altKey && !"[]".includes(key);
  const prefix = (withControl(event) ? "ctrl+" : "") + (alt ? "alt+" : "");
  const action =
    (event.shiftKey && chords.get(`${prefix}shift+${key}`)) || chords.get(prefix + key);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || "repeats" in action || !/^([a-z ]|enter)$/.test(prefix + key)) action();
}

/** Fields and scrolling text keep all their keys, and buttons those that press them. */
function isWithin(area: string, { target, key }: KeyboardEvent) {
  if (!(target instanceof Element) || target === document.body) return true;
  if (target.matches("input, select, textarea, .stage .surface-body, .stage .surface-body *"))
    return false;
  const presses = (key === " " || key === "Enter") && target.matches("button, a");
  return !presses && target.closest(area) !== null;
}

/**
 * `?` and chords with Ctrl work anywhere but in a text field or a dialog. Other keys need the
 * focus to be nowhere, or within `area`: by default the board and the controls around it.
 */
export function listenForKeys(
  table: KeyTable,
  signal: AbortSignal,
  area = ".stage, .caption-frame, .toolbar",
) {
  function onKey(event: KeyboardEvent) {
    const anywhere = withControl(event) || event.key === "?";
    if (anywhere ? !isTyping(event) : isWithin(area, event)) obey(table, event);
  }
  document.addEventListener("keydown", onKey, { signal });
}
