// The worker's side of an exhibit. Its `worker.ts` calls `serve`; `host.ts` is the page's side.

import { expose, transfer, wrap } from "comlink";

import { type CodedError, carryErrorCodes } from "./errors";
import { Jobs } from "./jobs";
import { type InitSync, startWasm } from "./start-wasm";
import { write } from "./store";
import type { WasmParts } from "./wasm";

/** What every exhibit's engine has. Its other methods are its commands. */
export interface Engine {
  status(): unknown;
  snapshot(): Uint8Array;
  /** Throws a coded error, and changes nothing, if the bytes are damaged. */
  restore(bytes: Uint8Array): void;
  /** Sets up a first visit: called in place of `restore` when nothing is saved. */
  welcome(): void;
}

/** What an engine can ask of the page. */
export interface Page {
  /** Sends the page `engine.status()`. Running jobs do so by themselves, as their progress. */
  publish(): void;
  /** Notes a change that no `EngineHost.edit` announced, such as play, for the next autosave. */
  changed(): void;
  /** Shows a refusal that no call is waiting for, such as one met in play. */
  refuse(error: CodedError): void;
  jobs: Jobs;
}

export type Listener = (status: unknown, changed: boolean, refusal?: CodedError) => void;

export interface Served<E extends Engine> {
  engine: E;
  boot(wasm: WasmParts, listener: MessagePort, options: unknown): void;
  supplyRest(rest: WebAssembly.Module): void;
  snapshot(): Uint8Array;
  /** Stores a snapshot from the worker, which goes on running while the page is blocked. */
  rescue(key: string): Promise<void>;
  publish(): void;
  cancel(): void;
}

/**
 * `initSync` comes from the exhibit's `#wasm/<id>`. `create` runs once that is ready, with the
 * `options` given to the host.
 */
export function serve<E extends Engine, Options = undefined>(
  initSync: InitSync,
  create: (page: Page, options: Options) => E,
) {
  let listener: Listener;
  let engine: E;
  let wasm: WasmParts;
  let changed = false;
  const tell = (refusal?: CodedError) => {
    listener(engine.status(), changed, refusal);
    changed = false;
  };
  const publish = () => tell();
  const refuse = ({ code, args, message }: CodedError) => tell({ code, args, message });
  const jobs = new Jobs(publish);
  const noteChange = () => {
    changed = true;
  };

  carryErrorCodes();
  // The page hears of uncaught errors, but not of unhandled rejections.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportError(event.reason);
  });
  expose({
    get engine() {
      return engine;
    },
    supplyRest(rest) {
      // A worker that has not booted yet is offered it again afterwards.
      if (wasm) wasm.rest = rest;
    },
    boot(parts, pageListener, options) {
      wasm = parts;
      startWasm(initSync, wasm);
      listener = wrap<Listener>(pageListener);
      engine = create({ publish, changed: noteChange, refuse, jobs }, options as Options);
    },
    snapshot() {
      const bytes = engine.snapshot();
      return transfer(bytes, [bytes.buffer]);
    },
    // The page saves too as soon as it can, and reports a store that fails.
    rescue: (key) => write(key, engine.snapshot()).catch(() => {}),
    publish,
    cancel: () => jobs.cancel(),
  } satisfies Served<E>);
}
