// Hash routes. An exhibit's code and text load when it is first visited.

import { batch, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { wasmParts } from "./engine/wasm";
import { type Exhibit, exhibits } from "./exhibits";
import { clearNotices } from "./notices";
import { sandboxed } from "./sandbox";
import { loadText } from "./text";

/** The exhibit on show. It has no `View` if its files could not be fetched. */
export const route = signal<Exhibit & { View?: ComponentType }>();
/** The lesson that the address names, as in `#/life?lesson=rules`. */
export const lessonId = signal<string | undefined>(undefined);

export const addressQuery = () => new URLSearchParams(location.hash.split("?")[1]);

function addressed() {
  const id = location.hash.match(/^#\/([^/?]*)/)?.[1];
  return exhibits.find((exhibit) => exhibit.id === id) ?? exhibits[0];
}

function followLesson() {
  const id = (addressed().course && addressQuery().get("lesson")) || undefined;
  // A notice's buttons belong to the board that raised it.
  if (id !== lessonId.value) clearNotices();
  lessonId.value = id;
  sandboxed.value = id !== undefined;
}

async function show() {
  const exhibit = addressed();
  const { id, load } = exhibit;
  const loaded = await Promise.all([load(), loadText(id), wasmParts(id)]).catch(console.error);
  if (addressed().id !== id) return;
  if (route.value?.id === id) return batch(followLesson);
  const [code, showText] = loaded ?? [];
  showText?.();
  if (route.value) clearNotices();
  batch(() => {
    followLesson();
    route.value = { ...exhibit, View: code?.default };
  });
}

export function followRoute() {
  addEventListener("hashchange", show);
  show();
}
