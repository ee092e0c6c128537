// An exhibit's last snapshot, kept outside its worker: in memory for a restart, and in IndexedDB
// for the next visit. Snapshots are opaque bytes; Rust gives them their format version.
//
// Every tab saves under its own key, so that none overwrites another. A new tab starts from the
// latest save.

import { delMany, get, getMany, keys } from "idb-keyval";
import { reportStorageFailure } from "../notices";
import { store, timeKey, write } from "./store";
import { TabKey } from "./tab";

/** Some browsers never answer when their store is blocked. */
const PATIENCE_MS = 5000;
/** How many tabs' saves an exhibit keeps. */
const KEPT = 10;

const put = (key: string, bytes: unknown, timed = true) =>
  write(key, bytes, timed).catch(reportStorageFailure);

/** Stands in for the autosave during a lesson. It serves a restart, and stores nothing. */
export class Scratch {
  #last: unknown;
  load = async () => this.#last;
  setAside = () => this.save(undefined);

  async save(bytes: Uint8Array | undefined) {
    this.#last = bytes;
  }
}

export class Autosave {
  #last?: Promise<unknown>;
  /** False if the store could not be read: it may hold work, which a write would destroy. */
  #writable = true;

  readonly #tab: TabKey;

  constructor(private readonly exhibit: string) {
    this.#tab = new TabKey(exhibit);
  }

  /** Where saves go, if anywhere. */
  get key() {
    return this.#writable ? this.#tab.own : undefined;
  }

  /** Whatever was last saved, which after damage need not be bytes. */
  load(): Promise<unknown> {
    this.#last ??= new Promise((resolve, reject) => {
      setTimeout(reject, PATIENCE_MS);
      this.#read().then(resolve, reject);
    }).catch(() => {
      this.#writable = false;
      reportStorageFailure();
    });
    return this.#last;
  }

  async save(bytes: Uint8Array | undefined) {
    this.#last = Promise.resolve(bytes);
    if (this.key) await put(this.key, bytes);
  }

  /** Moves a snapshot that cannot be restored to a key of its own, where nothing overwrites it. */
  async setAside() {
    await put(`${this.exhibit} set aside ${new Date().toISOString()}`, await this.load(), false);
    await this.save(undefined);
  }

  async others() {
    const saves = await this.#list().catch(() => []);
    return saves.filter(({ key }) => key !== this.#tab.own);
  }

  forkOnReload(key: string) {
    this.#tab.next = key;
  }

  /** Newest first. */
  async #list() {
    const all = (await keys<string>(store)).filter((key) => key.startsWith(`${this.exhibit} tab `));
    const times = await getMany<number | undefined>(all.map(timeKey), store);
    return all
      .map((key, at) => ({ key, time: Number(times[at]) || 0 }))
      .sort((a, b) => b.time - a.time);
  }

  async #read() {
    const saved = (await this.#list()).map(({ key }) => key);
    const source = saved.find((key) => key === this.#tab.source) ?? saved[0];
    const needed = new Set([source, this.#tab.own]);
    const oldest = saved.filter((key) => !needed.has(key)).slice(KEPT - needed.size);
    if (oldest.length > 0) await delMany([...oldest, ...oldest.map(timeKey)], store);
    return source && get(source, store);
  }
}
