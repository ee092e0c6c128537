// The IndexedDB store of snapshots, which the page and its worker can both write.

import { createStore, promisifyRequest } from "idb-keyval";

export const store = createStore("lampglider", "snapshots");

/** Times have keys of their own, so that saves can be listed without being read. */
export const timeKey = (key: string) => `time of ${key}`;

export async function write(key: string, snapshot: unknown, timed = true) {
  await store("readwrite", (table) => {
    table.put(snapshot, key);
    if (timed) table.put(Date.now(), timeKey(key));
    // Without this the commit waits for a reply, which a closing page never hears.
    table.transaction.commit();
    return promisifyRequest(table.transaction);
  });
}
