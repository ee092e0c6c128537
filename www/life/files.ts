// Pattern files in and out: by picker, drop, paste and download. Rust reads and writes the text.

import { signal } from "@preact/signals";
import { download } from "../shell/download";
import { refuse } from "../shell/notices";
import { t } from "../shell/text";
import { isTyping } from "../ui/typing";
import { edit, host } from "./engine";

const MAX_FILE_MEGABYTES = 100;

/** Whether something is being dragged over the page. */
export const dropping = signal(false);

export const openText = (text: string) => edit({ type: "open", text });

export function openFile(file: File) {
  const { name, size } = file;
  if (size > MAX_FILE_MEGABYTES * 1e6) {
    return refuse(t("file-too-large", { name, limit: MAX_FILE_MEGABYTES }));
  }
  // Unlike File.text, this follows a UTF-16 byte-order mark.
  const reader = new FileReader();
  reader.onload = () => openText(String(reader.result));
  reader.onerror = () => refuse(t("file-unreadable", { name }));
  reader.readAsText(file);
}

export function pickFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => picker.files?.[0] && openFile(picker.files[0]);
  picker.click();
}

export async function saveFile(format: "rle" | "cells") {
  const text = await host.call((engine) => engine.save(format));
  const name = host.status.value?.about.name?.replace(/\.(rle|cells)$/i, "").slice(0, 80);
  if (text !== undefined) download(`${name || t("file-name")}.${format}`, text);
}

function receive(event: Event, data: DataTransfer | null) {
  const [file, another] = data?.files ?? [];
  if (!data || (!file && isTyping(event))) return;
  event.preventDefault();
  if (another) refuse(t("file-only-one"));
  else if (file) openFile(file);
  else openText(data.getData("text/plain"));
}

export function listenForFiles(signal: AbortSignal) {
  const on = <Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => void,
  ) => document.addEventListener(type, listener, { signal });
  on("paste", (event) => receive(event, event.clipboardData));
  on("dragover", (event) => {
    event.preventDefault();
    dropping.value = true;
  });
  on("dragleave", () => {
    dropping.value = false;
  });
  on("drop", (event) => {
    dropping.value = false;
    receive(event, event.dataTransfer);
  });
}
