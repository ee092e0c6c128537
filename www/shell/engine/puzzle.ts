// The engine of a puzzle whose Rust session takes commands and thinks in the background.

import type { Page } from "./serve";

interface Session<Command, View> {
  apply(command: Command): void;
  /** Returns true when nothing is left to do. */
  work(milliseconds: number): boolean;
  view(): View;
  snapshot(): Uint8Array;
  free(): void;
}

export function puzzleEngine<S, Command, View extends { working: boolean }>(
  page: Page,
  welcome: () => S & Session<Command, View>,
  restore: (bytes: Uint8Array) => NoInfer<S & Session<Command, View>>,
) {
  let session = welcome();

  function work() {
    page.jobs.run((milliseconds) => {
      const idle = session.work(milliseconds);
      // Work such as a deal ends here, long after the command that asked for it was saved.
      if (idle) page.changed();
      return idle;
    });
  }
  function replace(next: typeof session) {
    session.free();
    session = next;
  }
  const engine = {
    /** Most commands leave nothing to do, and then need no job and no second view. */
    status(): View {
      const view = session.view();
      if (view.working && !page.jobs.busy) work();
      return view;
    },
    snapshot: () => session.snapshot(),
    restore: (bytes: Uint8Array) => replace(restore(bytes)),
    welcome: () => replace(welcome()),
    /** Returns true, to tell success from a refusal. */
    apply(command: Command) {
      session.apply(command);
      return true;
    },
  };
  return { engine, session: (): S => session };
}
