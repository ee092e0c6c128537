// Hash routes. An exhibit's code and text load when it is first visited.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { wasmParts, wasmRest } from "./engine/wasm";
import { exhibits } from "./exhibits";
import { clearNotices } from "./notices";
import { loadText, t } from "./text";

/** The exhibit on show. It has no `View` if its files could not be fetched. */
export const route = signal<{ id: string; View?: ComponentType }>();

function addressed() {
  const id = location.hash.match(/^#\/([^/?]*)/)?.[1];
  return exhibits.find((exhibit) => exhibit.id === id) ?? exhibits[0];
}

async function show() {
  const { id, load } = addressed();
  const rest = id === exhibits[0].id ? undefined : wasmRest();
  const loaded = await Promise.all([load(), loadText(id), wasmParts(), rest]).catch(console.error);
  if (addressed().id !== id || route.value?.id === id) return;
  const [code, showText] = loaded ?? [];
  showText?.();
  if (route.value) clearNotices();
  document.title = t("page-title", { exhibit: t(`exhibit-${id}`) });
  route.value = { id, View: code?.default };
}

export function followRoute() {
  addEventListener("hashchange", show);
  show();
}
