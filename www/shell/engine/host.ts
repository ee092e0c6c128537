// The page's side of an exhibit's worker: it starts and ends it, saves its state, and restarts it
// from the last snapshot after a crash. A job that crashed is never resumed.

import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { download } from "../download";
import { dismissTopic, notify, REFUSAL, refuse } from "../notices";
import { describeError, t } from "../text";
import { Autosave, type Saves, Scratch } from "./autosave";
import { Connection } from "./connection";
import type { CodedError } from "./errors";
import type { Engine, Listener } from "./serve";
import { restAfterGesture, wasmParts, wasmRest } from "./wasm";

const AUTOSAVE_MS = 3000;
/** The wait between autosaves is at least this many times what the last one took. */
const AUTOSAVE_BACKOFF = 50;
/** If crashes keep coming this soon after a start, restarting does not help. */
const EARLY_CRASH_MS = 3000;
const CRASHES_TO_GIVE_UP = 3;

type Request<E, Result> = (engine: Remote<E>) => Promise<Result>;
type OnRefusal = (error: CodedError) => void;

const showRefusal: OnRefusal = (error) => refuse(describeError(error));

export class EngineHost<E extends Engine> {
  /** What the engine last published. Undefined until it is ready, and once it has been left. */
  readonly status = signal<ReturnType<E["status"]> | undefined>(undefined);
  /** Counts workers that became ready. A canvas goes to one worker only, so use this as its key. */
  readonly starts = signal(0);
  /** True when the worker keeps crashing, and is no longer restarted. */
  readonly broken = signal(false);

  readonly #autosave: Autosave;
  /** Where the present worker's snapshots go. */
  #saves: Saves;
  #connection?: Connection<E>;
  #ready = false;
  #turn: Promise<unknown> = Promise.resolve();
  #earlyCrashes = 0;
  #saveTimer?: number;
  #saving?: Promise<void>;
  #nextSave?: Promise<void>;
  #saveCost = 0;
  #unsavedEdits = 0;

  /**
   * `name` is the exhibit's id, which names its wasm and its autosave. `options` reach the `create`
   * given to `serve`. `onRefusal` hears of the refusals that no caller handles, as in play.
   */
  constructor(
    readonly name: string,
    private readonly EngineWorker: new () => Worker,
    private readonly options?: unknown,
    private readonly onRefusal = showRefusal,
  ) {
    this.#autosave = new Autosave(name);
    this.#saves = this.#autosave;
  }

  /** Whether calls now reach a lesson's worker, and not the one that holds the visitor's work. */
  get inSandbox() {
    return this.#ready && this.#saves instanceof Scratch;
  }

  /**
   * Starts the worker, and returns the function that saves and ends it. In a `sandbox` it neither
   * reads nor writes the autosave; nor does it for a link, which brings `saves` of its own.
   */
  open(sandbox = false, saves: Saves = this.#autosave): () => void {
    const opened = new AbortController();
    const untilLeft = { signal: opened.signal };
    const flush = () => this.#saveTimer !== undefined && this.save();
    const beforeUnload = (event: Event) => {
      flush();
      if (sandbox || this.#unsavedEdits === 0) return;
      // The browser asks before it leaves. That blocks the page, so the worker saves meanwhile.
      const { key } = saves;
      if (key) this.#connection?.send((remote) => remote.rescue(key)).catch(this.onRefusal);
      event.preventDefault();
    };
    document.addEventListener("visibilitychange", flush, untilLeft);
    addEventListener("beforeunload", beforeUnload, untilLeft);
    this.#inTurn(() => {
      this.#saves = sandbox ? new Scratch() : saves;
      return this.#start(opened.signal);
    });
    return () => {
      opened.abort();
      this.status.value = undefined;
      this.#inTurn(async () => {
        await (this.#unsavedEdits > 0 ? this.save() : flush());
        this.#ready = false;
        this.#connection?.end();
      });
    };
  }

  /**
   * Calls the engine, which then publishes its status. Resolves to undefined if the engine refuses,
   * which `onRefusal` hears of (by default as a notice), or if it crashes or is not ready.
   */
  async call<Result>(request: Request<E, Result>, onRefusal = this.onRefusal) {
    const connection = this.#ready ? this.#connection : undefined;
    const answer = connection?.send((remote) => request(remote.engine as unknown as Remote<E>));
    connection?.send((remote) => remote.publish());
    return answer?.catch((error: CodedError) => void onRefusal(error));
  }

  /** A `call` that changes the visitor's work, and so is saved at once. */
  async edit<Result>(request: Request<E, Result>, onRefusal = this.onRefusal) {
    dismissTopic(REFUSAL);
    this.#unsavedEdits++;
    this.#saves.edited = true;
    const answer = this.call(request, onRefusal);
    // Queued behind the edit, without waiting for its answer: a reload may be a moment away.
    this.save().finally(() => this.#unsavedEdits--);
    return answer;
  }

  /** Cancels the running job. */
  cancel() {
    if (this.#ready) this.#connection?.send((remote) => remote.cancel());
  }

  /** Saves asked for while one is under way share the next, so that costly ones never pile up. */
  save(): Promise<void> {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    if (this.#saving) {
      this.#nextSave ??= this.#saving.then(() => {
        this.#nextSave = undefined;
        return this.save();
      });
      return this.#nextSave;
    }
    this.#saving = this.#snapshot().finally(() => {
      this.#saving = undefined;
    });
    return this.#saving;
  }

  /** Where the board on show is saved, if anywhere. */
  get saveKey() {
    return this.#saves.key;
  }

  /** The way out of `broken` when the snapshot is to blame, which only the visitor may decide. */
  async startAfresh() {
    await this.#saves.setAside();
    location.reload();
  }

  async #snapshot() {
    if (!this.#ready) return;
    const began = performance.now();
    const saves = this.#saves;
    const bytes = await this.#connection?.send((remote) => remote.snapshot()).catch(this.onRefusal);
    if (bytes) await saves.save(bytes);
    this.#saveCost = performance.now() - began;
  }

  #saveSoon() {
    const wait = Math.max(AUTOSAVE_MS, this.#saveCost * AUTOSAVE_BACKOFF);
    this.#saveTimer ??= window.setTimeout(() => this.save(), wait);
  }

  /** Starts and ends take turns, so that a quick return finds what leaving saved. */
  #inTurn(step: () => Promise<void>) {
    this.#turn = this.#turn.then(step).catch(reportError);
  }

  async #start(left: AbortSignal) {
    if (left.aborted) return;
    const began = performance.now();
    const connection = new Connection<E>(new this.EngineWorker(), () => {
      this.#ready = false;
      this.#earlyCrashes = performance.now() - began < EARLY_CRASH_MS ? this.#earlyCrashes + 1 : 1;
      this.#inTurn(() => this.#recover(left));
    });
    this.#connection = connection;
    const listener: Listener = (status, changed, refusal) => {
      if (connection.ended || left.aborted) return;
      this.status.value = status as ReturnType<E["status"]>;
      if (changed) this.#saveSoon();
      if (refusal) this.onRefusal(refusal);
    };
    const saved = await this.#saves.load();
    // A worker that fetches the rest for itself blocks, and cannot save a stroke before a reload.
    // Whoever has a save has fetched it before, so this seldom waits for the network.
    if (saved !== undefined) await wasmRest(this.name)?.catch(() => {});
    const wasm = await wasmParts(this.name);
    await connection.send((remote) => remote.boot(wasm, connection.listen(listener), this.options));
    if (typeof wasm.rest === "string") {
      restAfterGesture(this.name, this.#supplyRest);
    }
    await this.#restore(connection, saved);
    if (connection.ended) return;
    this.#ready = true;
    this.starts.value++;
    connection.send((remote) => remote.publish());
  }

  readonly #supplyRest = (rest: WebAssembly.Module) =>
    this.#connection?.send((remote) => remote.supplyRest(rest));

  async #restore(connection: Connection<E>, saved: unknown) {
    const send = (request: Request<Engine, void>) =>
      connection.send(({ engine }) => request(engine as unknown as Remote<Engine>));
    if (saved !== undefined) {
      try {
        return await send((e) => e.restore(saved instanceof Uint8Array ? saved : new Uint8Array()));
      } catch (error) {
        await this.#saves.setAside();
        const text = t("autosave-set-aside", { reason: describeError(error as CodedError) });
        const run = () => download(`${this.name}.snapshot`, saved as BlobPart);
        notify({ text, problem: true, actions: [{ label: t("download-copy"), run }] });
      }
    }
    await send((engine) => this.#saves.begin?.(engine) ?? engine.welcome());
  }

  async #recover(left: AbortSignal) {
    if (this.#earlyCrashes >= CRASHES_TO_GIVE_UP) {
      dismissTopic("crash");
      this.broken.value = true;
      return;
    }
    notify({ text: t("engine-restarted"), problem: true, topic: "crash" });
    await this.#start(left);
  }
}
