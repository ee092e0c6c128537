// The IndexedDB store of snapshots, which the page and its worker can both write.

import { createStore, getMany, keys, promisifyRequest } from "idb-keyval";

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

/** An exhibit's saves, of tabs and of work done on links. Newest first. */
export async function listSaves(exhibit: string) {
  const isSave = new RegExp(`^${exhibit} (tab|link) `);
  const all = (await keys<string>(store)).filter((key) => isSave.test(key));
  const times = await getMany<number | undefined>(all.map(timeKey), store);
  return all
    .map((key, at) => ({ key, time: Number(times[at]) || 0 }))
    .sort((a, b) => b.time - a.time);
}
