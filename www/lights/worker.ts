import { type Goal, type Help, initSync, type LightsCommand, LightsSession } from "#wasm/lights";
import { type Page, serve } from "../shell/engine/serve";

/** Deals a gentle first puzzle. */
const WELCOME_SEED = 571;

function create(page: Page) {
  let session = new LightsSession(WELCOME_SEED);
  function replace(next: LightsSession) {
    session.free();
    session = next;
  }
  return {
    status: () => session.view(),
    snapshot: () => session.snapshot(),
    restore: (bytes: Uint8Array) => replace(LightsSession.restore(bytes)),
    welcome: () => replace(new LightsSession(WELCOME_SEED)),
    apply(command: LightsCommand) {
      session.apply(command);
      page.jobs.run((milliseconds) => session.work(milliseconds));
      return true;
    },
    deal: (width: number, height: number, seed: number) => session.deal(width, height, seed),
    resize: (width: number, height: number) => session.resize(width, height),
    load: (text: string) => session.load(text),
    press: (cell: number) => session.press(cell),
    toggle: (cell: number) => session.toggle(cell),
    fill: (lit: boolean) => session.fill(lit),
    setGoal: (goal: Goal) => session.setGoal(goal),
    setHelp: (help: Help) => session.setHelp(help),
    restart: () => session.restart(),
    undo: () => session.undo(),
    redo: () => session.redo(),
    /** Makes the first marked press, and returns whether any are left. */
    pressMarked() {
      const [first, next] = session.view().marks;
      if (first !== undefined) session.press(first);
      return next !== undefined;
    },
  };
}

export type LightsEngine = ReturnType<typeof create>;
serve(initSync, create);
