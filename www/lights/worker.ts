import { initSync, LightsSession } from "#wasm/lights";
import { puzzleEngine } from "../shell/engine/puzzle";
import { type Page, serve } from "../shell/engine/serve";
import { studies } from "./study/worker";

/** Deals a gentle first puzzle. */
const WELCOME_SEED = 571;

function create(page: Page) {
  const { engine, session } = puzzleEngine(
    page,
    () => new LightsSession(WELCOME_SEED),
    LightsSession.restore,
  );
  return {
    ...engine,
    ...studies(session),
    text: () => session().text(),
    reach: (cell: number) => session().reach(cell),
  };
}

export type LightsEngine = ReturnType<typeof create>;
serve(initSync, create);
