// Shortcuts and pasting. The arrow keys belong to the board.

import type { LightsView } from "#wasm/lights";
import { act, deal, host, redo, restart, toggleEditing, toggleHelp, undo } from "./engine";

/** Each letter is described by the message `key-<letter>`. */
export const LETTERS: Record<string, (view: LightsView) => void> = {
  n: deal,
  h: (view) => toggleHelp(view, "hint"),
  s: (view) => toggleHelp(view, "solution"),
  r: restart,
  e: toggleEditing,
};

function actionFor(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
  const onBoard = event.target instanceof Element && event.target.matches("body, .lights-lamp");
  return onBoard && !event.repeat ? LETTERS[key] : undefined;
}

export function listenForKeys(signal: AbortSignal) {
  function onKey(event: KeyboardEvent) {
    const [action, view] = [actionFor(event), host.status.peek()];
    if (!action || !view) return;
    event.preventDefault();
    action(view);
  }
  function onPaste({ clipboardData }: ClipboardEvent) {
    const text = clipboardData?.getData("text") ?? "";
    act((engine) => engine.load(text));
  }
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("paste", onPaste, { signal });
}
