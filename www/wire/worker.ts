import { initSync, type WireCommand, WireSession } from "#wasm/wire";
import { type Page, serve } from "../shell/engine/serve";

function create(page: Page) {
  let session = new WireSession();
  function replace(next: WireSession) {
    session.free();
    session = next;
  }
  return {
    status: () => session.view(),
    snapshot: () => session.snapshot(),
    restore: (bytes: Uint8Array) => replace(WireSession.restore(bytes)),
    welcome: () => replace(new WireSession()),
    apply: (command: WireCommand) => session.apply(command),
    /** Simulates this many sixtieths of a second, or until all is at rest. */
    advance(frames: number) {
      for (let done = 0; done < frames && session.frame(); done++);
      page.changed();
    },
  };
}

export type WireEngine = ReturnType<typeof create>;
serve(initSync, create);
