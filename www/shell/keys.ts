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

/** Does what the table has for a key, unless another table already has. Held letters act once. */
export function obey(table: KeyTable, event: KeyboardEvent) {
  if (event.defaultPrevented || event.altKey) return;
  const chords = Object.assign({}, ...Object.values(table)) as KeyTable[string];
  const control = event.ctrlKey || event.metaKey ? "ctrl+" : "";
  const key = event.key.toLowerCase();
  const action = (event.shiftKey && chords[`${control}shift+${key}`]) || chords[control + key];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || !/^[a-z]$/.test(control + key)) action();
}

/**
 * Chords with Ctrl work anywhere but in a text field or a dialog. Other keys need the focus to be
 * within the selector `board`, or nowhere, so that they never surprise someone using a control.
 */
export function listenForKeys(table: KeyTable, board: string, signal: AbortSignal) {
  function onKey(event: KeyboardEvent) {
    const { target } = event;
    const onBoard =
      target === document.body || (target instanceof Element && target.closest(board));
    if (event.ctrlKey || event.metaKey ? !isTyping(event) : onBoard) obey(table, event);
  }
  document.addEventListener("keydown", onKey, { signal });
}
