// Cut, copy and paste, through the system clipboard as RLE.

import { signal } from "@preact/signals";
import { notify, refuse } from "../../shell/notices";
import { t } from "../../shell/text";
import { attempt, explain, host } from "../engine";
import { openText } from "../files";
import { editing } from "../view";
import { deselect, erase, selected } from "./commands";

/** The text that the ghost came from, if it was pasted. */
export const pasted = signal<string | undefined>(undefined);
let copied: string | undefined;

/** Some systems rewrite the line ends on their clipboard. */
const squeezed = (text: string) => text.replace(/\s/g, "");

/** Resolves to whether the selection is now on the clipboard. */
async function write() {
  const text = host.call((engine) => engine.copy(), explain);
  if (!selected.value) return false;
  try {
    // Safari wants the write to begin within the gesture, before the worker has answered.
    const blob = text.then((rle) =>
      rle === undefined ? Promise.reject() : new Blob([rle], { type: "text/plain" }),
    );
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    copied = squeezed((await text) ?? "");
    return true;
  } catch {
    if (await text) refuse(t("edit-copy-failed"));
    return false;
  }
}

export async function copy() {
  if (await write()) notify({ text: t("edit-copied") });
}

export async function cut() {
  if (await write()) erase();
}

export function openInstead(text: string) {
  deselect();
  openText(text);
}

/** Floats the text's cells. A whole pattern that is too large for that can still be opened. */
function float(text: string) {
  attempt({
    request: (engine, remedies) => engine.workbench({ type: "paste", text, remedies }),
    otherwise: { "piece-too-large": { label: t("edit-open-name"), run: () => openInstead(text) } },
    onDone() {
      pasted.value = text;
    },
  });
}

export async function paste() {
  try {
    float(await navigator.clipboard.readText());
  } catch {
    refuse(t("edit-paste-failed"));
  }
}

/** Ctrl V adds to the board while editing, or if the text was copied from it. */
export function claimPaste(text: string) {
  const adds = editing.value || (copied !== undefined && squeezed(text) === copied);
  if (adds) float(text);
  return adds;
}
