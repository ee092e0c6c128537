// An exhibit's last snapshot, kept outside its worker: in memory for a restart, and in IndexedDB
// for the next visit. Snapshots are opaque bytes; Rust gives them their format version.

import { createStore, get, promisifyRequest } from "idb-keyval";
import { reportStorageFailure } from "../notices";

/** Some browsers never answer when their store is blocked. */
const PATIENCE_MS = 5000;

const store = createStore("lampglider", "snapshots");

async function put(key: string, value: unknown) {
  try {
    await store("readwrite", (table) => {
      table.put(value, key);
      // Without this the commit waits for a reply, which a closing page never hears.
      table.transaction.commit();
      return promisifyRequest(table.transaction);
    });
  } catch {
    reportStorageFailure();
  }
}

export class Autosave {
  #last?: Promise<unknown>;
  /** False if the store could not be read: it may hold work, which a write would destroy. */
  #writable = true;

  constructor(private readonly key: string) {}

  /** Whatever was last saved, which after damage need not be bytes. */
  load(): Promise<unknown> {
    this.#last ??= new Promise((resolve, reject) => {
      setTimeout(reject, PATIENCE_MS);
      get(this.key, store).then(resolve, reject);
    }).catch(() => {
      this.#writable = false;
      reportStorageFailure();
    });
    return this.#last;
  }

  async save(bytes: Uint8Array | undefined) {
    this.#last = Promise.resolve(bytes);
    if (this.#writable) await put(this.key, bytes);
  }

  /** Moves a snapshot that cannot be restored to a key of its own, where nothing overwrites it. */
  async setAside() {
    await put(`${this.key} set aside ${new Date().toISOString()}`, await this.load());
    await this.save(undefined);
  }
}
