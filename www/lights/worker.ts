import { initSync, type LightsCommand, LightsSession } from "#wasm/lights";
import { type Page, serve } from "../shell/engine/serve";
import { studies } from "./study/worker";

/** Deals a gentle first puzzle. */
const WELCOME_SEED = 571;

function create(page: Page) {
  let session = new LightsSession(WELCOME_SEED);

  function work() {
    page.jobs.run((milliseconds) => {
      const idle = session.work(milliseconds);
      // A deal ends here, long after the command that asked for it was saved.
      if (idle) page.changed();
      return idle;
    });
  }
  /** Most commands leave nothing to do, and then need no job and no second view. */
  function status() {
    const view = session.view();
    if (view.working && !page.jobs.busy) work();
    return view;
  }
  function replace(next: LightsSession) {
    session.free();
    session = next;
  }
  return {
    status,
    snapshot: () => session.snapshot(),
    restore: (bytes: Uint8Array) => replace(LightsSession.restore(bytes)),
    welcome: () => replace(new LightsSession(WELCOME_SEED)),
    /** Returns true, to tell success from a refusal. */
    apply(command: LightsCommand) {
      session.apply(command);
      return true;
    },
    ...studies(() => session),
    text: () => session.text(),
    reach: (cell: number) => session.reach(cell),
  };
}

export type LightsEngine = ReturnType<typeof create>;
serve(initSync, create);
