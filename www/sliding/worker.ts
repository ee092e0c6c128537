import { initSync, SlidingSession } from "#wasm/sliding";
import { puzzleEngine } from "../shell/engine/puzzle";
import { type Page, serve } from "../shell/engine/serve";

const WELCOME_SEED = 1874;

function create(page: Page) {
  const { engine } = puzzleEngine(
    page,
    () => new SlidingSession(WELCOME_SEED),
    SlidingSession.restore,
  );
  return {
    ...engine,
    addTime(milliseconds: number) {
      engine.apply({ type: "clock", milliseconds });
      page.changed();
    },
    inversions: (row: Uint8Array) => SlidingSession.inversions(row),
  };
}

export type SlidingEngine = ReturnType<typeof create>;
serve(initSync, create);
