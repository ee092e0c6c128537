import { expose, type Remote, releaseProxy, transfer, wrap } from "comlink";
import { carryErrorCodes, isCoded } from "./errors";
import type { Engine, Listener, Served } from "./serve";

carryErrorCodes();

/** The life of one worker. Once it has ended, no call waits for it and no answer of its counts. */
export class Connection<E extends Engine> {
  ended = false;
  readonly #remote: Remote<Served<E>>;
  readonly #waiting = new Set<(nothing: undefined) => void>();
  /** Comlink's own `proxy` would leave its port open, and all that the listener holds with it. */
  readonly #news = new MessageChannel();

  constructor(
    private readonly worker: Worker,
    private readonly onCrash: () => void,
  ) {
    this.#remote = wrap(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message);
    };
  }

  /** Rejects only with a coded error. Resolves to undefined if the worker ends first. */
  send<Result>(request: (remote: Remote<Served<E>>) => Promise<Result>) {
    return new Promise<Result | undefined>((resolve, reject) => {
      if (this.ended) return resolve(undefined);
      this.#waiting.add(resolve);
      request(this.#remote)
        .then(resolve, (error) => (isCoded(error) ? reject(error) : this.#crash(error)))
        .finally(() => this.#waiting.delete(resolve));
    });
  }

  /** The port on which the worker reaches `listener`. */
  listen(listener: Listener) {
    const { port1, port2 } = this.#news;
    expose(listener, port1);
    return transfer(port2, [port2]);
  }

  end() {
    if (this.ended) return;
    this.ended = true;
    this.#news.port1.close();
    this.worker.terminate();
    // Comlink holds the worker until its proxies are collected. This handler, or a call that will
    // now never be answered, would keep one alive.
    this.worker.onerror = null;
    this.#remote[releaseProxy]();
    for (const resolve of this.#waiting) resolve(undefined);
  }

  #crash(cause: unknown) {
    if (this.ended) return;
    console.warn("The worker crashed:", cause);
    this.end();
    this.onCrash();
  }
}
