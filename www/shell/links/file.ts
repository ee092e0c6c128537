// Opening a shared file. It becomes a visit like any link's, at an address that names it.

import { isCoded } from "../engine/errors";
import { randomId } from "../engine/tab";
import { exhibits } from "../exhibits";
import { refuse } from "../notices";
import { addText, describeError, t } from "../text";
import { readFile } from "./format";
import { fault, quote } from "./options";

const opened = new Map<string, Uint8Array>();

export function openedFile(id: string) {
  const snapshot = opened.get(id);
  if (!snapshot) throw fault("file-gone");
  return snapshot;
}

export async function openFile(file: File) {
  try {
    const { exhibit, query, snapshot } = await readFile(file);
    if (!exhibits.some(({ id }) => id === exhibit)) {
      throw fault("link-exhibit", { name: quote(exhibit) });
    }
    const id = randomId();
    opened.set(id, snapshot);
    location.hash = `#/${exhibit}?${query}${query && "&"}file=${id}`;
  } catch (error) {
    if (!isCoded(error)) throw error;
    await addText("share", "shell");
    refuse(t("shared-file-failed", { name: quote(file.name), reason: describeError(error) }));
  }
}
